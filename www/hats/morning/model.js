import { aid, choice, flag, number, text, within, work } from "../../figure/schema.js";

/**
 * @typedef {ReturnType<typeof read>} Morning
 * @typedef {{type: "seek", step: number} | {type: "tally", tally: number} | {type: "answer", color: number}
 *   | {type: "deal" | "show"}} Action
 */

const PRISONERS = 10;
export const PLACES = [0, 4, 9, 2];
const DEAL = ["table", "count", "seed", "round"];

export const needs = ["rust-hats"];
export const attributes = {
  /** The reader's table for three. */
  table: text(),
  /** The colour to count. The default is `reds`. */
  count: choice(["reds", "blues"]),
  /** Chooses the hats. */
  seed: number(),
  round: number(),
  tally: work(number(...DEAL)),
  miscounted: work(flag(...DEAL)),
  answer: work(number(...DEAL)),
  step: work(number(...DEAL, "answer")),
  ...aid(),
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { table, count = "reds", seed = 1, answer, miscounted } = given;
  const round = within(given.round, "round", 0, PLACES.length - 1) ?? 0;
  const you = PLACES[round] ?? 0;
  const turn = rust.now("hats_turn", { table, count, seed, answer, you, prisoners: PRISONERS });
  const last = answer === undefined ? you : PRISONERS;
  const step = within(given.step, "step", you, last) ?? last;
  const tally = within(given.tally, "tally", 0, PRISONERS - 1) ?? 0;
  return {
    ...turn,
    seed,
    round,
    you,
    tally,
    miscounted,
    answer,
    step,
    last,
    isRight: answer === turn.word,
  };
}

/**
 * @param {Morning} morning
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ seed, round, you, tally, count, word, answer, isRight }, action) {
  switch (action.type) {
    case "seek":
      return { step: action.step };
    case "tally":
      return { tally: action.tally };
    case "answer":
      if (answer !== undefined) return {};
      if (tally !== count) return { miscounted: true, missed: true };
      return { answer: action.color, step: you + 1, missed: action.color !== word };
    case "deal":
      return { seed: seed + 1, round: Math.min(PLACES.length - 1, round + Number(isRight)) };
    case "show":
      return { tally: count, answer: word, step: you + 1 };
  }
}

/** @param {Morning} morning */
export const timeline = ({ step, last, seed }) => ({ step, last, seconds: 0.55, story: `${seed}`, cannotPause: true });

/** @param {Morning} morning */
export function goals({ round, isRight, step }) {
  return { out: round === PLACES.length - 1 && isRight && step === PRISONERS };
}
