import { html } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { pop } from "../../figure/motion.js";
import { sentences } from "../../figure/words.js";
import { inWords } from "../parts.js";
import { openedTree } from "../tree-picture/opened.js";
import { growingTree } from "../tree-picture/recorded.js";
import { layOut } from "../tree-picture/recorded-layout.js";
import { roundOf } from "../tree-picture/rounds.js";
import { layOutSapling } from "../tree-picture/sapling.js";
import { GUESSES } from "./model.js";

/**
 * @typedef {import("./model.js").Tree} Tree
 * @typedef {import("../tree-picture/opened-layout.js").Node} Node
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

/** An id is the moves that lead to its node. */
const parentOf = (/** @type {string} */ id) => id.split(".").slice(0, -1).join(".");

/**
 * @param {Tree} tree
 * @param {Ui} ui
 */
function picture({ sapling, open, closed, tries, trace, level, deepest, isGrown }, ui) {
  const { say, send } = ui;
  const layout = layOutSapling(sapling, ui);
  if (trace && (isGrown || tries.length > 0)) {
    const room = { width: layout.width, height: layout.height, depths: deepest };
    const round = roundOf(trace, trace.stops[level - 1] ?? 0);
    return growingTree(layOut(trace, room, round), { captions: [1, ...trace.levels.slice(0, level)].map(say.number) });
  }
  const isHidden = (/** @type {Node} */ { id, depth }) => depth > 0 && !open.includes(parentOf(id));
  const pose = (/** @type {number} */ time) => ({ scale: pop(time) });
  return openedTree(say, sapling.rules, layout, {
    isHidden,
    lookOf: (node) => (closed.includes(node) ? "inviting" : ""),
    buttonOf: ({ id, branches }) => branches && { expanded: open.includes(id) },
    touch: ({ id }) => send({ type: "open", id }),
    moves: { of: ({ x, y }, node) => ({ cue: !isHidden(node) || undefined, seconds: 0.4, pose, pivot: [x, y] }) },
  });
}

/**
 * @param {Tree} tree
 * @param {Ui} ui
 */
function narrate(tree, { say, waiting }) {
  const { sapling, open, closed, tries, guess, isGrown, trace, level, deepest } = tree;
  const { nodes, rules } = sapling;
  if (isGrown && !trace) return waiting();
  if (trace && !isGrown && tries.length > 0)
    return say("levels.missed", { guess: tries.at(-1) ?? 0, level, count: trace.levels[level - 1] ?? 0, deepest });
  if (trace && isGrown)
    return sentences(
      say("levels.grown", { level: deepest, count: trace.levels.at(-1) ?? 0 }),
      guess !== undefined && say("levels.guessed", { guess }),
    );
  const [first, second] = [1, 2].map((depth) => nodes.filter((node) => node.depth === depth).length);
  if (closed.length === 0) return say("levels.ask", { first: first ?? 0, second: second ?? 0, level: deepest });
  const [{ name = "", monster = {} } = {}] = nodes;
  return open.length > 0
    ? say("levels.more")
    : say("levels.start", { name, monster: inWords(say, monster, rules.kinds) });
}

/**
 * @param {Tree} tree
 * @param {Ui} ui
 */
export function view(tree, ui) {
  const { say, send } = ui;
  const { closed, tries, guess, isGrown } = tree;
  const option = (/** @type {number} */ count) =>
    button(say("levels.about", { count }), () => send({ type: "guess", guess: count }), {
      pressed: count === guess,
      off: isGrown ? count !== guess : tries.includes(count),
    });
  return {
    scene: html`<div class="layers sapling">${picture(tree, ui)}</div>`,
    controls: html`<div class=${closed.length > 0 ? "unearned" : ""}>${buttons(GUESSES.map(option))}</div>`,
    ...helped(ui, { status: narrate(tree, ui), isDone: isGrown }),
  };
}
