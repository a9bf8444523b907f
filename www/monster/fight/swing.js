// One swing, as the pictures see it: when things happen, and which parts they happen to.

import { clamp, range } from "../../figure/motion.js";
import { happening, layersOf } from "../../figure/sprites.js";
import { along, curveOf, drawn, MOST_IN_FULL, pose, tipOf } from "../anatomy.js";

/**
 * @typedef {import("../parts.js").Kind} Kind
 * @typedef {import("../../../build/solver/core.js").FightView} FightView
 * @typedef {{kind: Kind, index: number, at: number}} Limb and the share of its length at which it is cut
 * @typedef {ReturnType<typeof swingTo>} Swing
 */

export const SWING_SECONDS = 1.7;
/** As shares of a swing, which is over at 1. What follows may run on into the pause before the next. */
export const BEATS = {
  leap: 0.13,
  strike: 0.32,
  hit: 0.39,
  fall: 0.46,
  fallen: 0.66,
  regrow: 0.77,
  told: 0.88,
  lingered: 1.2,
  toppled: 1.15,
  end: 1.6,
};
const STILLS = [0.12, 0.42, 0.7, 1, 1.3];
const USUAL_CUT = { heads: 0.64, tails: 0.52, wings: 0.4, legs: 0.5 };
/** In a crowd too large to draw, at least this many fall or sprout, if so many do. */
const FEW = 6;

/** @type {import("../../figure/sprites.js").Box} */
export const FIELD_BOX = [-260, -204, 452, 276];
export const { sprite, group } = layersOf(FIELD_BOX);

/**
 * The swing that brings a fight to one of its beats.
 * @param {Pick<FightView, "beats" | "rules">} fight
 * @param {number} step
 * @param {{seconds?: number, cue?: unknown, aimed?: Limb[]}} [options] `aimed` has the very parts that the reader cut
 */
export function swingTo({ beats, rules }, step, { seconds = SWING_SECONDS, cue = step, aimed } = {}) {
  const { monster: after, left } = /** @type {(typeof beats)[number]} */ (beats[step]);
  const timing = { cue: step ? cue : undefined, seconds: seconds * BEATS.end, length: BEATS.end, stills: STILLS };
  return { ...happening(timing), kinds: rules.kinds, before: beats[step - 1]?.monster ?? after, left, after, aimed };
}

/**
 * How many tokens or parts stay put, when a picture has room for only some.
 * @param {Swing} swing
 * @param {Kind} kind
 * @param {(count: number) => number} shown
 */
export function keptOf(swing, kind, shown) {
  const [before = 0, left = 0, after = 0] = [swing.before[kind], swing.left[kind], swing.after[kind]];
  const keptFrom = (/** @type {number} */ count) => {
    const share = Math.round(shown(count) * (1 - left / count)) || 0;
    return shown(count) - Math.max(Math.min(FEW, count - left), share);
  };
  const isAllShown = shown(before) === before && shown(after) === after;
  return isAllShown ? left : clamp(Math.min(keptFrom(before), keptFrom(after)), 0, left);
}

/**
 * What becomes of the places of one kind of part.
 * @param {Swing} swing
 * @param {Kind} kind
 */
export function fatesOf(swing, kind) {
  const shown = (/** @type {number} */ count) => drawn(kind, count);
  const [had, has, kept] = [shown(swing.before[kind] ?? 0), shown(swing.after[kind] ?? 0), keptOf(swing, kind, shown)];
  const isCut = (swing.before[kind] ?? 0) > (swing.left[kind] ?? 0);
  const last = range(isCut ? had - kept : 0).map((offset) => ({ kind, index: kept + offset, at: USUAL_CUT[kind] }));
  const aimed = swing.aimed?.filter((limb) => limb.kind === kind);
  const fallen = aimed?.length === last.length ? aimed : last;
  const survivors = range(isCut ? had : kept).filter((index) => !fallen.some((limb) => limb.index === index));
  const gaps = range(has).filter((index) => !survivors.includes(index));
  const displaced = survivors.filter((index) => index >= has);
  return {
    fallen,
    still: survivors.filter((index) => index < has),
    shuffling: displaced.map((from, order) => ({ from, to: gaps[order] ?? 0 })),
    sprouting: gaps.slice(displaced.length),
  };
}

/** @param {Limb} limb */
export const cutPoint = ({ kind, index, at }) =>
  index < MOST_IN_FULL ? along(curveOf(kind, pose(kind, index)), at) : tipOf(pose(kind, index));

/** @type {(points: import("../anatomy.js").Point[]) => import("../anatomy.js").Point} */
export function centerOf(points) {
  const mean = (/** @type {0 | 1} */ axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}
