// The value of a summary, as the label of its heap.

import { svg } from "lit-html";
import { smallHat } from "../rows.js";

/** A label is a square of this side, about the origin. */
export const LABEL = 31;
const HAT = 23;
/** The summaries whose value is a colour. */
const OF_A_COLOR = ["first", "commonest"];

const digits = (/** @type {number | string} */ text) =>
  svg`<text y="7" font-size="19" font-weight="700">${text}</text>`;

/**
 * @param {unknown[]} cells
 * @param {number} usualColumns
 */
function block(cells, usualColumns) {
  const columns = cells.length > 9 ? 4 : usualColumns;
  const size = LABEL / Math.max(columns, Math.ceil(cells.length / columns));
  return cells.map((cell, index) => {
    const x = ((index % columns) - (columns - 1) / 2) * size;
    const y = (Math.floor(index / columns) + 0.5) * size - LABEL / 2;
    return svg`<g transform="translate(${x} ${y}) scale(${size / HAT})">${cell}</g>`;
  });
}

/** @type {(count: number, color: number) => unknown[]} */
const tally = (count, color) => (count ? [digits(count), smallHat(color)] : []);

/**
 * @param {string} summary
 * @param {import("./piles.js").Heap["value"]} value
 */
export function drawnValue(summary, value) {
  if (value === null) return digits("…");
  if (typeof value === "number") return OF_A_COLOR.includes(summary) ? smallHat(value) : digits(value);
  return summary === "counts" ? block(value.flatMap(tally), 2) : block(value.map(smallHat), 3);
}
