import { AID, list, number, toNumber, within, work } from "../../figure/schema.js";
import { cardAttributes } from "../attributes.js";
import { readStreak, streakAttributes } from "../signal/streak.js";

/**
 * @typedef {ReturnType<typeof read>} Listening
 * @typedef {{type: "try" | "answer", color: number} | {type: "deal" | "show"}} Action
 */

const [PRISONERS, YOU] = [4, 2];
const DEAL = ["table", "count", "seed"];

export const needs = ["rust-hats"];
export const attributes = {
  ...cardAttributes,
  /** Chooses the hats. */
  seed: number(),
  tried: work(list((entry, field) => within(toNumber(entry), field, 0, 1), ...DEAL)),
  answer: work(number(...DEAL)),
  ...streakAttributes("table", "count"),
  ...AID,
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { table, count = "reds", seed = 1, tried = [], answer } = given;
  const turn = rust.now("hats_turn", { table, count, seed, answer, prisoners: PRISONERS, you: YOU });
  const streak = readStreak(given, answer === undefined ? undefined : answer === turn.word);
  // By then the reader has been shown a quicker way, twice.
  const isLastRound = streak.rounds > 2 && given.streak === streak.rounds - 1;
  return { ...turn, you: YOU, seed, tried, answer, streak, isLastRound };
}

/**
 * @param {Listening} listening
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ tried, answer, word, seed, streak }, action) {
  switch (action.type) {
    case "try":
      return { tried: [...tried.filter((color) => color !== action.color), action.color] };
    case "answer":
      return answer === undefined ? { answer: action.color, missed: action.color !== word } : {};
    case "deal":
      return { seed: seed + 1, streak: streak.length };
    case "show":
      return { answer: word, streak: streak.rounds - 1 };
  }
}

/** @param {Listening} listening */
export const goals = ({ streak }) => ({ freed: streak.isComplete });
