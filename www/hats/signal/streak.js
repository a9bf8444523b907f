// Luck passes nothing, so a question with two answers is asked several times over.

import { number, within, work } from "../../figure/schema.js";

const MOST_ROUNDS = 10;

/** @param {string[]} puzzle the attributes that start it afresh */
export const streakAttributes = (...puzzle) => ({
  /** How many answers must be right in a row, from 1 (the default) to 10. */
  rounds: number(),
  streak: work(number("rounds", ...puzzle)),
});

/**
 * @param {{rounds?: number, streak?: number}} given `streak` counts the right answers before this one
 * @param {boolean | undefined} isRight undefined until it is answered
 */
export function readStreak(given, isRight) {
  const rounds = within(given.rounds, "rounds", 1, MOST_ROUNDS) ?? 1;
  const before = within(given.streak, "streak", 0, rounds) ?? 0;
  const length = isRight === false ? 0 : before + Number(isRight ?? 0);
  const isComplete = length >= rounds;
  return { rounds, length, isComplete, needsMore: isRight !== undefined && !isComplete };
}

/**
 * How far there is to go, after an answer.
 * @param {import("../../figure/types.js").Words} say
 * @param {ReturnType<typeof readStreak>} streak
 */
export const streakInWords = (say, { rounds, length, needsMore }) =>
  needsMore && length > 0 && say("streak.more", { count: rounds - length });
