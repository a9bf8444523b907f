// Parts with names of their own, drawn as tokens that differ in shape, colour and letter.

import { svg } from "lit-html";
import { range } from "../../figure/motion.js";
import { KINDS } from "../parts.js";

/**
 * @typedef {import("../parts.js").Words} Words
 * @typedef {import("../parts.js").Rules} Rules
 * @typedef {import("../parts.js").Kind} Kind
 */

const TALLEST_PILE = 5;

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

/**
 * @param {Words} say
 * @param {Rules} rules
 * @param {Kind} kind
 */
export function token(say, { puzzle, symbols }, kind) {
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
    return range(Math.min(TALLEST_PILE, parts[kind] ?? 0)).map(drawn);
  });
