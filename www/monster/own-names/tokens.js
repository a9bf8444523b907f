// Parts with names of their own, drawn as tokens that differ in shape, colour and letter.

import { html, nothing, svg } from "lit-html";
import { phase, pop, range } from "../../figure/motion.js";
import { layersOf } from "../../figure/sprites.js";
import { inWords, KINDS } from "../parts.js";

/**
 * @typedef {import("../parts.js").Words} Words
 * @typedef {import("../parts.js").Rules} Rules
 * @typedef {import("../parts.js").Kind} Kind
 */

const [WIDTH, HEIGHT, FLOOR, ROWS] = [452, 276, 222, 5];
/** By the number of kinds. */
const COLUMNS = [0, 8, 5, 3, 2];
const PITCH = 40;

const SHAPES = [
  "M-17 0a17 17 0 1 0 34 0 17 17 0 1 0-34 0z",
  "M-16-11q0-5 5-5h22q5 0 5 5v22q0 5-5 5h-22q-5 0-5-5z",
  "M0-19l17 9.500v19L0 19l-17-9.500v-19z",
  "M0-19l19 14-7 22h-24l-7-22z",
];
const USUAL_FILLS = ["#f7cb2e", "#7fd4c1", "#c9a7f0", "#f5a98b"];
/** A token that is called red had better be red. The catalogue lists its words in this order. */
const FILLS = {
  red: "#f2777a",
  blue: "#7fb0f5",
  green: "#6fcf97",
  yellow: "#f7e05e",
  gold: "#f0b92e",
  silver: "#d5d9e3",
  white: "#fff",
  black: "#2a2440",
  brown: "#c49a6c",
  orange: "#f9a04b",
  purple: "#c9a7f0",
  grey: "#b4b4bd",
};

const { sprite } = layersOf([0, 0, WIDTH, HEIGHT]);

/**
 * @param {Words} say
 * @param {Rules} rules
 * @param {Kind} kind
 */
function token(say, { puzzle, symbols }, kind) {
  const index = KINDS.indexOf(kind);
  const words = (puzzle.parts?.[index] ?? "").toLowerCase().split(/[ /-]/);
  const spellings = say("token.colors").split(", ");
  const isCalled = (/** @type {[string, string]} */ [name], /** @type {number} */ place) =>
    [name, ...(spellings[place]?.split(" ") ?? [])].some((color) => words.includes(color));
  const [color, fill = USUAL_FILLS[index]] = Object.entries(FILLS).find(isCalled) ?? [];
  return svg`<path d=${SHAPES[index]} fill=${fill} stroke=${color === "black" ? "#8f96ad" : "#2a2440"} stroke-width="2" />
    <text y="6" text-anchor="middle" font-size="17" font-weight="700" class="token ${color}">${[...symbols][index]}</text>`;
}

/**
 * A small picture, in the box that a monster would have.
 * @param {Words} say
 * @param {Rules} rules
 * @returns {(parts: import("../parts.js").Parts) => unknown}
 */
export const heaps = (say, rules) => (parts) =>
  rules.kinds.map((kind, column) => {
    const across = 90 * (column - (rules.kinds.length - 1) / 2);
    const drawn = (/** @type {number} */ row) =>
      svg`<g transform="translate(${across} ${6 - 36 * row}) scale(2.2)">${token(say, rules, kind)}</g>`;
    return range(Math.min(ROWS, parts[kind] ?? 0)).map(drawn);
  });

/**
 * One kind's tokens during a move: some are lifted off, and then some drop in.
 * @param {unknown} drawing
 * @param {Kind} kind
 * @param {import("../fight/creature.js").Swing} swing
 * @param {{middle: number, columns: number}} room
 */
function heap(drawing, kind, swing, { middle, columns }) {
  const { cue, seconds } = swing;
  const [before = 0, left = 0, after = 0] = [swing.before[kind], swing.left[kind], swing.after[kind]];
  const [had = 0, has = 0] = [before, after].map((count) => Math.min(columns * ROWS, count));
  // In a heap too large to draw, those that move stand for a share of it.
  const shown = (/** @type {number} */ drawn, /** @type {number} */ count) =>
    drawn - Math.max(Math.min(columns, count - left), Math.round(drawn * (1 - left / count)) || 0);
  const kept = Math.max(0, Math.min(shown(had, before), shown(has, after)));
  const upTo = (/** @type {number} */ from, /** @type {number} */ to) =>
    range(to - from).map((offset) => {
      const [column, row] = [(from + offset) % columns, Math.floor((from + offset) / columns)];
      const place = [middle + PITCH * (column - (columns - 1) / 2), FLOOR - 20 - 38 * row];
      return svg`<g data-part=${kind} transform="translate(${place})">${drawing}</g>`;
    });
  const lift = (/** @type {number} */ time) => ({ y: -50 * phase(time, 0, 0.5), opacity: 1 - phase(time, 0.2, 0.5) });
  const drop = (/** @type {number} */ time) => ({
    y: -50 * (1 - pop(phase(time, 0.5, 1))),
    opacity: phase(time, 0.5, 0.7),
  });
  return [
    sprite(upTo(0, kept)),
    sprite(upTo(kept, had), { cue, seconds, pose: lift, isPassing: true }),
    sprite(upTo(kept, has), { cue, seconds, pose: drop }),
    after > has ? sprite(svg`<text x=${middle} y="24" text-anchor="middle" font-size="22">⋮</text>`) : nothing,
  ];
}

/**
 * In place of the field of battle.
 * @param {Words} say
 * @param {Rules} rules
 * @returns {typeof import("../fight/scene.js").battlefield}
 */
export const table = (say, rules) => (_, swing, condition, label) => {
  const { kinds } = rules;
  const room = (/** @type {number} */ index) => ({
    middle: (WIDTH * (index + 0.5)) / kinds.length,
    columns: COLUMNS[kinds.length] ?? 1,
  });
  const cloth = svg`<rect class=${condition === "dead" ? "sun" : "sky"} x="-500" y="-9" width="1452" height="300" />
    <rect class="near" x="-500" y=${FLOOR} width="1452" height="70" />`;
  return html`<div class="field-of-battle" role="img" aria-label=${label}><div class="layers">
    ${sprite(cloth)}${kinds.map((kind, index) => heap(token(say, rules, kind), kind, swing, room(index)))}
    <p class="counts under-heaps">${kinds.map((kind) => html`<b>${inWords(say, swing.after, [kind])}</b>`)}</p>
  </div></div>`;
};
