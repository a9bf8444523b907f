// One round of a recorded search: as far as the search has got, or all of it, a level at a time.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { clamp, phase, range } from "../../figure/motion.js";
import { layersOf } from "../../figure/sprites.js";
import { branchTo, drawnBranches, drawnNodes } from "./picture.js";
import { ancestry, layOut, nameOf, TOP, twigOf } from "./recorded-layout.js";

/**
 * @typedef {import("./recorded-layout.js").Layout} Layout
 * @typedef {import("./picture.js").Likeness} Likeness
 * @typedef {{depth: number, label: string}} Limit
 */

/** Branches are drawn in bundles, so that a frame redraws only the last bundle. */
const BUNDLE = 32;

/** @type {(from: number, upTo: number) => number[]} */
const between = (from, upTo) => range(upTo - from).map((offset) => from + offset);

/**
 * @param {Layout} layout
 * @param {number[]} visits
 * @param {Likeness} [likeness]
 */
function drawn(layout, visits, likeness) {
  const twigs = visits.map((visit) => twigOf(layout, visit));
  return [drawnBranches(twigs, layout.thickness), drawnNodes(twigs, likeness)];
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
    const drawing = svg`${drawn(layout, visits)}
      <path class="route" d=${branchTo(twigOf(layout, route?.[depth] ?? first))} />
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

/** @param {Layout} layout */
const axis = ({ ticks, across, height }) =>
  ticks.map(
    (depth) => svg`<path class="grid" d="M${across(depth)} ${TOP}V${height - 20}" />
      <text x=${across(depth)} y=${height - 4} font-size="12">${depth}</text>`,
  );

/**
 * @param {Layout} layout
 * @param {Limit} limit
 */
function fence({ across, place, last, width, height }, { depth, label }) {
  const clearance = Math.max(9, (place(last).portrait?.size ?? 0) / 2 + 2);
  return svg`<g class="limit" transform="translate(${across(depth) + clearance})"><path d="M0 18V${height - 20}" />
    <text x=${across(depth) > width - 60 ? -22 : 0} y="12" font-size="13" font-weight="700">${label}</text></g>`;
}

/**
 * A name goes over a dot and under a monster, or beside it where there is another underneath.
 * @param {import("./recorded-layout.js").Visited} twig
 * @param {number} halfWidth of the name
 * @returns {[right: number, down: number]}
 */
function offsetOfName({ portrait, row }, halfWidth) {
  if (!portrait) return [0, -8];
  return row < 44 ? [portrait.size / 2 + 8 + halfWidth, 6] : [0, 0.3 * portrait.size + 11];
}

/**
 * @param {Layout} layout
 * @param {number} visit
 * @param {boolean} isLatest
 */
function named({ trace, place, width }, visit, isLatest) {
  const [twig, name] = [place(visit), nameOf(trace, visit)];
  const halfWidth = 4 * name.length;
  const [right, down] = offsetOfName(twig, halfWidth);
  return svg`<text class="halo" x=${clamp(twig.x + right, halfWidth, width - halfWidth)} y=${twig.y + down}
    font-size="12" font-weight=${isLatest ? 700 : 400}>${name}</text>`;
}

/**
 * The way from the root, with a ring at its end.
 * @param {Layout} layout
 * @param {number} visit
 */
function routeTo(layout, visit) {
  const branches = ancestry(layout.trace, visit).map((one) => branchTo(twigOf(layout, one)));
  const { x, y, size } = layout.place(visit);
  return svg`<path class="route" d="${branches.join("")}M${x - size / 2 - 3} ${y}a3 3 0 1 0 0-.1" />`;
}

/**
 * The visits up to `settled` are drawn once, and those from there to `step` on a layer above them.
 * @param {import("./recorded-layout.js").Trace} trace
 * @param {import("./recorded-layout.js").Room} room
 * @param {object} view
 * @param {import("./recorded-layout.js").Round} view.round
 * @param {number} view.step the last visit made
 * @param {number} [view.settled]
 * @param {string} view.label
 * @param {Limit} [view.limit]
 * @param {boolean} [view.isResting] no path is lit
 * @param {Likeness} [view.likeness]
 */
export function searchedTree(trace, room, view) {
  const { round, step, settled = step, label, limit, isResting, likeness } = view;
  const layout = layOut(trace, room, round);
  const { width, height, first, last, across } = layout;
  const fresh = clamp(settled + 1, first, step + 1);
  /** @type {(from: number, upTo: number, size: number) => unknown} */
  const bundles = (from, upTo, size) =>
    range(Math.ceil((upTo - from) / size)).map((bundle) => {
      const [start, end] = [from + bundle * size, Math.min(upTo, from + (bundle + 1) * size)];
      return guard([trace, width, start, end], () => drawn(layout, between(start, end), likeness));
    });
  const ground = () => [axis(layout), limit && fence(layout, limit), bundles(first, fresh, 8 * BUNDLE)];
  const hasRoomForNames = last - first < 13 && across(1) - across(0) > 40;
  const latest = isResting || settled < step ? [] : [step];
  const names = (hasRoomForNames ? between(first, step + 1) : latest).map((one) => named(layout, one, one === step));
  return html`<div class="walk layers" role="img" aria-label=${label}>
    <svg width=${width} viewBox="0 0 ${width} ${height}">${guard([trace, width, room.depths, first, fresh, limit?.label], ground)}</svg>
    <svg class="sprite" viewBox="0 0 ${width} ${height}" preserveAspectRatio="xMinYMin">
      ${bundles(fresh, step + 1, BUNDLE)}${isResting ? nothing : routeTo(layout, step)}${names}
    </svg>
  </div>`;
}
