// The tree of possibilities, on its side. A node is a card, a little monster or a dot, as its room allows.
// opened.js places the nodes that a reader has opened, and recorded.js those that a search has visited.

import { nothing, svg } from "lit-html";
import { littleMonster } from "../art.js";

/**
 * @typedef {{x: number, y: number, size: number}} Place its middle, and how wide a thing there is
 * @typedef {(monster: import("../parts.js").Parts) => unknown} Likeness
 */

export const CARD = { width: 68, height: 44 };

/**
 * From the side of one node to the side of the next.
 * @param {Place} from
 * @param {Place} to
 * @param {number} [bend] how far along it has curved, after which it runs straight
 */
export function branch(from, to, bend) {
  const [start, end] = [from.x + from.size / 2, to.x - to.size / 2];
  const level = bend ? start + bend : end;
  const middle = (start + level) / 2;
  return `M${start} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${level} ${to.y}${bend ? `H${end}` : ""}`;
}

/** Where a branch is cut off. @param {Place} place */
export const cross = ({ x, y }) => `M${x - 2.5} ${y - 2.5}l5 5m0-5l-5 5`;

/** @param {Place} place */
export const dot = ({ x, y }) => `M${x} ${y}h0`;

/**
 * @param {Place} place
 * @param {{name: string, monster?: import("../parts.js").Parts}} node
 * @param {string} look a class in styles.css
 * @param {Likeness} [likeness]
 */
export const card = ({ x, y, size }, { name, monster }, look, likeness) =>
  svg`<rect class="node ${look}" x=${x - size / 2 + 1} y=${y - 21} width=${size - 2} height="42" rx="8" />
    ${monster ? littleMonster(monster, [x, y - 6], 45, likeness) : nothing}
    <text x=${x} y=${y + (monster ? 18 : 5)} font-size=${monster ? 11 : 13} font-weight="700">${name}</text>`;
