// The monster. It faces left, with its body at the origin and the ground 46 below.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { hump, mix, phase, pop, range } from "../figure/motion.js";
import { KINDS } from "./parts.js";

/**
 * @typedef {import("./parts.js").Parts} Parts
 * @typedef {import("./parts.js").Kind} Kind
 * @typedef {"glaring" | "flinching" | "smug"} Mood
 * @typedef {{angle: number, length: number, size: number, x: number, y: number}} Pose where a part is rooted and reaches
 * @typedef {[number, number]} Point
 */

/** Past this many of a part, a few and a count stand for them all. */
export const MOST_DRAWN = 12;
const FEW = 7;
const SKINS = ["#46b083", "#37996f"];

const drawn = (/** @type {number} */ count) => (count > MOST_DRAWN ? FEW : count);

/**
 * Parts fan out. When they are crowded, every other one is longer, and all are smaller.
 * @param {Kind} kind
 * @param {number} index
 * @param {number} count
 * @returns {Pose}
 */
function pose(kind, index, count) {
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
function tipOf({ angle, length, x, y }) {
  const turn = (angle * Math.PI) / 180;
  return /** @type {Point} */ ([x + length * Math.cos(turn), y + length * Math.sin(turn)]);
}

/**
 * The outline of a curve that tapers.
 * @param {[Point, Point, Point, Point]} curve a cubic Bézier
 * @param {number} rootWidth
 * @param {number} tipWidth
 */
function tapered([a, b, c, d], rootWidth, tipWidth) {
  const at = (/** @type {number} */ t, /** @type {0 | 1} */ axis) =>
    (1 - t) ** 3 * a[axis] + 3 * t * (1 - t) * ((1 - t) * b[axis] + t * c[axis]) + t ** 3 * d[axis];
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

/** @type {Record<Kind, (pose: Pose, skin: string, mood: Mood) => unknown>} */
const PARTS = {
  heads(pose, skin, mood) {
    const [x, y] = tipOf(pose);
    /** @type {[Point, Point, Point, Point]} */
    const neck = [
      [pose.x, pose.y],
      [mix(pose.x, x, 0.55) - 10, pose.y - 14],
      [x + 38, y + 16],
      [x + 4, y],
    ];
    return svg`<path class="inked" fill=${skin} d=${tapered(neck, 32 * pose.size, 19 * pose.size)} />
      <path class="scales" stroke-width=${5 * pose.size} d="M${neck[0]}C${neck.slice(1).join(" ")}" />
      <g transform="translate(${x} ${y}) scale(${pose.size * 1.08}) rotate(${(pose.angle + 113) / 5 - 6})">
        <path class="inked" fill="#f7dd9b" d="M-3-17q2-13 14-17-3 9-2 19zM8-12q8-9 20-9-7 6-11 16z" />
        <path class="inked" fill=${skin} d="M18 1C18-24-14-25-21-10q-6 0-11-3c-12-2-14 16-8 24 8 11 58 14 58-10z" />
        <ellipse class="ink" cx="-34" cy="-5" rx="2" ry="2.6" />${FACES[mood]}
      </g>`;
  },
  tails(pose, skin) {
    const [x, y] = tipOf(pose);
    /** @type {[Point, Point, Point, Point]} */
    const curve = [
      [pose.x, pose.y],
      [mix(pose.x, x, 0.6), pose.y + 16],
      [mix(pose.x, x, 0.75), y + 30],
      [x, y],
    ];
    const heading = (Math.atan2(-30, (x - pose.x) / 4) * 180) / Math.PI;
    return svg`<path class="inked" fill=${skin} d=${tapered(curve, 27 * pose.size, 5)} />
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

/**
 * @param {Point} center
 * @param {number} time from 0 to 1
 * @param {number} size
 */
function puff([x, y], time, size) {
  const cloud = (/** @type {number} */ index) => {
    const [turn, reach] = [index * 0.9, size * (0.3 + 0.9 * time)];
    return svg`<circle cx=${x + reach * Math.cos(turn)} cy=${y + reach * Math.sin(turn)} r=${size * hump(time) * (index % 2 ? 0.5 : 0.7)} />`;
  };
  return time > 0 && time < 1 ? svg`<g class="puff">${range(7).map(cloud)}</g>` : nothing;
}

/**
 * @typedef {object} Swing
 * @property {Parts} before
 * @property {Parts} left after the cut, before the regrowth
 * @property {Parts} after
 * @property {number} time the sword strikes until 0.3, parts fall until 0.6, and the rest is regrowth
 */

/**
 * @param {Kind} kind
 * @param {Swing} swing
 */
function counts(kind, swing) {
  const [before = 0, left = 0, after = 0] = [swing.before[kind], swing.left[kind], swing.after[kind]];
  const [had, has] = [drawn(before), drawn(after)];
  // In a crowd, a few falling and a few sprouting stand for all that do.
  const inCrowd = Math.min(left, had - Math.min(3, before - left), has - Math.min(3, after - left));
  return { had, has, kept: Math.max(0, Math.max(before, after) > MOST_DRAWN ? inCrowd : left) };
}

/**
 * @param {Kind} kind
 * @param {Swing} swing
 * @param {Mood} mood
 */
function limbs(kind, swing, mood) {
  const { had, has, kept } = counts(kind, swing);
  const [falling, growing] = [phase(swing.time, 0.22, 0.6), phase(swing.time, 0.55, 1)];
  const draw = (/** @type {Pose} */ pose, /** @type {number} */ index) =>
    guard(
      [...Object.values(pose), index, kind === "heads" && mood],
      () => svg`<g data-part=${kind}>${PARTS[kind](pose, SKINS[index % 2] ?? "", mood)}</g>`,
    );
  const standing = range(has).map((index) => {
    const to = pose(kind, index, has);
    const from = pose(kind, index, had);
    if (index < kept) {
      const between = (/** @type {keyof Pose} */ key) => mix(from[key], to[key], growing);
      return draw(
        { angle: between("angle"), length: between("length"), size: between("size"), x: between("x"), y: between("y") },
        index,
      );
    }
    return growing > 0
      ? svg`<g transform="translate(${to.x} ${to.y}) scale(${pop(growing)}) translate(${-to.x} ${-to.y})">${draw(to, index)}</g>`
      : nothing;
  });
  const cut = range(swing.time < 0.75 ? had - kept : 0).map((offset) => {
    const from = pose(kind, kept + offset, had);
    const [x, y] = tipOf(from);
    return svg`<g opacity=${1 - falling ** 2} transform="translate(0 ${34 * falling ** 2}) rotate(${(kind === "heads" ? -22 : 22) * falling} ${from.x} ${from.y})">
      ${draw(from, kept + offset)}</g>${puff([x, y + 20 * falling], phase(swing.time, 0.25, 0.75), 24)}`;
  });
  // Long ones go behind short ones.
  return [standing.filter((_, index) => index % 2), standing.filter((_, index) => index % 2 === 0), cut];
}

/**
 * Where the sword should strike.
 * @param {Swing} swing
 * @returns {Point[]}
 */
export function targets(swing) {
  return KINDS.flatMap((kind) => {
    const { had, kept } = counts(kind, swing);
    const middle = pose(kind, (kept + had - 1) / 2, had);
    return had > kept ? [tipOf({ ...middle, length: kind === "legs" ? 8 : 72 })] : [];
  });
}

const BODY = svg`
  <path class="inked" fill="#f58a4b" d="M-4-37l12-14 7 16 15-9 2 17 17-4-3 17 15 3-10 14z" />
  <path class="inked" fill=${SKINS[0]} d="M-50 45C-78 36-66-38-6-39 40-40 70-6 67 24 66 42 54 46 40 46z" />
  <path class="inked" fill="#f7e6b0" d="M-50 45C-68 39-68 8-54-13-26-10-12 18-8 45.500z" />
  <path class="plates" d="M-59 2q16-3 30 4M-62 16q22-3 42 4M-60 31q24-3 47 3" />
  <g fill="#2f8a63"><ellipse cx="22" cy="-12" rx="8" ry="6" /><ellipse cx="42" cy="10" rx="6" ry="5" /><ellipse cx="19" cy="12" rx="4.5" ry="4" /></g>`;

/**
 * @param {Swing} swing
 * @param {Mood} mood once the swing is over
 */
export function monster(swing, mood) {
  const hurt = swing.time > 0.2 && swing.time < 0.7;
  const squash = 0.07 * hump(phase(swing.time, 0.2, 0.6));
  const part = (/** @type {Kind} */ kind) => limbs(kind, swing, hurt ? "flinching" : swing.time < 1 ? "glaring" : mood);
  return svg`<g transform="translate(0 46) scale(${1 + squash} ${1 - squash}) translate(0 -46)">
    ${part("wings")}${part("tails")}${part("heads")}${BODY}${part("legs")}</g>`;
}

/** @param {number} time */
export const vanishing = (time) => puff([0, 0], time, 62);

/**
 * @param {Parts} parts
 * @returns {Swing}
 */
export const atRest = (parts) => ({ before: parts, left: parts, after: parts, time: 1 });

/**
 * The same monster in a few strokes, light enough to draw hundreds of.
 * @param {Parts} parts
 */
export function sketch(parts) {
  const each = (/** @type {Kind} */ kind, /** @type {(root: Point, tip: Point) => string} */ path) => {
    const count = drawn(parts[kind] ?? 0);
    const poses = range(count).map((index) => pose(kind, index, count));
    return poses.map((one) => path([one.x, one.y], tipOf(one))).join("");
  };
  const limb = (/** @type {Point} */ root, /** @type {Point} */ tip) => `M${root}Q${tip[0] + 20} ${root[1]} ${tip}`;
  return svg`<g fill="none" stroke=${SKINS[1]}>
    <path stroke="#f2a65e" stroke-width="30" d=${each("wings", limb)} />
    <path stroke-width="15" d=${each("heads", limb) + each("tails", limb) + each("legs", (root) => `M${root}v34`)} />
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
export const flower = svg`<g transform="translate(0 46) scale(3)">${FLOWER}</g>`;
