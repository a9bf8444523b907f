// What `<hat-line>`'s attributes mean.

import { badInput, whole } from "../figure/attributes.js";
import { dealHats, hatLimits, playLine } from "../figure/core.js";
import { LETTERS, readSize } from "./settings.js";

/** @typedef {ReturnType<typeof readLine>} Line */

export const PLANS = /** @type {const} */ (["derived", "none", "red", "pairs", "majority"]);
export const LAST_SEED = 2 ** 32 - 1;

/** @param {number[]} hats */
export const asLetters = (hats) => hats.map((hat) => LETTERS[hat]).join("");

/**
 * @param {string} text
 * @param {string} field
 * @param {number} colors
 */
function fromLetters(text, field, colors) {
  const letters = [...LETTERS.slice(0, colors)];
  const hats = [...text.toUpperCase().replace(/[\s,]/g, "")].map((letter) => letters.indexOf(letter));
  if (hats.includes(-1)) throw badInput(field, "letters", { allowed: letters.join(", ") });
  return hats;
}

/**
 * @param {import("../figure/attributes.js").Attributes} given
 * @param {number} seed
 */
function readHats(given, seed) {
  const text = given.text("hats");
  const longest = hatLimits({}).line;
  if (text && text.length > 4 * longest) throw badInput("hats", "wrong-length", { min: 1, max: longest });
  const size = readSize(given, "line", Math.max(1, ...fromLetters(text ?? "", "hats", LETTERS.length)) + 1);
  const hats = text ? fromLetters(text, "hats", size.colors) : dealHats(size, seed);
  if (given.text("prisoners") && hats.length !== size.prisoners)
    throw badInput("hats", "hat-count", { count: size.prisoners });
  if (hats.length < 1 || hats.length > longest) throw badInput("hats", "wrong-length", { min: 1, max: longest });
  return { hats, colors: size.colors, prisoners: hats.length };
}

/** @param {import("../figure/figure.js").AnyFigure} figure */
export function readLine(figure) {
  const { given } = figure;
  const seed = given.whole("seed", 0, LAST_SEED) ?? 1;
  const { hats, colors, prisoners } = readHats(given, seed);
  const plan = given.choice("plan", PLANS) ?? "derived";
  const you = given.whole("you", 0, prisoners - 1);
  const letter = given.choice("answer", [...LETTERS.slice(0, colors)]);
  const answer = letter && you !== undefined ? LETTERS.indexOf(letter) : undefined;
  const slips = [...new Set(given.list("slips").map((slip) => whole(slip, "slips", 0, prisoners - 1)))];
  const line = { hats, colors, plan, slips, you, answer };
  const played = figure.remember("played", line, () => playLine(line));
  // The line waits at the reader until they answer.
  const last = you !== undefined && answer === undefined ? you : prisoners;
  return { ...line, ...played, prisoners, seed, last, step: given.whole("step", 0, last) ?? 0 };
}

/**
 * Whether the reader is in the line and must not know this hat yet.
 * @param {Line} line
 * @param {number} position
 */
export const isSecret = ({ you, step }, position) => you !== undefined && step <= you && position <= you;
