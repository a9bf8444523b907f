// One round of a recorded search: as far as the search has got, or all of it, a level at a time.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { clamp, phase, range } from "../../figure/motion.js";
import { layersOf } from "../../figure/sprites.js";
import { littleMonster } from "../art.js";
import { branch, cross, dot } from "./picture.js";

/**
 * @typedef {import("../../../build/solver/core.js").Recording} Trace
 * @typedef {{width: number, height: number, depths: number}} Room
 * @typedef {{first: number, last: number}} Round its visits
 * @typedef {ReturnType<typeof layOut>} Layout
 * @typedef {import("./picture.js").Likeness} Likeness
 */

const [TOP, BOTTOM, SIDE] = [26, 24, 22];
/** How wide a little monster can be. A node with less room is a dot. */
const [SMALLEST, LARGEST] = [20, 48];
/** Branches are drawn in bundles, so that a frame redraws only the last bundle. */
const BUNDLE = 32;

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

/** @type {(from: number, upTo: number) => number[]} */
const between = (from, upTo) => range(upTo - from).map((offset) => from + offset);

/**
 * @param {Trace} trace
 * @param {Room} room
 * @param {Round} round
 * @param {Likeness} [likeness]
 */
export function layOut(trace, { width, height, depths }, { first, last }, likeness) {
  const { across, ticks } = depthAxis(width, depths);
  const tall = height - TOP - BOTTOM;
  /** @type {number[]} */
  const crowds = [];
  for (const depth of trace.depths.slice(first, last + 1)) crowds[depth] = (crowds[depth] ?? 0) + 1;
  /** How much height each node at a depth has. */
  const rowAt = (/** @type {number} */ depth) => tall / (crowds[depth] ?? 1);
  const widest = Math.min(LARGEST, 0.9 * (across(1) - across(0)));
  const place = (/** @type {number} */ visit) => {
    const [depth = 0, monster] = [trace.depths[visit], trace.parts[trace.monsters[visit] ?? 0]];
    const room = Math.min(widest, 1.5 * rowAt(depth));
    const likeSize = monster && room >= SMALLEST && !trace.repeats[visit] ? Math.round(room) : 0;
    const y = Math.round((TOP + (trace.heights[visit] ?? 0) * tall) * 10) / 10;
    // Branches reach in between its heads and its tails.
    return { x: across(depth), y, size: 0.6 * likeSize, likeSize, monster, row: rowAt(depth) };
  };
  // A crowded round gets finer lines, or they would merge into a block.
  const thickness = clamp(250 / (last - first), 0.3, 1.5);
  return { trace, width, height, first, last, across, ticks, place, thickness, likeness };
}

/** @type {(layout: Layout, visit: number) => string} */
const branchTo = ({ trace, place }, visit) =>
  trace.depths[visit] ? branch(place(trace.parents[visit] ?? 0), place(visit)) : "";

/**
 * @param {Layout} layout
 * @param {number[]} visits
 */
function twigs(layout, visits) {
  const { trace, place, thickness, likeness } = layout;
  const branchesTo = (/** @type {number[]} */ visits) => visits.map((visit) => branchTo(layout, visit));
  const entered = visits.filter((visit) => !trace.repeats[visit]);
  const repeats = visits.filter((visit) => trace.repeats[visit]);
  const nodes = entered.map(place);
  const dots = nodes.filter(({ likeSize }) => !likeSize);
  /** @type {[name: string, strokes: string[], width?: number][]} */
  const paths = [
    ["branches", branchesTo(entered), thickness],
    ["cut-off", branchesTo(repeats)],
    ["crosses", repeats.map(place).map(cross)],
    ["dots", dots.filter(({ row }) => row >= 5).map(dot), 6],
    ["dots", dots.filter(({ row }) => row >= 1 && row < 5).map(dot), 3],
    ["mine", branchesTo(visits.filter((visit) => trace.mine[visit]))],
  ];
  return [
    paths
      .filter(([, strokes]) => strokes.some(Boolean))
      .map(
        ([name, strokes, width]) => svg`<path class=${name} stroke-width=${width ?? nothing} d=${strokes.join("")} />`,
      ),
    nodes
      .filter(({ likeSize }) => likeSize)
      .map(({ x, y, likeSize, monster = {} }) => littleMonster(monster, [x, y], likeSize, likeness)),
  ];
}

/**
 * Layers that fill an element of class `layers`, and appear a level at a time.
 * @param {Layout} layout
 * @param {{route?: number[], captions?: string[]}} marks one of each for a depth
 */
export function growingTree(layout, { route, captions }) {
  const { trace, width, height, first, last, across } = layout;
  const { sprite } = layersOf([0, 0, width, height]);
  const level = (/** @type {number} */ depth) => {
    const visits = between(first, last + 1).filter((visit) => trace.depths[visit] === depth);
    const drawing = svg`${twigs(layout, visits)}
      <path class="route" d=${branchTo(layout, route?.[depth] ?? first)} />
      <text x=${across(depth)} y="16" font-size=${12 + 1.5 * depth} font-weight="700">${captions?.[depth]}</text>`;
    const pose = (/** @type {number} */ time) => ({
      opacity: phase(time * (trace.deepest + 1), depth - 0.5, depth + 0.5),
    });
    return sprite(drawing, { cue: true, seconds: 3, pose });
  };
  return range(trace.deepest + 1)
    .map(level)
    .reverse();
}

/**
 * The visits up to `settled` are drawn once, and those from there to `step` on a layer above them.
 * @param {Trace} trace
 * @param {Room} room
 * @param {object} view
 * @param {Round} view.round
 * @param {number} view.step the last visit made
 * @param {number} [view.settled]
 * @param {string} view.label
 * @param {{depth: number, label: string}} [view.limit]
 * @param {boolean} [view.isResting] no path is lit
 * @param {Likeness} [view.likeness]
 */
export function searchedTree(trace, room, view) {
  const { round, step, settled = step, label, limit, isResting, likeness } = view;
  const { first, last } = round;
  const { width, height, depths } = room;
  const layout = layOut(trace, room, round, likeness);
  const { across, ticks, place } = layout;
  const fresh = clamp(settled + 1, first, step + 1);
  const bundles = (/** @type {number} */ from, /** @type {number} */ upTo, /** @type {number} */ size) =>
    range(Math.ceil((upTo - from) / size)).map((bundle) => {
      const [start, end] = [from + bundle * size, Math.min(upTo, from + (bundle + 1) * size)];
      return guard([trace, width, start, end], () => twigs(layout, between(start, end)));
    });
  const named = (/** @type {number} */ visit) => {
    const [{ x, y, likeSize, row }, name] = [place(visit), nameOf(trace, visit)];
    // A name goes over a dot and under a monster, or beside it where there is another underneath.
    const [right, down] = !likeSize
      ? [0, -8]
      : row < 44
        ? [likeSize / 2 + 8 + 4 * name.length, 6]
        : [0, 0.3 * likeSize + 11];
    return svg`<text class="halo" x=${clamp(x + right, 4 * name.length, width - 4 * name.length)} y=${y + down}
      font-size="12" font-weight=${visit === step ? 700 : 400}>${name}</text>`;
  };
  const tick = (/** @type {number} */ depth) =>
    svg`<path class="grid" d="M${across(depth)} ${TOP}V${height - 20}" /><text x=${across(depth)} y=${height - 4} font-size="12">${depth}</text>`;
  const fence = (/** @type {NonNullable<typeof limit>} */ { depth, label }) =>
    svg`<g class="limit" transform="translate(${across(depth) + Math.max(9, place(last).likeSize / 2 + 2)})"><path d="M0 18V${height - 20}" />
      <text x=${across(depth) > width - 60 ? -22 : 0} y="12" font-size="13" font-weight="700">${label}</text></g>`;
  const ground = () => [ticks.map(tick), limit && fence(limit), bundles(first, fresh, 8 * BUNDLE)];
  const hasRoomForNames = last - first < 13 && across(1) - across(0) > 40;
  const names = hasRoomForNames ? between(first, step + 1) : isResting || settled < step ? [] : [step];
  const route = () => {
    const branches = ancestry(trace, step).map((visit) => branchTo(layout, visit));
    const { x, y, size } = place(step);
    return svg`<path class="route" d="${branches.join("")}M${x - size / 2 - 3} ${y}a3 3 0 1 0 0-.1" />`;
  };
  return html`<div class="walk layers" role="img" aria-label=${label}>
    <svg width=${width} viewBox="0 0 ${width} ${height}">${guard([trace, width, depths, first, fresh, limit?.label], ground)}</svg>
    <svg class="sprite" viewBox="0 0 ${width} ${height}" preserveAspectRatio="xMinYMin">
      ${bundles(fresh, step + 1, BUNDLE)}${isResting ? nothing : route()}${names.map(named)}
    </svg>
  </div>`;
}
