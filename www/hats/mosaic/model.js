import { AID, choice, list, number, text, toNumber, within, work } from "../../figure/schema.js";
import { readStreak, streakAttributes } from "../signal/streak.js";

/**
 * @typedef {ReturnType<typeof read>} Mosaic
 * @typedef {{type: "clue", position: number} | {type: "answer", color: number} | {type: "guess", guess: number}
 *   | {type: "seek", step: number} | {type: "add" | "deal" | "show"}} Action
 */

const FIRST_SIZE = 4;
export const GUESSES = [20, 64, 512, 1024];
/** The whole story has a step for each prisoner who joins, and then one for each clue but the signal. */
export const [DOUBLED, HALVED] = [6, 14];

export const needs = ["rust-hats"];
export const attributes = {
  /** Double the table (the default), halve it with clues, or guess its size and then see the `whole` of both. */
  mode: choice(["double", "halve", "whole"]),
  /** The reader's table for three. */
  table: text(),
  prisoners: work(number("mode")),
  /** Chooses the hats. */
  seed: number(),
  clues: work(list(toNumber, "mode", "seed", "table")),
  guess: work(number("mode")),
  step: work(number("mode")),
  answer: work(number("clues", "seed", "step")),
  ...streakAttributes("mode", "table"),
  ...AID,
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { mode = "double", table, seed = 1 } = given;
  const isWhole = mode === "whole";
  const step = isWhole ? (within(given.step, "step", 0, HALVED) ?? 0) : 0;
  const isHalving = mode === "halve" || step > DOUBLED;
  const cluesInTurn = () => rust.now("hats_mosaic", { table, seed, clues: [] }).unused.slice(0, step - DOUBLED);
  const clues = !isHalving ? [] : isWhole ? cluesInTurn() : (given.clues ?? []);
  const prisoners = isHalving ? undefined : isWhole ? FIRST_SIZE + step : (given.prisoners ?? FIRST_SIZE);
  const mosaic = rust.now("hats_mosaic", { prisoners, table, seed, clues });
  const isDecided = isWhole ? step === HALVED : isHalving && mosaic.left === 1;
  const answer = isDecided ? within(given.answer, "answer", 0, 1) : undefined;
  return {
    ...mosaic,
    ...{ isWhole, isHalving, table, seed, step, clues, answer },
    guess: within(given.guess, "guess", 1, 1e6),
    isGuessing: isWhole && given.step === undefined,
    canAnswer: isDecided && answer === undefined,
    streak: readStreak(given, answer === undefined ? undefined : answer === mosaic.truth[mosaic.you]),
  };
}

/**
 * In a run of deals, neither one word nor echoing the signal may keep on working.
 * @param {Mosaic} mosaic
 * @param {import("../../figure/types.js").Rust} rust
 */
function nextSeed({ table, seed, truth, you, streak }, rust) {
  const trait = (/** @type {number[]} */ row) => (streak.length % 2 ? row[you] === row[0] : row[you]);
  let next = seed + 1;
  while (trait(rust.now("hats_mosaic", { table, seed: next, clues: [] }).truth) === trait(truth)) next++;
  return next;
}

/**
 * @param {Mosaic} mosaic
 * @param {Action} action
 * @param {import("../../figure/types.js").Rust} rust
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update(mosaic, action, rust) {
  const { prisoners, most, clues, unused, truth, you, streak, isWhole, isHalving, isGuessing } = mosaic;
  switch (action.type) {
    case "add":
      return { prisoners: Math.min(most, prisoners + 1) };
    case "guess":
      return isGuessing ? { guess: action.guess, step: 0 } : {};
    case "seek":
      return { step: action.step };
    case "clue":
      return unused.includes(action.position) ? { clues: [...clues, action.position] } : {};
    case "answer":
      return mosaic.canAnswer ? { answer: action.color, missed: action.color !== truth[you] } : {};
    case "deal":
      return { seed: nextSeed(mosaic, rust), streak: streak.length };
    case "show": {
      if (isGuessing) return { step: 0 };
      if (!isWhole && !isHalving) return { prisoners: most };
      const everyClue = isWhole ? { step: HALVED } : { clues: [...clues, ...unused] };
      return { ...everyClue, answer: truth[you], streak: streak.rounds - 1 };
    }
  }
}

/** @param {Mosaic} mosaic */
export function timeline({ isWhole, isGuessing, isHalving, step }) {
  if (!isWhole || isGuessing) return undefined;
  return { step, last: isHalving ? HALVED : DOUBLED, seconds: isHalving ? 0.6 : 0.8, story: "", cannotPause: true };
}

/** @param {Mosaic} mosaic */
export const goals = ({ isWhole, isHalving, prisoners, most, streak }) => ({
  doubled: (isWhole || !isHalving) && prisoners === most,
  freed: streak.isComplete,
});
