// Where the monster's parts are. It faces left, with its body at the origin and the ground 46 below.
//
// Each part has a place of its own, so none changes its size when others come or go. Places are
// filled in an order that puts each next to the one before, so one blow can take the last few.

import { clamp, mix, range } from "../figure/motion.js";

/**
 * @typedef {import("./parts.js").Kind} Kind
 * @typedef {{angle: number, length: number, size: number, x: number, y: number}} Pose where a part is rooted and reaches
 * @typedef {[number, number]} Point
 * @typedef {[Point, Point, Point, Point]} Curve a cubic Bézier
 */

/** Heads and tails beyond this many are small, and stand in a crowd behind. */
export const MOST_IN_FULL = 12;
const LARGEST_CROWD = 160;

/** The angle of each place, and how far it reaches. */
const FANS = {
  heads: {
    angles: [-88, -119, -150, -137, -112, -87, -56, -66, -112, -156, -181, -163],
    lengths: [108, 108, 108, 148, 148, 148, 112, 66, 64, 62, 112, 150],
  },
  tails: {
    angles: [-10, -29, -48, -66, -56, -38, -19, 0, 4, -20, -39, -57],
    lengths: [116, 116, 116, 112, 76, 76, 78, 80, 124, 140, 148, 146],
  },
  wings: {
    angles: [-88, -64, -42, -108, -98, -76, -52, -30, -20, -118, -84, -58],
    lengths: [88, 88, 84, 84, 66, 66, 66, 66, 80, 70, 48, 48],
  },
};
const LEGS = [-16, 24, 46, -40, 4, 58, 35, -28, 14, -6, -50, 66];
/** A crowd stands in rings. Each is filled the other way from the one before. */
const CROWDS = {
  heads: { angles: [-40, -170], each: 13, rings: [178, 192, 132, 160, 90, 185, 145, 168, 115, 198, 102, 152] },
  tails: { angles: [-88, 4], each: 11, rings: [128, 96, 118, 60, 108, 86, 132, 70, 120, 48, 102, 124, 78, 112] },
};

/**
 * How many of them are in the picture.
 * @param {Kind} kind
 * @param {number} count
 */
export const drawn = (kind, count) => Math.min(count, kind in CROWDS ? LARGEST_CROWD : MOST_IN_FULL);

/**
 * @param {"heads" | "tails"} kind
 * @param {number} index
 */
function inCrowd(kind, index) {
  const { angles, each, rings } = CROWDS[kind];
  const [ring, place] = [Math.floor(index / each), index % each];
  const across = ((ring % 2 ? each - 1 - place : place) + ((ring * 0.618) % 1)) / each;
  const angle = mix(angles[0] ?? 0, angles[1] ?? 0, across);
  // The rings of heads are flattened, to stay in the picture.
  const flattening = kind === "heads" ? 0.1 * Math.sin((angle * Math.PI) / 180) ** 2 : 0;
  return { angle, length: (rings[ring] ?? 0) * (1 - flattening) };
}

/**
 * @param {Kind} kind
 * @param {number} index
 * @returns {Pose}
 */
export function pose(kind, index) {
  if (kind === "legs") return { angle: 90, length: 30, size: index < 4 ? 1 : 0.75, x: LEGS[index] ?? 0, y: 24 };
  const { angles, lengths } = FANS[kind];
  const { angle, length } =
    index >= MOST_IN_FULL && kind !== "wings"
      ? inCrowd(kind, index - MOST_IN_FULL)
      : { angle: angles[index] ?? 0, length: lengths[index] ?? 0 };
  const size = index < 3 ? 1 : index < 7 ? 0.86 : 0.76;
  if (kind === "heads") return { angle, length, size, x: -30 + (angle + 113) * 0.3, y: -8 - (angle + 113) * 0.11 };
  if (kind === "tails") return { angle, length, size, x: 44, y: 14 + (angle + 27) * 0.22 };
  return { angle, length, size, x: 14 + (angle + 76) * 0.36, y: -26 };
}

/** @param {Pose} pose */
export function tipOf({ angle, length, x, y }) {
  const turn = (angle * Math.PI) / 180;
  return /** @type {Point} */ ([x + length * Math.cos(turn), y + length * Math.sin(turn)]);
}

/** @type {(curve: Curve, t: number) => Point} */
export function along([a, b, c, d], t) {
  const on = (/** @type {0 | 1} */ axis) =>
    (1 - t) ** 3 * a[axis] + 3 * t * (1 - t) * ((1 - t) * b[axis] + t * c[axis]) + t ** 3 * d[axis];
  return [on(0), on(1)];
}

/**
 * A step of length 1, at right angles to a curve.
 * @type {(curve: Curve, t: number) => Point}
 */
export function across(curve, t) {
  const [[fromX, fromY], [toX, toY]] = [along(curve, t - 0.01), along(curve, t + 0.01)];
  const length = Math.hypot(toX - fromX, toY - fromY) || 1;
  return [(fromY - toY) / length, (toX - fromX) / length];
}

/**
 * The line down the middle of a part.
 * @param {Kind} kind
 * @param {Pose} pose
 * @returns {Curve}
 */
export function curveOf(kind, pose) {
  /** @type {[Point, Point]} */
  const [root, tip] = [[pose.x, pose.y], tipOf(pose)];
  const [x, y] = tip;
  if (kind === "heads") return [root, [mix(pose.x, x, 0.55) - 10, pose.y - 14], [x + 38, y + 16], [x + 4, y]];
  if (kind === "tails") return [root, [mix(pose.x, x, 0.6), pose.y + 16], [mix(pose.x, x, 0.75), y + 30], tip];
  return [root, root, tip, tip];
}

/**
 * Points of a part, from where it leaves the body to its very end. A blow at one cuts it `at` that share of its curve.
 * @param {Kind} kind
 * @param {number} index
 * @returns {{point: Point, at: number}[]}
 */
export function spineOf(kind, index) {
  const place = pose(kind, index);
  const [curve, [x, y]] = [curveOf(kind, place), tipOf(place)];
  const shares = range(17).map((step) => 0.36 + step / 25);
  const stem = shares.map((share) => ({ point: along(curve, share), at: clamp(share, 0.4, 0.76) }));
  const snout = range(kind === "heads" ? 6 : 0).map((step) => /** @type {Point} */ ([x - 6 * step * place.size, y]));
  return [...stem, ...snout.map((point) => ({ point, at: 0.76 }))];
}

/**
 * The middle of a head, or the end of any other part.
 * @type {(kind: Kind, index: number) => Point}
 */
export function middleOf(kind, index) {
  const place = pose(kind, index);
  const [x, y] = tipOf(place);
  if (kind === "heads") return [x - 9 * place.size, y - 3];
  return kind === "tails" ? [x + 2, y - 3] : along(curveOf(kind, place), 0.6);
}
