// The muddy children, and the teacher who says how many there are at least. Red is muddy, and blue is clean.

import { svg } from "lit-html";
import { preferring } from "../../figure/words.js";
import { body, bubble } from "../art.js";
import { hatsInWords } from "./wording.js";

const [MUDDY, CLEAN] = [0, 1];
const SHIRTS = ["#f7cb2e", "#6cc3b8", "#f58a2e", "#b99af0", "#f29ab5"];
const MUD = "#3f3413";

const GARDEN = svg`<rect class="sky" width="1200" height="180" />
  <path class="fence" d="M0 178V122${"l9-10 9 10v54h6v-54".repeat(50)}V178zM0 134h1200v7H0z" />
  <rect class="grass" y="172" width="1200" height="58" />`;

/** Drawn about the origin. */
const SPLAT = svg`<path class="hat" fill=${MUD}
    d="M-7-3q-4-5 1-5 2 1 4-1t5 0q6-2 5 2 5 2 1 5v4q-1.5 3-3 0v-2q-2 1-2 3v6q-2 4-4 0v-6q-2-2-3 0v1q-2 3-3-1-6 0-1-6z" />`;
const MUDDY_FACE = svg`<g transform="translate(2 4) scale(1.2 .8)">${SPLAT}</g>
  <g transform="translate(-10 22) scale(.8)">${SPLAT}</g>
  <path stroke=${MUD} stroke-width="4" d="M13 23h0M-21-3h0M20-5h0" />`;
const SPARKLE = svg`<path class="inked hat" fill="#fff" d="M8-25q1 8 9 9-8 1-9 9-1-8-9-9 8-1 9-9zM-11-20q1 5 6 6-5 1-6 6-1-5-6-6 5-1 6-6z" />`;
const SMILE = svg`<path class="eyes" stroke-width="1.8" d="M-4-3v1M4-3v1M-4 3q4 4 8 0" />`;
const UNSEEN = svg`<circle class="unknown" cy="14" r="21" /><text y="23" font-size="26" font-weight="700">?</text>`;

/** Drawn about the origin. @param {number} color */
const smallFace = (color) => svg`<circle class="inked" fill="#ffe27a" r="11" />
  ${color === MUDDY ? SPLAT : SMILE}`;

/**
 * "At most three of four are clean" is told as "at least one is muddy".
 * @param {import("./casts.js").Setting} setting
 */
const atLeast = ({ stock, sees }) => [CLEAN, MUDDY].map((other) => Math.max(0, sees.length - (stock[other] ?? 0)));

/** @param {import("./casts.js").Setting & {isSolved: boolean}} setting */
function teacher(setting) {
  const lines = atLeast(setting).flatMap((count, color) => (count > 0 ? { count, color } : []));
  const signs = lines.map(
    ({ count, color }, line) => svg`<g transform="translate(8 ${82 + 32 * line})">
      <rect class="inked" fill="#fff" width="76" height="32" rx="4" />
      <text class="on-light" x="24" y="22" font-size="17" font-weight="700">≥ ${count}</text>
      <g transform="translate(58 18)">${smallFace(color)}</g></g>`,
  );
  return svg`<g transform="translate(5 -34) scale(1.3)">${body(4, setting.isSolved ? "freed" : "speaking", "#5f9b62")}</g>${signs}`;
}

/** @type {import("./casts.js").Cast} */
export const children = {
  words: (say) => preferring(say, "muddy."),
  told(say, setting) {
    const counts = atLeast(setting);
    return counts.some(Boolean) ? say("riddle.at-least", { faces: hatsInWords(say, counts) }) : say("riddle.children");
  },
  backdrop: GARDEN,
  keeper: teacher,
  body: (who, mood) => body(who, mood, who === "you" ? "#f4f1ea" : SHIRTS[who % SHIRTS.length]),
  worn: (color) => (color === undefined ? UNSEEN : [MUDDY_FACE, SPARKLE][color]),
  small: smallFace,
  naming: (_say, color) => svg`${bubble("")}<g transform="translate(0 -19) scale(.8)">${smallFace(color)}</g>`,
};
