// Places one round of a recorded search, to fit a given room. Rust has chosen each visit's height.

import { clamp, range } from "../../figure/motion.js";

/**
 * @typedef {import("../../../build/solver/core.js").Recording} Trace
 * @typedef {{width: number, height: number, depths: number}} Room
 * @typedef {{first: number, last: number}} Round its visits
 * @typedef {import("./picture.js").Twig & {row: number}} Visited `row` is the height that it has to itself
 * @typedef {ReturnType<typeof layOut>} Layout
 */

export const TOP = 26;
const [BOTTOM, SIDE] = [24, 22];
/** How wide a little monster can be. A node with less room is a dot. */
const [SMALLEST, LARGEST] = [20, 48];

/** The axis runs on past the deepest node, so that it does not give the answer away. */
export const axisOf = (/** @type {Trace} */ { deepest }) => Math.ceil((deepest + 1) / 5) * 5;

/**
 * Where each depth lies across a picture, and which depths are labelled.
 * @param {number} width
 * @param {number} depths
 */
export const depthAxis = (width, depths) => ({
  across: (/** @type {number} */ depth) => Math.round(SIDE + (depth * (width - 2 * SIDE)) / Math.max(1, depths)),
  ticks: range(depths + 1).filter(
    (depth) => depth % Math.ceil((12 * Math.max(2, `${depths}`.length) * depths) / width || 1) === 0,
  ),
});

/**
 * @param {Trace} trace
 * @param {number} visit
 */
export const nameOf = ({ names, monsters }, visit) => names[monsters[visit] ?? 0] ?? "";

/**
 * The visits from the root to this one.
 * @param {Trace} trace
 * @param {number} visit
 */
export function ancestry({ depths, parents }, visit) {
  const path = [visit];
  for (let at = visit; depths[at]; path.push(at)) at = parents[at] ?? 0;
  return path.reverse();
}

/** @param {number} row */
const dotFor = (row) => (row >= 5 ? 6 : row >= 1 ? 3 : undefined);

/**
 * @param {Trace} trace
 * @param {Room} room
 * @param {Round} round
 */
export function layOut(trace, { width, height, depths }, { first, last }) {
  const { across, ticks } = depthAxis(width, depths);
  const tall = height - TOP - BOTTOM;
  const widest = Math.min(LARGEST, 0.9 * (across(1) - across(0)));
  /** @type {number[]} */
  const crowds = [];
  for (const depth of trace.depths.slice(first, last + 1)) crowds[depth] = (crowds[depth] ?? 0) + 1;

  /** @type {(visit: number) => Visited} */
  function place(visit) {
    const [depth = 0, monster] = [trace.depths[visit], trace.parts[trace.monsters[visit] ?? 0]];
    const y = Math.round((TOP + (trace.heights[visit] ?? 0) * tall) * 10) / 10;
    const row = tall / (crowds[depth] ?? 1);
    const spot = { x: across(depth), y, size: 0, row, isMine: Boolean(trace.mine[visit]) };
    const room = Math.min(widest, 1.5 * row);
    if (trace.repeats[visit]) return { ...spot, isCutOff: true };
    if (!monster || room < SMALLEST) return { ...spot, dot: dotFor(row) };
    // Branches reach in between its heads and its tails.
    return { ...spot, size: 0.6 * Math.round(room), portrait: { monster, size: Math.round(room) } };
  }

  // A crowded round gets finer lines, or they would merge into a block.
  const thickness = clamp(250 / (last - first), 0.3, 1.5);
  return { trace, width, height, first, last, across, ticks, place, thickness };
}

/**
 * @param {Layout} layout
 * @param {number} visit
 * @returns {Visited}
 */
export const twigOf = ({ trace, place }, visit) => ({
  ...place(visit),
  from: trace.depths[visit] ? place(trace.parents[visit] ?? 0) : undefined,
});
