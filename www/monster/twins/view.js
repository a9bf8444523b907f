import { html } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { phase, range } from "../../figure/motion.js";
import { monster, portrait } from "../art.js";
import { inWords } from "../parts.js";
import { openedTree } from "../tree-picture/opened.js";
import { growingTree } from "../tree-picture/recorded.js";
import { ancestry, layOut } from "../tree-picture/recorded-layout.js";
import { layOutSapling } from "../tree-picture/sapling.js";

/**
 * @typedef {import("./model.js").Twins} Twins
 * @typedef {import("../tree-picture/opened-layout.js").Node} Node
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

const ROW = 27;

/**
 * The monsters of the second level, large enough to compare.
 * @param {Twins} twins
 * @param {Ui} ui
 */
function lineUp({ sapling: { nodes, rules }, picked }, { say, send }) {
  const suspect = (/** @type {Node} */ node) => {
    const swings = node.id
      .split(".")
      .slice(1)
      .map((move) => inWords(say, rules.puzzle.moves[Number(move)]?.cut ?? {}));
    const label = say("twins.after", { monster: inWords(say, node.monster, rules.kinds), swings: swings.join(", ") });
    return html`<button type="button" aria-label=${label} aria-pressed=${picked.includes(node)}
      @click=${() => send({ type: "pick", id: node.id })}>${portrait(monster(node.monster, "glaring"))}</button>`;
  };
  return html`<div class="line-up">${nodes.filter(({ branches }) => !branches).map(suspect)}</div>`;
}

/**
 * The two levels, in which twins slide onto the same spot.
 * @param {Twins} twins
 * @param {Ui} ui
 */
function merged({ sapling }, ui) {
  const layout = layOutSapling(sapling, ui);
  const apart = new Map(layout.twigs.map((twig) => [twig.node, twig.y]));
  const names = [...new Set(sapling.nodes.filter(({ branches }) => !branches).map(({ name }) => name))];
  for (const twig of layout.twigs) {
    twig.swing = "";
    if (twig.below.length === 0) twig.y = ((names.indexOf(twig.name) + 0.5) * layout.height) / names.length;
  }
  const hasTwin = (/** @type {Node} */ node) =>
    sapling.nodes.some((other) => other !== node && other.name === node.name);
  const merging = { cue: true, seconds: 2 };
  return openedTree(ui.say, sapling.rules, layout, {
    lookOf: (node) => (hasTwin(node) ? "alike picked" : ""),
    buttonOf: () => undefined,
    touch() {},
    moves: {
      branches: { ...merging, pose: (time) => ({ opacity: phase(time, 0.7, 1) }) },
      of: (twig, node) => ({
        ...merging,
        pose: (time) => ({ y: ((apart.get(node) ?? 0) - twig.y) * (1 - phase(time, 0.3, 0.85)) }),
      }),
    },
  });
}

/**
 * The whole search, with each monster once: a repeat lies where the search first met it.
 * @param {NonNullable<Twins["trace"]>} trace
 * @param {{width: number, height: number}} room
 */
function web(trace, { width, height }) {
  const { depths, repeats, monsters, parts, deepest } = trace;
  const last = depths.length - 1;
  const entered = range(last + 1).filter((visit) => !repeats[visit]);
  const layout = layOut(trace, { width, height, depths: deepest }, { first: 0, last });
  const place = (/** @type {number} */ visit) => {
    const original = monsters.indexOf(monsters[visit] ?? 0);
    const column = entered.filter((other) => depths[other] === depths[original]);
    const y = height / 2 + (column.indexOf(original) - (column.length - 1) / 2) * ROW;
    const monster = repeats[visit] ? undefined : parts[monsters[visit] ?? 0];
    return { x: layout.place(original).x, y, size: 0, row: ROW, portrait: monster && { monster, size: ROW + 5 } };
  };
  return growingTree({ ...layout, place, thickness: 0.5 }, { route: ancestry(trace, last) });
}

/**
 * @param {Twins} twins
 * @param {Ui} ui
 */
function narrate({ sapling: { rules }, picked, isMerged, searched, trace, rival }, { say, waiting }) {
  const [one = "", other] = picked.map(({ monster }) => inWords(say, monster, rules.kinds));
  if (searched) {
    return trace && rival
      ? say("twins.searched", { visited: trace.result.visited, before: rival.result.visited })
      : waiting();
  }
  if (isMerged) return say("twins.merged", { monster: one });
  if (other) return say("twins.differ", { one, other });
  return one ? say("twins.picked", { monster: one }) : say("twins.start");
}

/**
 * @param {Twins} twins
 * @param {Ui} ui
 */
export function view(twins, ui) {
  const { say, send } = ui;
  const { sapling, isMerged, searched, trace } = twins;
  const search = button(say("twins.search"), () => send({ type: "search" }), {
    icon: "play",
    primary: true,
    off: searched,
  });
  const picture = searched && trace ? web(trace, layOutSapling(sapling, ui)) : (isMerged ? merged : lineUp)(twins, ui);
  return {
    scene: html`<div class="layers sapling">${picture}</div>`,
    controls: html`<div class=${isMerged ? "" : "unearned"}>${buttons(search)}</div>`,
    ...helped(ui, { status: narrate(twins, ui), nudge: say("twins.nudge"), isDone: searched }),
  };
}
