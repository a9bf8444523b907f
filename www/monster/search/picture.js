// One round of a recorded search, drawn as a tree on its side, as far as the search has got.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { clamp, range } from "../../figure/motion.js";

/**
 * @typedef {import("../../../build/all/core.js").Recording} Trace
 * @typedef {{width: number, height: number, depths: number}} Room
 * @typedef {ReturnType<typeof layOut>} Layout
 */

const [TOP, BOTTOM, SIDE] = [26, 24, 22];
/** Edges are drawn in bundles, so that a step redraws only the last bundle. */
const BUNDLE = 48;

/**
 * Where each depth lies across a picture, and which depths are labelled.
 * @param {number} width
 * @param {number} depths
 */
export const depthAxis = (width, depths) => ({
  across: (/** @type {number} */ depth) => Math.round(SIDE + (depth * (width - 2 * SIDE)) / Math.max(1, depths)),
  ticks: range(depths + 1).filter((depth) => depth % Math.ceil(depths / 12 || 1) === 0),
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
  return svg`<path class="twigs" stroke-width=${clamp(300 / count, 0.3, 1.5)} d=${entered.map(edge).join("")} />
    <path class="repeats" d=${repeats.map(edge).join("")} />
    <path class="stops" d=${repeats.map((visit) => `M${at(visit)}m-2-2l4 4m0-4l-4 4`).join("")} />
    <path class="buds" stroke-width=${count < 40 ? 8 : count < 200 ? 4.5 : 2.5} d=${buds.join("")} />
    <path class="mine" d=${visits
      .filter((visit) => mine[visit] && depths[visit])
      .map(edge)
      .join("")} />`;
}

/**
 * @param {Trace} trace
 * @param {Room} room
 * @param {object} view
 * @param {[number, number]} view.round its first and last visits
 * @param {number} view.step the last visit made
 * @param {string} view.label
 * @param {{depth: number, label: string}} [view.limit]
 * @param {boolean} [view.isResting] no path is lit
 */
export function treePicture(trace, room, { round: [first, last], step, label, limit, isResting }) {
  const { width, height, depths } = room;
  const layout = layOut(trace, room);
  const { across, ticks, at, edge } = layout;
  const [made, count] = [step - first + 1, last - first + 1];
  const bundles = range(Math.ceil(made / BUNDLE)).map((bundle) => {
    const [start, size] = [first + bundle * BUNDLE, Math.min(BUNDLE, made - bundle * BUNDLE)];
    const visits = () => range(size).map((offset) => start + offset);
    return guard([trace, width, start, size], () => twigs(trace, layout, visits(), count));
  });
  const named = (/** @type {number} */ visit) => {
    const [[x, y], name] = [at(visit), nameOf(trace, visit)];
    return svg`<text class="halo" x=${clamp(x, 4 * name.length, width - 4 * name.length)} y=${y - 8} font-size="12"
      font-weight=${visit === step ? 700 : 400}>${name}</text>`;
  };
  const tick = (/** @type {number} */ depth) =>
    svg`<path class="grid" d="M${across(depth)} ${TOP}V${height - 20}" /><text x=${across(depth)} y=${height - 4} font-size="12">${depth}</text>`;
  const hasRoomForNames = count < 14 && across(1) - across(0) > 28;
  const [x, y] = at(step);
  return html`<svg class="walk" width=${width} viewBox="0 0 ${width} ${height}" role="img" aria-label=${label}>${svg`
    ${guard([width, depths], () => ticks.map(tick))}
    ${
      limit &&
      svg`<g class="limit" transform="translate(${across(limit.depth) + 9})"><path d="M0 18V${height - 20}" />
        <text x=${across(limit.depth) > width - 60 ? -22 : 0} y="12" font-size="13" font-weight="700">${limit.label}</text></g>`
    }
    ${bundles}
    ${isResting ? nothing : svg`<path class="current" d=${ancestry(trace, step).slice(1).map(edge).join("")} /><circle class="tip" cx=${x} cy=${y} r="6" />`}
    ${hasRoomForNames ? range(made).map((offset) => named(first + offset)) : isResting ? nothing : named(step)}`}</svg>`;
}
