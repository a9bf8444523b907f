import { AID, list, number, toNumber, within, work } from "../../figure/schema.js";
import { cardAttributes } from "../attributes.js";

/**
 * @typedef {ReturnType<typeof read>} Morning
 * @typedef {{type: "seek", step: number} | {type: "mark", position: number} | {type: "answer", color: number}
 *   | {type: "deal" | "show"}} Action
 */

const PRISONERS = 10;
/** Where the reader stands in each round. Fewer rounds leave out the first. */
const PLACES = [7, 0, 4, 9, 2];
const USUAL_ROUNDS = 4;
const DEAL = ["table", "count", "seed", "round", "rounds"];

export const needs = ["rust-hats"];
export const attributes = {
  ...cardAttributes,
  /** Chooses the hats. */
  seed: number(),
  /** How many words must be right in a row, from 1 to 5. The default is 4. */
  rounds: number(),
  round: work(number()),
  marks: work(list((entry, field) => within(toNumber(entry), field, 0, PRISONERS - 1), ...DEAL)),
  answer: work(number(...DEAL)),
  step: work(number(...DEAL, "answer")),
  ...AID,
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { table, count = "reds", seed = 1, answer, marks = [] } = given;
  const rounds = within(given.rounds, "rounds", 1, PLACES.length) ?? USUAL_ROUNDS;
  const round = within(given.round, "round", 0, rounds - 1) ?? 0;
  const you = PLACES.at(round - rounds) ?? 0;
  const turn = rust.now("hats_turn", { table, count, seed, answer, you, prisoners: PRISONERS });
  const last = answer === undefined ? you : PRISONERS;
  const step = within(given.step, "step", you, last) ?? last;
  const isRight = answer === turn.word;
  return {
    ...turn,
    seed,
    round,
    rounds,
    you,
    marks,
    answer,
    step,
    last,
    isRight,
    isWon: isRight && round === rounds - 1,
  };
}

/**
 * @param {Morning} morning
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ seed, round, you, marks, word, answer, isRight, isWon }, action) {
  switch (action.type) {
    case "seek":
      return { step: action.step };
    case "mark": {
      const others = marks.filter((position) => position !== action.position);
      if (answer !== undefined || action.position === you) return {};
      return { marks: others.length < marks.length ? others : [...marks, action.position], isIncidental: true };
    }
    case "answer":
      if (answer !== undefined) return {};
      return { answer: action.color, step: you + 1, missed: action.color !== word };
    case "deal":
      return isWon ? {} : { seed: seed + 1, round: isRight ? round + 1 : 0 };
    case "show":
      return { answer: word, step: you + 1 };
  }
}

/** @param {Morning} morning */
export const timeline = ({ step, last, seed }) => ({ step, last, seconds: 0.4, story: `${seed}`, cannotPause: true });

/** @param {Morning} morning */
export const goals = ({ isWon, step }) => ({ out: isWon && step === PRISONERS });
