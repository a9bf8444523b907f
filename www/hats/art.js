// The prisoners and their hats. A hat's origin is the middle of its brim.

import { nothing, svg } from "lit-html";

/** Each colour has its own shape, so nothing depends on telling colours apart. */
const HATS = [
  { fill: "#e5484d", shape: "M-17 0L0-29 17 0Q0 5-17 0zM-4-31a4 4 0 1 0 8 0 4 4 0 1 0-8 0", trim: "M-10-9Q0-5 10-9" },
  { fill: "#3d7fe6", shape: "M-15-4C-16-26 16-26 15-4h6q2 7-7 7h-28q-9 0-7-7z", trim: "M-12-7h24" },
  { fill: "#35a860", shape: "M-12-3l-2-26h28l-2 26h8v6h-40v-6z", trim: "M-10-8h20" },
  { fill: "#f7cb2e", shape: "M-16 2l-3-25 11 10 8-14 8 14 11-10-3 25z", trim: "M-8-4h0M0-4h0M8-4h0" },
  { fill: "#f58a2e", shape: "M-17 2C-18-25 15-25 16-5q11 0 11 7z", trim: "M-4-14Q4-11 5-3" },
  { fill: "#a066e0", shape: "M-11-3Q-8-20-19-30 6-31 11-3l12 3Q0 8-23 0z", trim: "M0-16v7M-3.5-12.500h7" },
  { fill: "#fff", shape: "M-13 2v-13c-12-4-5-19 5-14 3-9 13-9 16 0 10-5 17 10 5 14v13z", trim: "" },
  { fill: "#45404f", shape: "M-14 2v-13l-10-4 24-10 24 10-10 4v13z", trim: "M0-16l13 3v8" },
];
const SKINS = ["#f6cfa8", "#b97a50", "#eab58a", "#8d5a3b", "#fbdcc0", "#d39b6a", "#a56b45"];
const HAIRS = ["#5a3b28", "#2a2440", "#c9772e", "#2a2440", "#b8b2c2"];

/** @param {number} color */
export function hat(color) {
  const { fill, shape, trim } = HATS[color] ?? {};
  return svg`<path class="inked hat" fill=${fill} d=${shape} /><path class="trim" d=${trim} />`;
}

/** @param {number} color */
export const hatFill = (color) => HATS[color]?.fill;

export const unknownHat = svg`<path class="unknown" d="M-21 0h5v-16q0-13 12-13h8q12 0 12 13v16h5z" /><text y="-7" font-size="19" font-weight="700">?</text>`;

const YOUR_LOOK = { skin: "#dba577", hair: "#7a3a22" };
const SCARF = svg`<path class="inked" fill="#9a55e0" d="M22 73l-13 9 5 7 12-11zM18 69q14 9 28 0l1 7q-15 10-30 0z" />`;

const FACES = {
  waiting: { mouth: "M1 9.5q4 3 8 0", brows: "" },
  signalling: { mouth: "M1 9.5q4 3 8 0", brows: "M-4-8h5M8-8h5" },
  thinking: { mouth: "M3 11l6-2", brows: "M-4-7h5M8-10l5 1" },
  puzzled: { mouth: "M0 11l3-2 3 2 3-2", brows: "M-4-6l5-3M8-8h5" },
  freed: { mouth: "M-1 8q6 10 12 0z", brows: "M-4-8l5-1M8-9l5 1" },
  caught: { mouth: "M1 12q4-4.5 8 0", brows: "M-4-6l5-3M8-9l5 3" },
  speaking: { mouth: "M2 10a3 3.5 0 1 0 6 0 3 3.5 0 1 0-6 0", brows: "M-4-8h5M8-8h5" },
};

/**
 * @typedef {keyof typeof FACES} Mood
 * @typedef {number | "hidden" | "none"} Headwear
 * @typedef {number | "you"} Who a number picks a face. The reader has one of their own, and a scarf.
 */

const onNeck = (/** @type {Mood} */ mood) => `translate(32 53) rotate(${mood === "caught" ? 9 : 0} 0 16)`;

/**
 * A prisoner with no hat, in a box 64 wide and 128 high, facing right.
 * @param {Who} who
 * @param {Mood} mood
 * @param {string} [shirt] its colour, for someone who is not in prison stripes
 */
export function body(who, mood, shirt) {
  const cloth = shirt ?? "#f4f1ea";
  const { skin, hair } =
    who === "you" ? YOUR_LOOK : { skin: SKINS[who % SKINS.length], hair: HAIRS[who % HAIRS.length] };
  const { mouth, brows } = FACES[mood];
  const isFreed = mood === "freed";
  const arm = (/** @type {number} */ side) => {
    const raised = isFreed || mood === (side < 0 ? "puzzled" : "signalling");
    return svg`<g transform="translate(${32 + side * 13} 82) rotate(${-side * (raised ? 142 : 10)})">
      <path class="inked" fill=${skin} d="M-3.5 18a3.5 4 0 1 0 7 0z" />
      <rect class="inked" fill=${cloth} x="-4" y="-3" width="8" height="21" rx="4" /></g>`;
  };
  return svg`
    <path class="inked" fill="#5d5875" d="M21 103v14h-1v5h13v-5h-2v-10h3v10h-1v5h15q0-5-5-5v-14z" />
    ${arm(-1)}${arm(1)}
    <path class="inked" fill=${cloth} d="M18 106v-21q0-13 14-13t14 13v21q-14 3-28 0z" />
    ${shirt ? nothing : svg`<path class="stripes" d="M19.5 82h25M19 91h26M19 100h26" />`}
    ${who === "you" ? SCARF : nothing}
    <g transform=${onNeck(mood)}>
      <path class="inked" fill=${skin} d="M17 5a17.5 17.5 0 1 1 .5-6q7 4-.5 6z" />
      <path class="inked" fill=${hair} d="M-17 4C-22-18 4-24 14-11Q3-9-7-12q0 8-5 10-3 1-5 6z" />
      <circle cx="-5" cy="7" r="3" fill="#e5484d" opacity=".25" />
      <path class="eyes" d=${isFreed ? "M-4-1q2.5-4 5 0M8-1q2.5-4 5 0" : "M-1-2.500v1.500M10.5-2.500v1.5"} stroke-width=${isFreed ? 1.8 : 3.6} />
      <path class="eyes" stroke-width="1.4" d=${brows} />
      <path class="inked" fill=${isFreed || mood === "speaking" ? "#7a2b3a" : "none"} d=${mouth} />
    </g>`;
}

/**
 * In the same box as the body.
 * @param {Headwear} color
 * @param {Mood} mood
 */
export const headwear = (color, mood) =>
  color === "none"
    ? nothing
    : svg`<g transform="${onNeck(mood)} translate(0 -14)">${color === "hidden" ? unknownHat : hat(color)}</g>`;

/**
 * @param {Who} who
 * @param {Headwear} color
 * @param {Mood} mood
 */
export const prisoner = (who, color, mood) => [body(who, mood), headwear(color, mood)];

/**
 * A word in a speech bubble whose tail ends at the origin.
 * @param {string} word
 * @param {number} [color] that the word names
 * @param {number} [tail] its length
 */
export function bubble(word, color, tail = 8) {
  const half = Math.max(21, 4.6 * word.length + 6) - 9;
  return svg`<path class="bubble" stroke=${color === undefined || color > 5 ? "#8b85a0" : hatFill(color)}
      d="M0 0l-4 ${-tail}H${-half}q-9 0-9-9v-4q0-9 9-9H${half}q9 0 9 9v4q0 9-9 9H4z" />
    <text y=${-tail - 5.5} font-size="16" font-weight="700">${word}</text>`;
}
