import { choice, number, within, work } from "../../figure/schema.js";
import { cardAttributes } from "../attributes.js";

/**
 * @typedef {ReturnType<typeof read>} Slip
 * @typedef {{type: "seek", step: number} | {type: "slip", position: number}
 *   | {type: "guess", guess: (typeof GUESSES)[number]}} Action
 */

/** Who else will go wrong. */
export const GUESSES = /** @type {const} */ (["nobody", "next", "all"]);
const PRISONERS = 10;

export const needs = ["rust-hats"];
export const attributes = {
  ...cardAttributes,
  /** Chooses the hats. */
  seed: number(),
  guess: work(choice(GUESSES)),
  slip: work(number()),
  step: work(number("table", "count", "seed", "slip")),
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { table, count = "reds", seed = 1, slip, guess } = given;
  const line = rust.now("hats_turn", { table, count, seed, slip, prisoners: PRISONERS, you: 0 });
  const last = slip === undefined ? 0 : line.hats.length;
  return { ...line, seed, slip, guess, last, step: within(given.step, "step", 0, last) ?? last };
}

/**
 * @param {Slip} _
 * @param {Action} action
 */
export function update(_, action) {
  if (action.type === "guess") return { guess: action.guess, slip: null };
  return action.type === "seek" ? { step: action.step } : { slip: action.position, step: action.position };
}

/** @param {Slip} line */
export const timeline = ({ step, last, slip }) => ({ step, last, seconds: 0.7, story: `${slip}`, cannotPause: true });

/** @param {Slip} line */
export const goals = ({ isCancelled, step, last }) => ({ cancelled: isCancelled && step === last });
