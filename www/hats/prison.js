// The prison: its wall, its gate, and the guard who enjoys his work.

import { nothing, svg } from "lit-html";
import { range } from "../figure/motion.js";

const BRICKS = range(60)
  .map((index) => `M${(index * 173) % 1200} ${92 + (index % 5) * 17}h${18 + (index % 3) * 6}`)
  .join("");

/** 1200 by 230. */
export const WALL = svg`<rect class="sky" width="1200" height="80" />
  <path class="cloud" d="M690 34a11 11 0 0 1 12-12 15 15 0 0 1 28 2q12 0 12 10zM380 30a9 9 0 0 1 10-10 13 13 0 0 1 24 2q10 0 10 8z" />
  <path class="wall" d="M0 178V70${"h14v-10h26v10".repeat(30)}V178z" /><path class="mortar" d="M0 78h1200${BRICKS}" />
  <rect class="ground" y="176" width="1200" height="54" />`;

const flowers = (/** @type {number} */ first) =>
  range(24)
    .map((index) => `M${(first + index * 97) % 1200} ${172 + ((index * index * 7) % 30)}h0`)
    .join("");

/** The ground outside, in the box of the wall. */
export const MEADOW = svg`<path class="meadow" d="M0 230V172${"q30-30 60 0 20-16 40 0".repeat(12)}v58z" />
  <path stroke="#fff" stroke-width="5" d=${flowers(0)} /><path stroke="#ff9db0" stroke-width="5" d=${flowers(70)} />`;

const ARCHWAY = "M16 177v-72a29 29 0 0 1 58 0v72z";

/** 90 by 230, with the world outside. */
export const GATEWAY = svg`<path class="arch" d="M4 177V52h12v8h11v-8h12v8h12v-8h12v8h11v-8h12v125z" />
  <path class="inked" fill="#ffe9a8" d=${ARCHWAY} />
  <circle fill="#f7b52e" cx="50" cy="102" r="11" /><path fill="#7cc27a" d="M17 176v-44q26-18 56-4v48z" />`;

export const GATEWAY_FROM_OUTSIDE = svg`<path class="inked" fill="#6d6685" d=${ARCHWAY} />`;

export const DOOR = svg`<path class="inked" fill="#a9713f" d=${ARCHWAY} />
  <path class="inked" fill="none" d="M45 76v101M30 81v96M60 81v96M16 112h58M16 156h58" />`;

const GUARD_FACES = {
  watching: { brows: "M-11-39l8 2M4-37l8-4", mouth: "M-3-17h8", arms: 12, cap: 0 },
  gleeful: { brows: "M-11-41l8 4M4-37l8-4", mouth: "M-8-20q9 13 18 0z", arms: 140, cap: 0 },
  dismayed: { brows: "M-11-38l8-4M4-42l8 4", mouth: "M-3-16a4 4 0 1 0 8 0 4 4 0 1 0-8 0", arms: 75, cap: 9 },
};

/** @typedef {keyof typeof GUARD_FACES} GuardMood */

/**
 * From the belt up, with the origin on the wall in front of him.
 * @param {GuardMood} mood
 */
export function guardOnWall(mood) {
  const { brows, mouth, arms, cap } = GUARD_FACES[mood];
  const arm = (/** @type {number} */ side) => svg`<g transform="translate(${side * 19} -6) rotate(${-side * arms})">
    <circle class="inked" fill="#f0bd94" cy="20" r="4.5" /><rect class="inked" fill="#46558f" x="-5" y="-4" width="10" height="21" rx="5" /></g>`;
  return svg`${arm(-1)}${arm(1)}
    <path class="inked" fill="#46558f" d="M-24 20C-26-4-16-14 0-14S26-4 24 20z" />
    <path stroke="#f7cb2e" stroke-width="3.5" d="M1-3h0M1 6h0M-13-2h0" />
    <ellipse class="inked" fill="#f0bd94" cy="-28" rx="18" ry="17" />
    <path class="eyes" stroke-width="3.6" d="M-6-33v1M8-33v1" /><path class="eyes" stroke-width="2" d=${brows} />
    <path class="inked" fill=${mood === "gleeful" ? "#fff" : "#7a2b3a"} d=${mouth} />
    <path class="inked" fill="#6b4226" d="M1-27q-8-2-12 3-4 2-7-3 0 11 19 5 19 6 19-5-3 5-7 3-4-5-12-3z" />
    <circle class="inked" fill="#e9937a" cx="1" cy="-28" r="3.5" />
    <g transform="translate(0 ${-cap}) rotate(${-cap} 0 -44)">
      <path class="inked" fill="#46558f" d="M-16-43l-5-10q21-13 42 0l-5 10z" /><path class="inked" fill="#2a2440" d="M-17-44h34l5 3h-39z" />
      <circle fill="#f7cb2e" cy="-51" r="3.2" /></g>
    ${mood === "dismayed" ? svg`<path class="inked" fill="#9fd4f5" d="M24-42q-7 9 0 10 6-1 0-10z" />` : nothing}
    <path class="arch" d="M-34 34V10h14v7h13v-7h14v7h13v-7h14v24z" />`;
}
