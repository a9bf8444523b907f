// The monster's looks. anatomy.js says where its parts are.

import { html, nothing, svg } from "lit-html";
import { mix, range } from "../figure/motion.js";
import { across, along, curveOf, drawn, MOST_IN_FULL, pose, tipOf } from "./anatomy.js";
import { total } from "./parts.js";

/**
 * @typedef {import("./parts.js").Parts} Parts
 * @typedef {import("./parts.js").Kind} Kind
 * @typedef {"glaring" | "flinching" | "smug"} Mood
 * @typedef {import("./anatomy.js").Pose} Pose
 * @typedef {import("./anatomy.js").Point} Point
 * @typedef {import("./fight/swing.js").Limb} Limb
 */

const SKINS = ["#46b083", "#37996f"];
/** The width of a neck or a tail, at its root and at its end. Wings and legs are all of a piece. */
const STEMS = { heads: [30, 19], tails: [26, 5], wings: undefined, legs: undefined };

const skinOf = (/** @type {number} */ index) => SKINS[index % 2] ?? "";

/**
 * A stretch of a neck or a tail.
 * @param {Kind} kind
 * @param {number} index
 */
function stem(kind, index, from = 0, to = 1) {
  const [rootWidth, endWidth] = STEMS[kind] ?? [];
  if (!rootWidth || !endWidth) return nothing;
  const place = pose(kind, index);
  const curve = curveOf(kind, place);
  const beside = (/** @type {number} */ side) =>
    range(13).map((step) => {
      const share = mix(from, to, step / 12);
      const [[x, y], [outX, outY]] = [along(curve, share), across(curve, share)];
      const reach = (side * place.size * mix(rootWidth, endWidth, share)) / 2;
      return `${(x + outX * reach).toFixed(1)} ${(y + outY * reach).toFixed(1)}`;
    });
  const scales = svg`<path class="scales" stroke-width=${5 * place.size} d="M${beside(0).join("L")}" />`;
  return svg`<path class="inked" fill=${skinOf(index)} d="M${[...beside(1), ...beside(-1).reverse()].join("L")}z" />
    ${kind === "heads" ? scales : nothing}`;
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
  return svg`<g transform="translate(${tipOf(pose)}) scale(${pose.size}) rotate(${(pose.angle + 113) / 5 - 6})">
    <path class="inked" fill="#f7dd9b" d="M-3-17q2-13 14-17-3 9-2 19zM8-12q8-9 20-9-7 6-11 16z" />
    <path class="inked" fill=${skin} d="M18 1C18-24-14-25-21-10q-6 0-11-3c-12-2-14 16-8 24 8 11 58 14 58-10z" />
    <ellipse class="ink" cx="-34" cy="-5" rx="2" ry="2.6" />${FACES[mood]}
  </g>`;
}

/** @type {Record<Kind, (pose: Pose, skin: string, mood: Mood) => unknown>} */
const TIPS = {
  heads: head,
  tails(pose) {
    const [x, y] = tipOf(pose);
    const heading = (Math.atan2(-30, (x - pose.x) / 4) * 180) / Math.PI;
    return svg`<path class="inked" fill="#f58a4b" transform="translate(${x} ${y}) rotate(${heading}) scale(${pose.size})" d="M-2 0l-5-11Q12-9 21 0 12 9-7 11z" />`;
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

/** One of each kind by itself, about the origin and some 60 across. */
export const TOKENS = {
  heads: svg`<g transform="translate(12 4)">${head({ angle: -83, length: 0, size: 0.85, x: 0, y: 0 }, skinOf(0), "glaring")}</g>`,
  tails: svg`<path class="inked" fill=${skinOf(0)} d="M-24 24Q4 16 4-6l7 2Q14 22-16 30z" />
    <path class="inked" fill="#f58a4b" d="M7-3l-13-2Q2-22 16-28q8 14 4 30z" />`,
  wings: svg`<path class="inked" fill="#f2a65e" d="M-22 22Q-20-18 22-26q-8 12 2 20-12 2-10 14-12-4-16 8-10-4-20 6z" />`,
  legs: svg`<path class="inked" fill=${skinOf(0)} d="M-2-26h18v40q0 10-10 10h-26q-4-12 18-14z" />`,
};

/** Long ones go behind short ones. @type {(kind: Kind, places: number[]) => number[]} */
const inFull = (kind, places) =>
  places
    .filter((index) => index < MOST_IN_FULL)
    .sort((one, other) => pose(kind, other).length - pose(kind, one).length);

/**
 * One path with a shape at the end of each part that is in the crowd.
 * @param {Kind} kind
 * @param {number[]} places
 * @param {(pose: Pose) => string} shape
 */
const crowded = (kind, places, shape) =>
  places
    .filter((index) => index >= MOST_IN_FULL)
    .map((index) => `M${tipOf(pose(kind, index)).map(Math.round)}${shape(pose(kind, index))}`)
    .join("");

/**
 * The necks, or the tails without their points.
 * @param {Kind} kind
 * @param {number[]} places
 */
export function stems(kind, places) {
  const thin = crowded(
    kind,
    places,
    ({ x, y }) => `Q${Math.round(x) + 10} ${Math.round(y) - 40} ${x.toFixed()} ${y.toFixed()}`,
  );
  const crowd = svg`<g fill="none"><path stroke="#2a2440" stroke-width="9" d=${thin} /><path stroke="#2c7d5b" stroke-width="6" d=${thin} /></g>`;
  return [thin ? crowd : nothing, inFull(kind, places).map((index) => stem(kind, index))];
}

/**
 * @param {Kind} kind
 * @param {number[]} places
 */
function crowdOfTips(kind, places) {
  const each = (/** @type {string} */ shape) => crowded(kind, places, () => shape);
  const count = places.filter((index) => index >= MOST_IN_FULL).length;
  if (count === 0) return nothing;
  const drawing =
    kind === "tails"
      ? svg`<path fill="#f58a4b" d=${each("m-1 1l-9-3q7-11 18-14 2 12-3 23z")} />`
      : svg`<path fill="#f7dd9b" d=${each("m-1-8q2-7 10-9-2 5-2 11z")} />
        <path fill="#5cc497" d=${each("m10 0c0-14-17-14-21-6l-7-1c-7 0-7 9-3 14 5 6 31 7 31-7z")} />
        <path stroke="#fff8dc" stroke-width="7" d=${each("m-4-3h0")} /><path stroke-width="3.2" d=${each("m-5-3h0")} />
        <path fill="none" d=${each("m-20 4q10 3 19-1")} />`;
  return svg`<g data-crowd=${count} stroke="#2a2440" stroke-width="1.5">${drawing}</g>`;
}

/**
 * The heads, the points of tails, or whole wings and legs.
 * @param {Kind} kind
 * @param {number[]} places
 * @param {Mood} mood
 */
export const tips = (kind, places, mood) => [
  crowdOfTips(kind, places),
  inFull(kind, places).map(
    (index) => svg`<g data-part=${kind}>${TIPS[kind](pose(kind, index), skinOf(index), mood)}</g>`,
  ),
];

/** @type {(kind: Kind, places: number[], mood: Mood) => unknown} */
export const limbs = (kind, places, mood) => [stems(kind, places), tips(kind, places, mood)];

/**
 * What is left on the monster, with a clean end like that of a cucumber.
 * @param {Limb} limb
 */
export function stump({ kind, index, at }) {
  const [rootWidth, endWidth] = STEMS[kind] ?? [];
  if (!rootWidth || !endWidth || index >= MOST_IN_FULL) return stems(kind, [index]);
  const place = pose(kind, index);
  const [outX, outY] = across(curveOf(kind, place), at);
  const turned = `translate(${along(curveOf(kind, place), at)}) rotate(${(Math.atan2(outY, outX) * 180) / Math.PI})`;
  const radius = (place.size * mix(rootWidth, endWidth, at)) / 2;
  return svg`${stem(kind, index, 0, at)}<ellipse class="inked" fill="#e6f7c8" transform=${turned} rx=${radius} ry=${radius / 2.4} />`;
}

/**
 * What is cut off some parts of one kind.
 * @param {Limb[]} pieces
 */
export function severed(pieces) {
  const ends = pieces.map(({ kind, index, at }) => (index < MOST_IN_FULL ? stem(kind, index, at) : nothing));
  const places = pieces.map(({ index }) => index);
  return [ends, tips(pieces[0]?.kind ?? "heads", places, "flinching")];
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
  const all = (/** @type {Kind} */ kind) => limbs(kind, range(drawn(kind, parts[kind] ?? 0)), mood);
  return svg`${all("wings")}${all("tails")}${all("heads")}${BODY}${all("legs")}`;
}

/**
 * The same monster in a few strokes, light enough to draw hundreds of.
 * @param {Parts} parts
 */
function sketch(parts) {
  const each = (/** @type {Kind} */ kind, /** @type {(root: Point, tip: Point) => string} */ path) => {
    const poses = range(Math.min(MOST_IN_FULL, parts[kind] ?? 0)).map((index) => pose(kind, index));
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
