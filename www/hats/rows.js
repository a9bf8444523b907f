// Rows of the table: a signal, then small hats.

import { html, nothing, svg } from "lit-html";
import { cssColor } from "../figure/canvas.js";
import { range } from "../figure/motion.js";
import { hat, unknownHat } from "./art.js";
import { colorNames } from "./colors.js";

/** Each is a shade of the colour whose name carries that signal. They are light and dark by turns, for a grey printer. */
export const SHADES = [0xffa69eff, 0x3562cfff, 0x5fe0b0ff, 0x856a08ff, 0xf79a3eff, 0x8446c4ff, 0xc4bfd1ff, 0x5d5875ff];
export const CELL = 28;
const BADGE = "M-6-11h12q5 0 5 5v12q0 5-5 5h-12q-5 0-5-5v-12q0-5 5-5z";
const BUBBLE = "M-16-13h32q9 0 9 9v2l5 5-6 2q-2 8-8 8h-32q-9 0-9-9v-8q0-9 9-9z";

export const shadeOf = (/** @type {number} */ signal) => cssColor(SHADES[signal] ?? 0);
/** The class for text on a signal's shade. */
export const inkFor = (/** @type {number} */ signal) => (signal % 2 ? "on-dark" : "on-light");

/**
 * A signal in a speech bubble about the origin, 50 wide.
 * @param {number | undefined} signal
 * @param {(signal: number) => string} name
 */
export function signalBubble(signal, name, outline = BUBBLE) {
  if (signal === undefined)
    return svg`<path class="unknown" d=${outline} /><text y="5" font-size="15" font-weight="700">?</text>`;
  const text = name(signal);
  return svg`<path fill=${shadeOf(signal)} d=${outline} />
    <text class=${inkFor(signal)} y="5" font-size=${text.length > 4 ? 12.5 : 15} font-weight="700">${text}</text>`;
}

/** The same as a number, to fit a cell. */
export const signalBadge = (/** @type {number | undefined} */ signal) => signalBubble(signal, String, BADGE);

/**
 * Drawn about the origin.
 * @param {number | undefined} color
 */
export const smallHat = (color) =>
  svg`<g transform="translate(0 9) scale(.58)">${color === undefined ? unknownHat : hat(color)}</g>`;

/**
 * @param {unknown[]} cells each drawn about the origin
 * @param {string} [label] without one it is decoration
 */
export function strip(cells, label) {
  const width = Math.max(1, cells.length) * CELL;
  return html`<svg class="strip" width=${width} viewBox="0 0 ${width} ${CELL}" role=${label ? "img" : nothing}
    aria-label=${label ?? nothing} aria-hidden=${label ? nothing : "true"}>
    ${cells.map((cell, index) => svg`<g transform="translate(${(index + 0.5) * CELL} ${CELL / 2})">${cell}</g>`)}
  </svg>`;
}

/**
 * @param {import("../figure/words.js").Words} say
 * @param {(number | undefined)[]} row undefined where it is covered
 */
export function rowInWords(say, [signal, ...hats]) {
  return say("row", { signal: signal ?? `(${say("row.covered")})`, hats: colorNames(say, hats) || say("row.empty") });
}

/**
 * @param {(number | undefined)[]} row
 * @param {number} [own] a column to frame
 */
export const cellsOf = (row, own) =>
  row.map((entry, column) => [
    column === own ? svg`<rect class="own" x="-14" y="-14" width="28" height="28" rx="6" />` : nothing,
    column === 0 ? signalBadge(entry) : smallHat(entry),
  ]);

/**
 * @param {import("../figure/words.js").Words} say
 * @param {number[]} row
 */
export const tableRow = (say, row) => strip(cellsOf(row), rowInWords(say, row));

/**
 * Says which shade is which signal.
 * @param {string} text
 * @param {number} colors
 */
export const signalKey = (text, colors) =>
  html`<p class="row key note">${text}${strip(range(colors).map(signalBadge))}</p>`;
