import { AID, list, number, toNumber, within, work } from "../../figure/schema.js";
import { cardAttributes } from "../attributes.js";
import { readStreak, streakAttributes } from "../signal/streak.js";

/**
 * @typedef {ReturnType<typeof read>} Listening
 * @typedef {{type: "try" | "answer", color: number} | {type: "deal" | "show"}} Action
 */

const [SHORT_LINE, LONGEST_LINE] = [4, 10];
const DEAL = ["table", "count", "seed"];

export const needs = ["rust-hats"];
export const attributes = {
  ...cardAttributes,
  /** Chooses the hats. */
  seed: number(),
  /** How many stand in line for the last of three or more rounds, from 4 (the default) to 10. */
  prisoners: number(),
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
  const { table, count = "reds", seed = 1, rounds = 1, tried = [], answer } = given;
  const longest = within(given.prisoners, "prisoners", SHORT_LINE, LONGEST_LINE) ?? SHORT_LINE;
  const lineOf = (/** @type {number} */ prisoners) => ({
    table,
    count,
    seed,
    prisoners,
    you: Math.floor(prisoners / 2),
  });
  const isLastRound = rounds > 2 && given.streak === rounds - 1;
  const lastLine = lineOf(rounds > 2 ? longest : SHORT_LINE);
  const line = isLastRound ? lastLine : lineOf(SHORT_LINE);
  const turn = rust.now("hats_turn", { ...line, answer });
  const streak = readStreak(given, answer === undefined ? undefined : answer === turn.word);
  return { ...turn, you: line.you, seed, tried, answer, streak, lastLine, isLastRound };
}

/**
 * @param {Listening} listening
 * @param {Action} action
 * @param {import("../../figure/types.js").Rust} rust
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ tried, answer, word, seed, streak, lastLine }, action, rust) {
  switch (action.type) {
    case "try":
      return { tried: [...tried.filter((color) => color !== action.color), action.color] };
    case "answer":
      return answer === undefined ? { answer: action.color, missed: action.color !== word } : {};
    case "deal":
      return { seed: seed + 1, streak: streak.length };
    case "show":
      return { answer: rust.now("hats_turn", lastLine).word, tried: null, streak: streak.rounds - 1 };
  }
}

/** @param {Listening} listening */
export const goals = ({ streak }) => ({ freed: streak.isComplete });
