// Rows of the table: a signal, then small hats.

import { html, nothing, svg } from "lit-html";
import { blend, cssColor } from "../figure/canvas.js";
import { range } from "../figure/motion.js";
import { hat, unknownHat } from "./art.js";
import { colorNames } from "./colors.js";

/** Light to dark, and no hat's colour, because a signal is not a colour. */
const SIGNAL_RAMP = [0xf6e3b4, 0x4a3f6b];
export const CELL = 28;

/** @param {number} colors */
export const signalPalette = (colors) => range(colors).map((signal) => blend(SIGNAL_RAMP, signal / (colors - 1)));

/**
 * The class for text on a signal's shade.
 * @param {number} signal
 * @param {number} colors
 */
export const inkFor = (signal, colors) => (signal / (colors - 1) > 0.6 ? "on-dark" : "on-light");

/**
 * Drawn about the origin.
 * @param {number | undefined} signal
 * @param {number} colors
 */
export function signalBadge(signal, colors) {
  if (signal === undefined)
    return svg`<rect class="unknown" x="-11" y="-11" width="22" height="22" rx="5" /><text y="5" font-size="14" font-weight="700">?</text>`;
  return svg`<rect class="badge" x="-11" y="-11" width="22" height="22" rx="5" fill=${cssColor(signalPalette(colors)[signal] ?? 0)} />
    <text class=${inkFor(signal, colors)} y="5" font-size="14" font-weight="700">${signal}</text>`;
}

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
 * @param {import("../figure/words.js").Words} say
 * @param {number[]} row
 * @param {number} colors
 */
export function tableRow(say, row, colors) {
  return strip([signalBadge(row[0], colors), ...row.slice(1).map(smallHat)], rowInWords(say, row));
}
