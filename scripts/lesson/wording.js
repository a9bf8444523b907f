// Facts that the lesson tells in the figures' own words.

import { sentences, wordsFor } from "../../www/figure/words.js";
import { answerInWords } from "../../www/hats/line/narration.js";
import { cardInWords } from "../../www/hats/signal/art.js";
import { Languages } from "../../www/loader/languages.js";
import {
  cutInWords,
  growthInWords,
  inWords,
  runInWords,
  variationsInWords,
  wholeSharesInWords,
} from "../../www/monster/parts.js";
import { verdictInWords } from "../../www/monster/verdict/index.js";
import { allWords, byLanguage } from "../languages.js";

/** @typedef {import("./facts.js").Settled} Settled */

const languages = new Languages(byLanguage(allWords));
const wordsIn = (/** @type {string} */ language) => wordsFor(languages, language);

/**
 * @param {string} language
 * @param {Record<string, import("../../build/solver/core.js").Card>} cards
 */
export function rulesInWords(language, cards) {
  const say = wordsIn(language);
  return Object.fromEntries(Object.entries(cards).map(([route, card]) => [route, cardInWords(say, card)]));
}

/**
 * The ladder's monsters, as a list in Markdown.
 * @param {string} language
 * @param {Settled[]} rungs
 */
export function rungsInWords(language, rungs) {
  const say = wordsIn(language);
  const item = (/** @type {(typeof rungs)[number]} */ { rules }) => {
    const swings = rules.puzzle.moves.map((move) => `${cutInWords(say, move)}: ${growthInWords(say, move)}.`);
    return `1. **${inWords(say, rules.puzzle.start)}.** ${swings.join(" ")} ${variationsInWords(say, rules)} ${wholeSharesInWords(say, rules)}`;
  };
  return rungs.map(item).join("\n");
}

/**
 * The verdict, with its plan or its proof.
 * @param {string} language
 * @param {Settled} settled
 */
export function keyInWords(language, { rules, solved }) {
  const [say, { verdict }] = [wordsIn(language), solved];
  const plan =
    verdict.outcome === "slain" ? `${verdict.plan.map((run) => runInWords(say, rules, run)).join("; ")}.` : "";
  return sentences(verdictInWords(say, rules, solved), plan);
}

/**
 * @param {string} language
 * @param {import("./facts.js").Solutions} solutions
 */
export function answersInWords(language, { line, rules, solved }) {
  const say = wordsIn(language);
  return { line: answerInWords(say, { ...line, ...line.size }) ?? "", fight: verdictInWords(say, rules, solved) };
}
