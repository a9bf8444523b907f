// The size of a line, as every hat figure reads it and offers it.

import { html, nothing } from "lit";
import { drawer, numberBox, selectNumber } from "../figure/controls.js";
import { countHats, hatLimits } from "../figure/core.js";

/**
 * @typedef {{prisoners: number, colors: number}} Size
 * @typedef {"line" | "scored" | "listed"} Use what the line is for, which sets its limit
 */

export const LETTERS = "RBGYOPWK";
const USUAL_PRISONERS = 10;

/**
 * @param {import("../words/words.js").Words} say
 * @param {number} color
 */
export const colorName = (say, color) => say(/** @type {"color.R"} */ (`color.${LETTERS[color]}`));

/**
 * @param {import("../words/words.js").Words} say
 * @param {(number | undefined)[]} hats undefined where one is covered
 */
export const colorNames = (say, hats) =>
  hats.map((hat) => (hat === undefined ? say("row.covered") : colorName(say, hat))).join(", ");

/**
 * @param {import("../figure/attributes.js").Attributes} given
 * @param {Use} use
 * @returns {Size}
 */
export function readSize(given, use, usualColors = 2) {
  const colors = given.whole("colors", 2, LETTERS.length) ?? usualColors;
  const limits = hatLimits({ colors });
  const size = {
    colors,
    prisoners: given.whole("prisoners", 1, limits.line) ?? Math.min(USUAL_PRISONERS, limits[use]),
  };
  // Refuses a size past the limit, and names the limit.
  if (use !== "line") countHats(size, use === "scored");
  return size;
}

/**
 * @param {import("../figure/figure.js").AnyFigure} figure
 * @param {Size} size
 * @param {Use} use
 * @param {unknown} [more] the figure's other settings
 */
export function sizeSettings(figure, { prisoners, colors }, use, more) {
  const { say } = figure;
  const most = (/** @type {number} */ colors) => hatLimits({ colors })[use];
  const recolor = (/** @type {number} */ colors) =>
    figure.restart({ colors, prisoners: Math.min(prisoners, most(colors)) });
  const fields = html`<div class="row">
    ${(use === "line" ? numberBox : selectNumber)(say("prisoners"), prisoners, [1, most(colors)], (prisoners) => figure.restart({ prisoners, colors }))}
    ${selectNumber(say("colors"), colors, [2, LETTERS.length], recolor)}${more}
  </div>`;
  return figure.shows("settings") ? drawer(say("settings"), fields) : nothing;
}
