// A puzzle as its teller put it. With own names, its parts are tokens and nothing is slain.

import { preferring } from "../../figure/words.js";
import { KINDS } from "../parts.js";
import { heaps } from "./tokens.js";

/**
 * @typedef {import("../parts.js").Words} Words
 * @typedef {import("../parts.js").Rules} Rules
 */

/**
 * Says a message's `own.` variant where it has one, and calls the parts by their own names.
 * @param {Words} say
 * @param {Rules} rules
 * @returns {Words}
 */
export function wordsOf(say, { puzzle: { parts } }) {
  if (!parts) return say;
  const varied = preferring(say, "own.");
  /** @type {(...asked: Parameters<Words>) => string} */
  const own = (key, values = {}) => {
    const forms = parts[KINDS.findIndex((kind) => key === kind || key === `kind.${kind}`)]?.split("/");
    const name = forms?.at(values.count === 1 ? 0 : -1);
    if (name) return key.startsWith("kind.") ? name : say("own.count", { ...values, name });
    return varied(key, values);
  };
  return Object.assign(own, say);
}

/**
 * What a figure is given, in the puzzle's own words.
 * @template {{say: Words}} Ui
 * @param {Ui} ui
 * @param {Rules} rules
 * @returns {Ui}
 */
export const inOwnWords = (ui, rules) => ({ ...ui, say: wordsOf(ui.say, rules) });

/**
 * What to draw in place of a monster, if the puzzle has own names.
 * @param {Words} say
 * @param {Rules} rules
 */
export const tokensOf = (say, rules) => rules.puzzle.parts && heaps(say, rules);
