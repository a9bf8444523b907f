// One round of a recorded search, drawn as a tree on its side, as far as the search has got.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { clamp, range } from "../../figure/motion.js";
import { littleMonster } from "../art.js";
import { total } from "../parts.js";

/**
 * @typedef {import("../../../build/all/core.js").Recording} Trace
 * @typedef {{width: number, height: number, depths: number}} Room
 * @typedef {ReturnType<typeof layOut>} Layout
 */

const [TOP, BOTTOM, SIDE] = [26, 24, 22];
/** Edges are drawn in bundles, so that a frame redraws only the last bundle. */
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

/**
 * @param {Trace} trace
 * @param {Room} room
 */
function layOut(trace, { width, height, depths }) {
  const { across, ticks } = depthAxis(width, depths);
  /** @returns {[number, number]} */
  const at = (/** @type {number} */ visit) => [
    across(trace.depths[visit] ?? 0),
    Math.round((TOP + (trace.heights[visit] ?? 0) * (height - TOP - BOTTOM)) * 10) / 10,
  ];
  /** A gentle curve from a node's parent to the node. */
  const edge = (/** @type {number} */ visit) => {
    const [[x, y], [toX, toY]] = [at(trace.parents[visit] ?? visit), at(visit)];
    return `M${x} ${y}C${(x + toX) / 2} ${y} ${(x + toX) / 2} ${toY} ${toX} ${toY}`;
  };
  return { across, ticks, at, edge };
}

/**
 * @param {Trace} trace
 * @param {Layout} layout
 * @param {number[]} visits
 * @param {number} count of the whole round. A crowded one gets finer lines, or they would merge into a block.
 */
function twigs({ repeats: isRepeat, mine, depths }, { at, edge }, visits, count) {
  const [entered, repeats] = [visits.filter((visit) => !isRepeat[visit]), visits.filter((visit) => isRepeat[visit])];
  const buds = count < 400 ? entered.map((visit) => `M${at(visit)}h0`) : [];
  const own = visits.filter((visit) => mine[visit] && depths[visit]);
  /** @type {[name: string, width: number | undefined, strokes: string[]][]} */
  const paths = [
    ["twigs", clamp(300 / count, 0.3, 1.5), entered.map(edge)],
    ["repeats", undefined, repeats.map(edge)],
    ["stops", undefined, repeats.map((visit) => `M${at(visit)}m-2-2l4 4m0-4l-4 4`)],
    ["buds", count < 40 ? 8 : count < 200 ? 4.5 : 2.5, buds],
    ["mine", undefined, own.map(edge)],
  ];
  return paths
    .filter(([, , strokes]) => strokes.length > 0)
    .map(
      ([name, width, strokes]) => svg`<path class=${name} stroke-width=${width ?? nothing} d=${strokes.join("")} />`,
    );
}

/**
 * The visits up to `settled` are drawn once, and those from there to `step` on a layer above them.
 * @param {Trace} trace
 * @param {Room} room
 * @param {object} view
 * @param {[number, number]} view.round its first and last visits
 * @param {number} view.step the last visit made
 * @param {number} [view.settled]
 * @param {string} view.label
 * @param {{depth: number, label: string}} [view.limit]
 * @param {boolean} [view.isResting] no path is lit
 * @param {(monster: import("../parts.js").Parts) => unknown} [view.likeness]
 */
export function treePicture(trace, room, view) {
  const { round, step, settled = step, label, limit, isResting, likeness } = view;
  const [first, last] = round;
  const { width, height, depths } = room;
  const layout = layOut(trace, room);
  const { across, ticks, at, edge } = layout;
  const [count, fresh] = [last - first + 1, clamp(settled + 1, first, step + 1)];
  const between = (/** @type {number} */ from, /** @type {number} */ upTo) =>
    range(upTo - from).map((offset) => from + offset);
  const bundles = (/** @type {number} */ from, /** @type {number} */ upTo, /** @type {number} */ size) =>
    range(Math.ceil((upTo - from) / size)).map((bundle) => {
      const [start, end] = [from + bundle * size, Math.min(upTo, from + (bundle + 1) * size)];
      return guard([trace, width, start, end], () => twigs(trace, layout, between(start, end), count));
    });
  const named = (/** @type {number} */ visit) => {
    const [[x, y], name] = [at(visit), nameOf(trace, visit)];
    const parts = trace.parts[trace.monsters[visit] ?? 0] ?? {};
    return svg`${hasRoomForMonsters && total(parts) ? littleMonster(parts, [x, y + 4], 40, likeness) : nothing}
      <text class="halo" x=${clamp(x, 4 * name.length, width - 4 * name.length)} y=${y - 8}
      transform=${hasRoomForMonsters ? "translate(42 12)" : nothing} font-size="12"
      font-weight=${visit === step ? 700 : 400}>${name}</text>`;
  };
  const tick = (/** @type {number} */ depth) =>
    svg`<path class="grid" d="M${across(depth)} ${TOP}V${height - 20}" /><text x=${across(depth)} y=${height - 4} font-size="12">${depth}</text>`;
  const fence = (/** @type {NonNullable<typeof limit>} */ { depth, label }) =>
    svg`<g class="limit" transform="translate(${across(depth) + 9})"><path d="M0 18V${height - 20}" />
      <text x=${across(depth) > width - 60 ? -22 : 0} y="12" font-size="13" font-weight="700">${label}</text></g>`;
  const ground = () => [ticks.map(tick), limit && fence(limit), bundles(first, fresh, 8 * BUNDLE)];
  const hasRoomForNames = count < 14 && across(1) - across(0) > 28;
  const hasRoomForMonsters = hasRoomForNames && across(1) - across(0) > 60;
  const names = hasRoomForNames ? between(first, step + 1) : isResting || settled < step ? [] : [step];
  const path = () =>
    svg`<path class="current" d="${ancestry(trace, step).slice(1).map(edge).join("")}M${at(step)}m-3 0a3 3 0 1 0 0-.1" />`;
  return html`<div class="walk layers" role="img" aria-label=${label}>
    <svg width=${width} viewBox="0 0 ${width} ${height}">${guard([trace, width, depths, first, fresh, limit?.label], ground)}</svg>
    <svg class="sprite" viewBox="0 0 ${width} ${height}" preserveAspectRatio="xMinYMin">
      ${bundles(fresh, step + 1, BUNDLE)}${isResting ? nothing : path()}${names.map(named)}
    </svg>
  </div>`;
}
