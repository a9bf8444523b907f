// The boxes of the form.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, labelled, select, typedIn } from "../../figure/controls.js";
import { KINDS } from "../parts.js";

/**
 * @typedef {import("../parts.js").Kind} Kind
 * @typedef {import("./form.js").Boxes} Boxes
 * @typedef {import("./form.js").Form} Form
 */

/**
 * "Swing 1, heads", for `moves[0].cut.heads`.
 * @param {import("../parts.js").Words} say
 * @param {string} field
 */
export function boxName(say, field) {
  const [, group, index = 0] = field.match(/^(\w+)(?:\[(\d+)\])?/) ?? [];
  const kind = KINDS.find((kind) => field.endsWith(kind));
  const name = say(/** @type {"form.moves"} */ (`form.${group}`), { number: Number(index) + 1 });
  return kind ? `${name}, ${say(`kind.${kind}`)}` : name;
}

/**
 * @param {import("../parts.js").Words} say
 * @param {Form} form a copy, which the boxes change
 * @param {object} context
 * @param {{mostMoves: number, mostGoals: number}} context.limits
 * @param {{field: string, alert: unknown} | undefined} context.mistake
 * @param {() => void} context.changed
 */
export function rulesForm(say, form, { limits, mistake, changed }) {
  const edit = (/** @type {() => unknown} */ change) => {
    change();
    changed();
  };
  /**
   * @template {string} Key
   * @param {string} label
   * @param {Partial<Record<Key, string>>} owner
   * @param {Key} key
   * @param {string} field
   */
  const box = (label, owner, key, field) => html`<label class="field"><span>${label}</span>
    <input inputmode=${key === "name" || key === "title" ? "text" : "numeric"} aria-invalid=${mistake ? field.startsWith(mistake.field) : false}
      .value=${live(owner[key] ?? "")} @input=${(/** @type {Event} */ event) => edit(() => Object.assign(owner, { [key]: typedIn(event) }))}></label>`;
  const boxes = (
    /** @type {Boxes} */ owner,
    /** @type {string} */ field,
    /** @type {"form.cut" | "form.grow" | "form.count"} */ label,
  ) => form.kinds.map((kind) => box(say(label, { kind: say(`kind.${kind}`) }), owner, kind, `${field}.${kind}`));
  const tick = (/** @type {string} */ label, /** @type {boolean} */ isOn, /** @type {() => unknown} */ toggle) =>
    html`<label class="tick"><input type="checkbox" .checked=${live(isOn)} @change=${() => edit(toggle)}>${label}</label>`;
  const group = (/** @type {string} */ legend, /** @type {string[]} */ fields, /** @type {unknown} */ content) =>
    html`<fieldset class="stack"><legend>${legend}</legend><div class="row fields">${content}</div>
      ${fields.some((field) => mistake?.field.startsWith(field)) ? mistake?.alert : nothing}</fieldset>`;
  const remove = (/** @type {unknown[]} */ list, /** @type {number} */ index) =>
    button(say("form.remove"), () => edit(() => list.splice(index, 1)), { icon: "minus", off: list.length === 1 });

  const toggleKind = (/** @type {Kind} */ kind) => {
    form.kinds = KINDS.filter((other) => form.kinds.includes(other) !== (other === kind));
  };
  const move = (/** @type {Form["moves"][number]} */ move, /** @type {number} */ index) => {
    const [field, name] = [`moves[${index}]`, say("form.moves", { number: index + 1 })];
    const content = [
      boxes(move.cut, `${field}.cut`, "form.cut"),
      boxes(move.grow, `${field}.grow`, "form.grow"),
      box(say("form.name"), move, "name", `${field}.name`),
    ];
    return group(name, [field], [content, remove(form.moves, index)]);
  };
  const goal = (/** @type {Boxes} */ goal, /** @type {number} */ index) => {
    const [field, name] = [`goals[${index}]`, say("form.goals", { number: index + 1 })];
    return group(name, [field], [boxes(goal, field, "form.count"), remove(form.goals, index)]);
  };
  const deaths = labelled(["after-regrowth", "on-last-cut"], (dies) => say(`form.${dies}`));
  const addMove = () => form.moves.push({ cut: { [form.kinds[0] ?? "heads"]: "1" }, grow: {}, name: "" });
  return html`
    ${group(
      say("form.kinds"),
      [],
      KINDS.map((kind) => tick(say(`kind.${kind}`), form.kinds.includes(kind), () => toggleKind(kind))),
    )}
    ${group(say("form.start"), ["start", "title"], [boxes(form.start, "start", "form.count"), box(say("form.title"), form, "title", "title")])}
    ${form.moves.map(move)}
    <div class="row">${button(say("form.add-move"), () => edit(addMove), { icon: "plus", off: form.moves.length >= limits.mostMoves })}</div>
    ${form.goals.map(goal)}
    <div class="row">${button(say("form.add-goal"), () => edit(() => form.goals.push({})), { icon: "plus", off: form.goals.length >= limits.mostGoals })}</div>
    ${group(
      say("form.variations"),
      ["limit"],
      [
        html`<div>${select(say("form.dies"), form.dies, deaths, (dies) => edit(() => Object.assign(form, { dies })))}</div>`,
        html`<div>${box(say("form.limit"), form, "limit", "limit")}</div>`,
        tick(say("form.overcut"), form.overcut, () => Object.assign(form, { overcut: !form.overcut })),
      ],
    )}`;
}
