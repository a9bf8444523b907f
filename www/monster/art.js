// The monster. It faces left, with its body at the origin and the ground 46 below.

import { html, nothing, svg } from "lit-html";
import { mix, range } from "../figure/motion.js";
import { total } from "./parts.js";

/**
 * @typedef {import("./parts.js").Parts} Parts
 * @typedef {import("./parts.js").Kind} Kind
 * @typedef {"glaring" | "flinching" | "smug"} Mood
 * @typedef {{angle: number, length: number, size: number, x: number, y: number}} Pose where a part is rooted and reaches
 * @typedef {[number, number]} Point
 */

/** Past this many of a part, a few are drawn in full, with the rest in a crowd behind them. */
export const MOST_DRAWN = 12;
const FEW = 7;
const LARGEST_CROWD = 160;
const SKINS = ["#46b083", "#37996f"];

export const drawn = (/** @type {number} */ count) => (count > MOST_DRAWN ? FEW : count);

/**
 * Parts fan out. When they are crowded, every other one is longer, and all are smaller.
 * @param {Kind} kind
 * @param {number} index
 * @param {number} count
 * @returns {Pose}
 */
export function pose(kind, index, count) {
  const spread = count > 1 ? index / (count - 1) - 0.5 : 0;
  const fan = (/** @type {number} */ each, /** @type {number} */ most) => spread * Math.min(most, each * (count - 1));
  const size = Math.min(1, 1.22 - count * 0.05);
  const tier = count > 4 ? (index % 2 ? 1.22 : 0.76) : 1;
  if (kind === "heads")
    return { angle: -113 + fan(31, 88), length: 120 * tier, size, x: -30 + spread * 26, y: -8 - spread * 10 };
  if (kind === "tails")
    return { angle: -27 - fan(19, 62), length: 122 * mix(1, tier, 0.5), size, x: 44, y: 14 - spread * 14 };
  if (kind === "wings")
    return { angle: -76 + fan(24, 56), length: 88 * mix(1, tier, 0.4), size, x: 14 + spread * 20, y: -26 };
  return { angle: 90, length: 30, size, x: 2 + fan(34, 98), y: 24 };
}

/** @param {Pose} pose */
export function tipOf({ angle, length, x, y }) {
  const turn = (angle * Math.PI) / 180;
  return /** @type {Point} */ ([x + length * Math.cos(turn), y + length * Math.sin(turn)]);
}

/** @typedef {[Point, Point, Point, Point]} Curve a cubic Bézier */

/** @type {(curve: Curve, t: number, axis: 0 | 1) => number} */
const along = ([a, b, c, d], t, axis) =>
  (1 - t) ** 3 * a[axis] + 3 * t * (1 - t) * ((1 - t) * b[axis] + t * c[axis]) + t ** 3 * d[axis];

/**
 * The line down the middle of a part.
 * @param {Kind} kind
 * @param {Pose} pose
 * @returns {Curve}
 */
function curveOf(kind, pose) {
  /** @type {[Point, Point]} */
  const [root, tip] = [[pose.x, pose.y], tipOf(pose)];
  const [x, y] = tip;
  if (kind === "heads") return [root, [mix(pose.x, x, 0.55) - 10, pose.y - 14], [x + 38, y + 16], [x + 4, y]];
  if (kind === "tails") return [root, [mix(pose.x, x, 0.6), pose.y + 16], [mix(pose.x, x, 0.75), y + 30], tip];
  return [root, root, tip, tip];
}

/**
 * Points along a part, from where it leaves the body to its very end.
 * @param {Kind} kind
 * @param {Pose} pose
 * @returns {Point[]}
 */
export function spineOf(kind, pose) {
  const [curve, [x, y]] = [curveOf(kind, pose), tipOf(pose)];
  /** @type {Point[]} */
  const stem = range(17).map((index) => [along(curve, 0.36 + index / 25, 0), along(curve, 0.36 + index / 25, 1)]);
  /** @type {Point[]} */
  const snout = range(kind === "heads" ? 6 : 0).map((index) => [x - 6 * index * pose.size, y]);
  return [...stem, ...snout];
}

/**
 * The outline of a curve that tapers.
 * @param {Curve} curve
 * @param {number} rootWidth
 * @param {number} tipWidth
 */
function tapered(curve, rootWidth, tipWidth) {
  const at = (/** @type {number} */ t, /** @type {0 | 1} */ axis) => along(curve, t, axis);
  const side = (/** @type {number} */ sign) =>
    range(15).map((index) => {
      const t = index / 14;
      const [dx, dy] = [at(t + 0.01, 0) - at(t - 0.01, 0), at(t + 0.01, 1) - at(t - 0.01, 1)];
      const reach = (sign * mix(rootWidth, tipWidth, t)) / 2 / (Math.hypot(dx, dy) || 1);
      return `${(at(t, 0) - dy * reach).toFixed(1)} ${(at(t, 1) + dx * reach).toFixed(1)}`;
    });
  return `M${[...side(1), ...side(-1).reverse()].join("L")}z`;
}

const FACES = {
  glaring: svg`<ellipse class="inked" fill="#fff8dc" cx="-9" cy="-7" rx="6.5" ry="7" /><ellipse class="ink" cx="-11" cy="-6" rx="2.4" ry="3.8" />
    <path class="brow" d="M-18-11l15-6" /><path class="inked" fill="#fff" d="M-32 9l3 7 3.5-7zM-20 9l3 7 3.5-7.500z" /><path class="inked" fill="none" d="M-39 8q22 4 37-3" />`,
  flinching: svg`<path class="brow" d="M-4-13l-10 6 10 4" /><path class="inked" fill="#7a2b3a" d="M-39 7q18-3 33 1-8 12-29 8z" /><path fill="#fff" d="M-31 7l3 5 3-5.500z" />`,
  smug: svg`<path class="brow" d="M-16-6q6-8 12 0" /><path class="inked" fill="#fff" d="M-39 6q22 4 39-5-4 17-35 13z" /><path class="inked" d="M-26 8v6M-14 7v5" />`,
};

/**
 * A head without its neck.
 * @param {Pose} pose
 * @param {string} skin
 * @param {Mood} mood
 */
function head(pose, skin, mood) {
  return svg`<g transform="translate(${tipOf(pose)}) scale(${pose.size * 1.08}) rotate(${(pose.angle + 113) / 5 - 6})">
    <path class="inked" fill="#f7dd9b" d="M-3-17q2-13 14-17-3 9-2 19zM8-12q8-9 20-9-7 6-11 16z" />
    <path class="inked" fill=${skin} d="M18 1C18-24-14-25-21-10q-6 0-11-3c-12-2-14 16-8 24 8 11 58 14 58-10z" />
    <ellipse class="ink" cx="-34" cy="-5" rx="2" ry="2.6" />${FACES[mood]}
  </g>`;
}

/** @type {Record<Kind, (pose: Pose, skin: string, mood: Mood) => unknown>} */
const PARTS = {
  heads(pose, skin, mood) {
    const neck = curveOf("heads", pose);
    return svg`<path class="inked" fill=${skin} d=${tapered(neck, 32 * pose.size, 19 * pose.size)} />
      <path class="scales" stroke-width=${5 * pose.size} d="M${neck[0]}C${neck.slice(1).join(" ")}" />
      ${head(pose, skin, mood)}`;
  },
  tails(pose, skin) {
    const [x, y] = tipOf(pose);
    const heading = (Math.atan2(-30, (x - pose.x) / 4) * 180) / Math.PI;
    return svg`<path class="inked" fill=${skin} d=${tapered(curveOf("tails", pose), 27 * pose.size, 5)} />
      <path class="inked" fill="#f58a4b" transform="translate(${x} ${y}) rotate(${heading}) scale(${pose.size})" d="M-2 0l-5-11Q12-9 21 0 12 9-7 11z" />`;
  },
  wings: ({
    x,
    y,
    angle,
    length,
  }) => svg`<g transform="translate(${x} ${y}) rotate(${angle + 66}) scale(${length / 96})">
    <path class="inked" fill="#f2a65e" d="M-6 6Q-8-50 14-86q44 2 68 32-20-4-24 14-16-4-21 14Q20-22 18 6z" />
    <path class="inked" fill="none" d="M14-86Q44-68 58-40M14-86Q32-56 37-26" /></g>`,
  legs: ({ x, y, size }, skin) => svg`<g transform="translate(${x} ${y}) scale(${size} 1)">
    <path class="inked" fill=${skin} d="M-11 0c0-16 24-16 23 2l-3 22h-24q-3-8 6-10z" /><path class="inked" fill="#fff" d="M-19 24l5-6 2 6zM-10 24l4-6 2 6z" /></g>`,
};

const skinOf = (/** @type {number} */ index) => SKINS[index % 2] ?? "";

/** @type {(kind: Kind, index: number, count: number, mood: Mood) => unknown} */
export const limb = (kind, index, count, mood) => PARTS[kind](pose(kind, index, count), skinOf(index), mood);

/** @type {(index: number, count: number) => unknown} */
export const flinch = (index, count) => head(pose("heads", index, count), skinOf(index), "flinching");

/** A head and a tail by themselves, about the origin and some 60 across. */
export const TOKENS = {
  heads: svg`<g transform="translate(12 4)">${head({ angle: -83, length: 0, size: 0.85, x: 0, y: 0 }, skinOf(0), "glaring")}</g>`,
  tails: svg`<path class="inked" fill=${skinOf(0)} d="M-24 24Q4 16 4-6l7 2Q14 22-16 30z" />
    <path class="inked" fill="#f58a4b" d="M7-3l-13-2Q2-22 16-28q8 14 4 30z" />`,
};

/** The order to draw parts in: long ones go behind short ones. @param {number} count */
export const backToFront = (count) => range(count).sort((a, b) => (b % 2) - (a % 2));

const CROWDS = {
  heads: { root: "-20 -10", angles: [-172, -22], tip: "m9 0c0-12-15-12-18-5l-6-1c-6 0-6 8-3 12 4 5 27 6 27-6z" },
  tails: { root: "44 10", angles: [-78, 6], tip: "m-7 5l1-13q9-2 15-1-1 8-5 15z" },
};

/**
 * All the heads or tails that are not drawn in full, packed like the seeds of a sunflower.
 * @param {Kind} kind
 * @param {number} count
 * @param {[number, number]} slice of the fan, from 0 to 1
 */
export function crowd(kind, count, [from, to] = [0, 1]) {
  if (count <= MOST_DRAWN || (kind !== "heads" && kind !== "tails")) return nothing;
  const { root, angles, tip } = CROWDS[kind];
  const [x = 0, y = 0] = root.split(" ").map(Number);
  const size = Math.min(count, LARGEST_CROWD) - FEW;
  const [nearest, furthest] = kind === "heads" ? [105, 184] : [85, 148];
  const tips = range(size).flatMap((index) => {
    const across = (index * 0.618) % 1;
    if (across < from || across >= to) return [];
    const length = Math.sqrt(mix(furthest ** 2, nearest ** 2, index / size));
    const angle = mix(angles[0] ?? 0, angles[1] ?? 0, across);
    return tipOf({ angle, length, x, y, size: 1 }).map(Math.round).join(" ");
  });
  const each = (/** @type {string} */ shape) => tips.map((tip) => `M${tip}${shape}`).join("");
  const stems = each(`Q${x} ${y - 50} ${root}`);
  return svg`<g data-crowd=${size} fill="none">
    <path stroke="#2a2440" stroke-width="8" d=${stems} /><path stroke="#2c7d5b" stroke-width="5.5" d=${stems} />
    <path stroke="#2a2440" stroke-width="1.5" fill=${kind === "heads" ? "#5cc497" : "#f58a4b"} d=${each(tip)} />
    ${
      kind === "heads"
        ? svg`<path stroke="#fff8dc" stroke-width="6.5" d=${each("m-3-3h0")} />
          <path stroke="#2a2440" stroke-width="3" d=${each("m-4-3h0")} /><path stroke="#2a2440" d=${each("m-17 4q9 2 16-1")} />`
        : nothing
    }</g>`;
}

export const BODY = svg`
  <path class="inked" fill="#f58a4b" d="M-4-37l12-14 7 16 15-9 2 17 17-4-3 17 15 3-10 14z" />
  <path class="inked" fill=${SKINS[0]} d="M-50 45C-78 36-66-38-6-39 40-40 70-6 67 24 66 42 54 46 40 46z" />
  <path class="inked" fill="#f7e6b0" d="M-50 45C-68 39-68 8-54-13-26-10-12 18-8 45.500z" />
  <path class="plates" d="M-59 2q16-3 30 4M-62 16q22-3 42 4M-60 31q24-3 47 3" />
  <g fill="#2f8a63"><ellipse cx="22" cy="-12" rx="8" ry="6" /><ellipse cx="42" cy="10" rx="6" ry="5" /><ellipse cx="19" cy="12" rx="4.5" ry="4" /></g>`;

/**
 * @param {Parts} parts
 * @param {Mood} mood
 */
export function monster(parts, mood) {
  const all = (/** @type {Kind} */ kind) => {
    const count = drawn(parts[kind] ?? 0);
    return [crowd(kind, parts[kind] ?? 0), backToFront(count).map((index) => limb(kind, index, count, mood))];
  };
  return svg`${all("wings")}${all("tails")}${all("heads")}${BODY}${all("legs")}`;
}

/**
 * The same monster in a few strokes, light enough to draw hundreds of.
 * @param {Parts} parts
 */
function sketch(parts) {
  const each = (/** @type {Kind} */ kind, /** @type {(root: Point, tip: Point) => string} */ path) => {
    const count = drawn(parts[kind] ?? 0);
    const poses = range(count).map((index) => pose(kind, index, count));
    return poses.map((one) => path([one.x, one.y], tipOf(one))).join("");
  };
  const line = (/** @type {Point} */ root, /** @type {Point} */ tip) => `M${root}Q${tip[0] + 20} ${root[1]} ${tip}`;
  return svg`<g fill="none" stroke=${SKINS[1]}>
    <path stroke="#f2a65e" stroke-width="30" d=${each("wings", line)} />
    <path stroke-width="15" d=${each("heads", line) + each("tails", line) + each("legs", (root) => `M${root}v34`)} />
    <path stroke="#f58a4b" stroke-width="30" d=${each("tails", (_, tip) => `M${tip}h1`)} />
    <path stroke=${SKINS[0]} stroke-width="40" d="${each("heads", (_, tip) => `M${tip}h-16`)}M-22-12h44l18 34h-80z" />
    <path stroke="#2a2440" stroke-width="11" d=${each("heads", (_, [x, y]) => `M${x - 8} ${y - 4}h0`)} /></g>`;
}

export const FLOWER = svg`<path class="stem" d="M0 0q-4-16 0-32M-1-10q10-2 13-11-11 0-13 11" />
  <path class="inked" fill="#ff9db0" d="M0-52c8-8 17 3 10 9 11 3 5 17-4 13 0 10-15 9-13-1-11 2-13-12-3-13-6-8 5-15 10-8z" /><circle class="inked" fill="#f7cb2e" cy="-39" r="5" />`;

/**
 * A likeness with no field around it.
 * @param {unknown} drawing
 */
export const portrait = (drawing) =>
  html`<svg class="portrait" viewBox="-185 -185 375 237" aria-hidden="true">${drawing}</svg>`;

/** What is left where a monster stood. */
const flower = svg`<g transform="translate(0 46) scale(4)">${FLOWER}</g>`;

/** @param {Parts} parts */
export const sketchOrFlower = (parts) => (total(parts) ? sketch(parts) : flower);

/**
 * @param {Parts} monster
 * @param {[number, number]} place
 * @param {number} width
 * @param {(monster: Parts) => unknown} likeness
 */
export const littleMonster = (monster, [x, y], width, likeness = sketchOrFlower) =>
  svg`<g transform="translate(${x} ${y + width / 6}) scale(${width / 340})">${likeness(monster)}</g>`;
