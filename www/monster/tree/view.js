import { html, svg } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { phase, pop, range } from "../../figure/motion.js";
import { layersOf } from "../../figure/sprites.js";
import { sentences } from "../../figure/words.js";
import { littleMonster } from "../art.js";
import { branch, curve, nodeButtons, nodeCard, placeOf, unopened, zoomed } from "../nodes/sapling.js";
import { inWords } from "../parts.js";
import { GUESSES } from "./model.js";

/**
 * @typedef {import("./model.js").Tree} Tree
 * @typedef {import("../nodes/sapling.js").Node} Node
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

/** How wide the little monsters are at each depth. Deeper ones are dots. */
const SIZES = [56, 48, 38, 24];

/**
 * @param {Tree} tree
 * @param {Ui} ui
 */
function opening({ sapling, open, closed }, { say, send, width }) {
  const { sprite } = layersOf([0, 0, width, sapling.height]);
  const shown = sapling.nodes.filter(({ depth, parent }) => depth === 0 || open.includes(parent));
  const drawn = (/** @type {Node} */ node) => {
    const [place, isShown] = [placeOf(node, width), shown.includes(node)];
    const card = isShown ? nodeCard(node, place, closed.includes(node) ? "inviting" : "") : unopened(place);
    const pose = (/** @type {number} */ time) => ({ scale: pop(time) });
    return sprite(card, { cue: isShown || undefined, seconds: 0.4, pose, pivot: place });
  };
  const touch = (/** @type {Node} */ { id }) => send({ type: "open", id });
  const nodes = shown.filter(({ branches }) => branches);
  return html`${sprite(sapling.nodes.map((node) => branch(say, sapling, node, width)))}${sapling.nodes.map(drawn)}
    ${nodeButtons(say, sapling, { nodes, width, touch, isPressed: ({ id }) => open.includes(id) })}`;
}

/**
 * @param {NonNullable<Tree["trace"]>} trace
 * @param {number} height
 * @param {Ui} ui
 */
function explosion({ depths, parents, heights, stops, levels, parts, monsters }, height, { say, width }) {
  const { sprite } = layersOf([0, 0, width, height]);
  const across = (/** @type {number} */ depth) => 28 + (depth * (width - 50)) / levels.length;
  /** @returns {[number, number]} */
  const at = (/** @type {number} */ visit) => [across(depths[visit] ?? 0), 26 + (heights[visit] ?? 0) * (height - 30)];
  const lastRound = range(depths.length).slice((stops.at(-2) ?? -1) + 1);
  const level = (/** @type {number} */ depth) => {
    const [visits, size] = [lastRound.filter((visit) => depths[visit] === depth), SIZES[depth]];
    const nodes = size
      ? visits.map((visit) => littleMonster(parts[monsters[visit] ?? 0] ?? {}, at(visit), size))
      : svg`<path stroke="#46b083" stroke-width=${24 / (depth - 1) ** 1.2} d=${visits.map((visit) => `M${at(visit)}h0`).join("")} />`;
    const twigs = visits.map((visit) => curve(at(parents[visit] ?? 0), at(visit))).join("");
    const drawing = svg`<path class="branch" stroke-width=${2 / (depth + 1)} d=${twigs} />${nodes}
      <text x=${across(depth)} y="16" font-size=${12 + 1.5 * depth} font-weight="700">${say.number(levels[depth - 1] ?? 1)}</text>`;
    const pose = (/** @type {number} */ time) => ({
      opacity: phase(time * (levels.length + 1), depth - 0.5, depth + 0.5),
    });
    return sprite(drawing, { cue: true, seconds: 3, pose });
  };
  return range(levels.length + 1)
    .map(level)
    .reverse();
}

/**
 * @param {Tree} tree
 * @param {Ui} ui
 */
function narrate({ sapling: { nodes, rules }, open, closed, guess, isGrown, trace, deepest }, { say, waiting }) {
  if (isGrown && !trace) return waiting();
  if (trace)
    return sentences(
      say("levels.grown", { level: deepest, count: trace.levels.at(-1) ?? 0 }),
      guess !== undefined && say("levels.guessed", { guess }),
    );
  const [first, second] = [1, 2].map((level) => nodes.filter(({ depth }) => depth === level).length);
  if (closed.length === 0) return say("levels.ask", { first: first ?? 0, second: second ?? 0, level: deepest });
  const [{ name = "", monster = {} } = {}] = nodes;
  return open.length > 0
    ? say("levels.more")
    : say("levels.start", { name, monster: inWords(say, monster, rules.kinds) });
}

/**
 * @param {Tree} tree
 * @param {Ui} whole
 */
export function view(tree, whole) {
  const ui = zoomed(whole);
  const { say, send } = ui;
  const { sapling, closed, guess, isGrown, trace } = tree;
  const option = (/** @type {number} */ count) =>
    button(say("levels.about", { count }), () => send({ type: "guess", guess: count }), {
      pressed: count === guess,
      off: isGrown && count !== guess,
    });
  return {
    scene: html`<div class="layers sapling">${trace ? explosion(trace, sapling.height, ui) : opening(tree, ui)}</div>`,
    controls: html`<div class=${closed.length > 0 ? "unearned" : ""}>${buttons(GUESSES.map(option))}</div>`,
    ...helped(ui, tree, { status: narrate(tree, ui), isDone: isGrown }),
  };
}
