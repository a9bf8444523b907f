// The hats' colours, as letters in attributes and in words.

export const LETTERS = "RBGYOPWK";

/** @param {number[]} hats */
export const asLetters = (hats) => hats.map((hat) => LETTERS[hat]).join("");

/**
 * @param {import("../figure/words.js").Words} say
 * @param {number} color
 */
export const colorName = (say, color) => say(/** @type {"color.R"} */ (`color.${LETTERS[color]}`));

/**
 * @param {import("../figure/words.js").Words} say
 * @param {(number | undefined)[]} hats undefined where one is covered
 */
export const colorNames = (say, hats) =>
  hats.map((hat) => (hat === undefined ? say("row.covered") : colorName(say, hat))).join(", ");

/**
 * "3 red", for each colour.
 * @param {import("../figure/words.js").Words} say
 * @param {number[]} counts
 */
export const tallies = (say, counts) =>
  counts.map((count, color) => say("line.tally", { count, color: colorName(say, color) }));
