// One round of a recorded search, drawn as a tree on its side, as far as the search has got.

import { stratify, tree } from "d3-hierarchy";
import { html, nothing, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { clamp, range } from "../figure/motion.js";

/**
 * @typedef {ReturnType<typeof outlined>} Trace
 * @typedef {{first: number, last: number}} Round visits, both included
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
  across: (/** @type {number} */ depth) => SIDE + (depth * (width - 2 * SIDE)) / Math.max(1, depths),
  ticks: range(depths + 1).filter((depth) => depth % Math.ceil(depths / 12 || 1) === 0),
});

/**
 * Adds what every frame needs to know of a trace.
 * @param {import("../figure/core.js").Trace} trace
 */
export function outlined(trace) {
  const { visits } = trace;
  const roots = visits.flatMap(({ depth }, index) => (depth === 0 ? [index] : []));
  const rounds = roots.map((first, index) => ({ first, last: (roots[index + 1] ?? visits.length) - 1 }));
  const deepest = visits.reduce((most, { depth }) => Math.max(most, depth), 0);
  // The axis runs on past the deepest node, so that it does not give the answer away.
  return { ...trace, rounds, deepest, axis: Math.ceil((deepest + 1) / 5) * 5 };
}

/**
 * The visits from the root to this one.
 * @param {Trace} trace
 * @param {number} index
 */
export function ancestry({ visits }, index) {
  const path = [index];
  for (let visit = visits[index]; visit?.depth; visit = visits[visit.parent]) path.unshift(visit.parent);
  return path;
}

/**
 * @param {Trace} trace
 * @param {Round} round
 * @param {{width: number, height: number, depths: number}} room
 */
export function layOut({ visits }, { first, last }, { width, height, depths }) {
  const indices = range(last - first + 1).map((offset) => first + offset);
  const root = /** @type {import("d3-hierarchy").StratifyOperator<number>} */ (stratify())
    .id((index) => `${index}`)
    .parentId((index) => (index === first ? null : `${visits[index]?.parent}`))(indices);
  const { across, ticks } = depthAxis(width, depths);
  /** @type {Map<number, [number, number]>} */
  const points = new Map();
  /** @type {import("d3-hierarchy").TreeLayout<number>} */ (tree())
    .size([height - TOP - BOTTOM, 1])
    .separation(() => 1)(root)
    .each(({ data, depth, x }) => points.set(data, [Math.round(across(depth)), Math.round((TOP + x) * 10) / 10]));
  const at = (/** @type {number} */ index) => points.get(index) ?? [0, 0];
  /** A gentle curve from a node's parent to the node. */
  const edge = (/** @type {number} */ index) => {
    const [[x, y], [toX, toY]] = [at(visits[index]?.parent ?? index), at(index)];
    return `M${x} ${y}C${(x + toX) / 2} ${y} ${(x + toX) / 2} ${toY} ${toX} ${toY}`;
  };
  const crowds = range(depths + 1).fill(0);
  for (const { depth } of root) crowds[depth] = (crowds[depth] ?? 0) + 1;
  return { crowds, first, count: indices.length, width, height, ticks, across, at, edge };
}

/**
 * @param {Trace} trace
 * @param {ReturnType<typeof layOut>} layout
 * @param {number[]} indices
 */
function twigs({ visits }, { at, edge, count, crowds }, indices) {
  const entered = indices.filter((index) => !visits[index]?.repeat);
  const repeats = indices.filter((index) => visits[index]?.repeat);
  const buds = count < 400 ? entered.map((index) => `M${at(index)}h0`).join("") : "";
  // Crowded levels get finer lines, or they would merge into a block.
  const byCrowding = Map.groupBy(entered, (index) =>
    clamp(Math.round(1000 / (crowds[visits[index]?.depth ?? 0] ?? 1)) / 10, 0.1, 1.5),
  );
  return svg`${[...byCrowding].map(([width, some]) => svg`<path class="twigs" stroke-width=${width} d=${some.map(edge).join("")} />`)}
    <path class="repeats" d=${repeats.map(edge).join("")} />
    <path class="stops" d=${repeats.map((index) => `M${at(index)}m-2-2l4 4m0-4l-4 4`).join("")} />
    <path class="buds" stroke-width=${count < 40 ? 8 : count < 200 ? 4.5 : 2.5} d=${buds} />`;
}

/**
 * @param {Trace} trace
 * @param {ReturnType<typeof layOut>} layout
 * @param {object} view
 * @param {number} view.step the last visit made
 * @param {(index: number) => string} view.nameOf
 * @param {number[]} view.path the moves of the reader's fight
 * @param {string} view.label
 * @param {{depth: number, label: string}} [view.limit]
 * @param {boolean} [view.isResting] no path is lit
 */
export function treePicture(trace, layout, { step, nameOf, path, label, limit, isResting }) {
  const { first, count, width, height, ticks, across, at, edge } = layout;
  const made = step - first + 1;
  const bundles = range(Math.ceil(made / BUNDLE)).map((bundle) => {
    const size = Math.min(BUNDLE, made - bundle * BUNDLE);
    return guard([layout, size], () =>
      twigs(
        trace,
        layout,
        range(size).map((offset) => first + bundle * BUNDLE + offset),
      ),
    );
  });
  const mine = [];
  for (let [index, parent] = [first + 1, first]; index <= step && mine.length < path.length; index++) {
    if (trace.visits[index]?.parent !== parent || trace.visits[index]?.by !== path[mine.length]) continue;
    mine.push(edge(index));
    parent = index;
  }
  const named = (/** @type {number} */ index) => {
    const [x, y] = at(index);
    return svg`<text class="halo" x=${clamp(x, 4 * nameOf(index).length, width - 4 * nameOf(index).length)} y=${y - 8} font-size="12" font-weight=${index === step ? 700 : 400}>${nameOf(index)}</text>`;
  };
  const hasRoomForNames = count < 14 && across(1) - across(0) > 28;
  const [x, y] = at(step);
  return html`<svg class="walk" width=${width} viewBox="0 0 ${width} ${height}" role="img" aria-label=${label}>${svg`
    ${guard([layout], () => ticks.map((depth) => svg`<path class="grid" d="M${across(depth)} ${TOP}V${height - 20}" /><text x=${across(depth)} y=${height - 4} font-size="12">${depth}</text>`))}
    ${
      limit &&
      svg`<g class="limit" transform="translate(${across(limit.depth) + 9})"><path d="M0 18V${height - 20}" />
        <text x=${across(limit.depth) > width - 60 ? -22 : 0} y="12" font-size="13" font-weight="700">${limit.label}</text></g>`
    }
    ${bundles}
    ${isResting ? nothing : svg`<path class="current" d=${ancestry(trace, step).slice(1).map(edge).join("")} /><circle class="tip" cx=${x} cy=${y} r="6" />`}
    <path class="mine" d=${mine.join("")} />
    ${hasRoomForNames ? range(made).map((offset) => named(first + offset)) : isResting ? nothing : named(step)}`}</svg>`;
}
