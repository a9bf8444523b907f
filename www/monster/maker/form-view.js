// The form.

import { html, nothing } from "lit-html";
import { button, labelled, select } from "../../figure/controls.js";
import { conditionInWords, KINDS } from "../parts.js";
import { formBoxes } from "./boxes.js";
import { moveBoxes } from "./form.js";

/**
 * @typedef {import("../parts.js").Kind} Kind
 * @typedef {import("./form.js").Boxes} Boxes
 * @typedef {import("./form.js").Form} Form
 * @typedef {Form["until"][number]} Until
 */

/**
 * "Swing 1, heads", for `moves[0].cut.heads`.
 * @param {import("../parts.js").Words} say
 * @param {string} field
 */
export function boxName(say, field) {
  const [, group, index = 0] = field.match(/^(\w+)(?:\[(\d+)\])?/) ?? [];
  const kind = KINDS.find((kind) => field.includes(`.${kind}`));
  const name = say(/** @type {"form.moves"} */ (`form.${group}`), { number: Number(index) + 1 });
  return kind ? `${name}, ${say(`kind.${kind}`)}` : name;
}

/**
 * @param {import("../parts.js").Words} say
 * @param {Form} form a copy, which the boxes change
 * @param {object} context
 * @param {{mostMoves: number, mostGoals: number}} context.limits
 * @param {{field: string, alert: unknown} | undefined} context.mistake
 * @param {(run?: string) => void} context.changed
 */
export function rulesForm(say, form, { limits, mistake, changed }) {
  const { edit, box, tick, group } = formBoxes(mistake, changed);
  /**
   * @param {Boxes} owner
   * @param {string} field
   * @param {"count" | "cut" | "grow" | "cut-share" | "grow-share"} label
   */
  const boxes = (owner, field, label) => {
    const holds = label === "count" ? label : label.endsWith("share") ? "share" : "cut";
    return form.kinds.map((kind) =>
      box(say(`form.${label}`, { kind: say(`kind.${kind}`) }), owner, kind, { field: `${field}.${kind}`, holds }),
    );
  };
  /** @type {(list: unknown[], index: number, least: number) => unknown} */
  const remove = (list, index, least) =>
    button(say("form.remove"), () => edit(() => list.splice(index, 1)), { icon: "minus", off: list.length <= least });
  /** @type {<Entry>(label: string, list: Entry[], entry: Entry, most: number) => unknown} */
  const add = (label, list, entry, most) =>
    html`<div class="row">${button(label, () => edit(() => list.push(entry)), { icon: "plus", off: list.length >= most })}</div>`;

  const kind = (/** @type {Kind} */ kind) =>
    tick(say(`kind.${kind}`), form.kinds.includes(kind), () => {
      form.kinds = KINDS.filter((other) => form.kinds.includes(other) !== (other === kind));
    });
  const move = (/** @type {Form["moves"][number]} */ move, /** @type {number} */ index) => {
    const field = `moves[${index}]`;
    return group(
      say("form.moves", { number: index + 1 }),
      [field],
      [
        boxes(move.cut, `${field}.cut`, "cut"),
        form.hasShares ? boxes(move.cutShare, `${field}.cutShare`, "cut-share") : nothing,
        boxes(move.grow, `${field}.grow`, "grow"),
        form.hasShares ? boxes(move.growShare, `${field}.growShare`, "grow-share") : nothing,
        box(say("form.name"), move, "name", { field: `${field}.name`, holds: "words" }),
        remove(form.moves, index, 1),
      ],
    );
  };
  const goal = (/** @type {Boxes} */ goal, /** @type {number} */ index) => {
    const [field, name] = [`goals[${index}]`, say("form.goals", { number: index + 1 })];
    return group(name, [field], [boxes(goal, field, "count"), remove(form.goals, index, form.until.length ? 0 : 1)]);
  };
  const condition = (/** @type {Until} */ until) =>
    tick(conditionInWords(say, until), form.until.includes(until), () => toggleCondition(form, until));
  const deaths = labelled(["after-regrowth", "on-last-cut"], (dies) => say(`form.${dies}`));
  const variations = [
    html`<div>${select(say("form.dies"), form.dies, deaths, (dies) => edit(() => Object.assign(form, { dies })))}</div>`,
    box(say("form.limit"), form, "limit", { field: "limit", holds: "count" }),
    tick(say("form.overcut"), form.overcut, () => Object.assign(form, { overcut: !form.overcut })),
    tick(say("form.shares"), form.hasShares, () => Object.assign(form, { hasShares: !form.hasShares })),
  ];
  const names = box(say("form.parts"), form, "parts", { field: "parts", holds: "words" });
  const title = box(say("form.title"), form, "title", { field: "title", holds: "words" });
  return [
    group(say("form.kinds"), ["parts"], [KINDS.map(kind), names]),
    group(say("form.start"), ["start", "title"], [boxes(form.start, "start", "count"), title]),
    form.moves.map(move),
    add(say("form.add-move"), form.moves, moveBoxes({ cut: { [form.kinds[0] ?? "heads"]: 1 } }), limits.mostMoves),
    form.goals.map(goal),
    add(say("form.add-goal"), form.goals, {}, limits.mostGoals),
    group(say("form.until"), [], conditionsOf(form).map(condition)),
    group(say("form.variations"), ["limit"], variations),
  ];
}

/**
 * Those on offer. With one kind, to have none of it is the usual goal.
 * @param {Form} form
 * @returns {Until[]}
 */
function conditionsOf({ kinds, until }) {
  const ofKinds = (/** @type {"no" | "only"} */ word) =>
    KINDS.flatMap((kind) => {
      const condition = /** @type {const} */ (`${word}-${kind}`);
      return (kinds.length > 1 && kinds.includes(kind)) || until.includes(condition) ? [condition] : [];
    });
  return [...ofKinds("no"), ...ofKinds("only"), "stuck", "one-kind", "equal"];
}

/**
 * The first condition takes the place of "nothing left", which comes back when the last one goes.
 * @param {Form} form
 * @param {Until} until
 */
function toggleCondition(form, until) {
  const isUsual = form.goals.length === 1 && Object.values(form.goals[0] ?? {}).every((count) => Number(count) === 0);
  if (form.until.length === 0 && isUsual) form.goals = [];
  form.until = conditionsOf(form).filter((other) => form.until.includes(other) !== (other === until));
  if (form.until.length + form.goals.length === 0) form.goals = [{}];
}
