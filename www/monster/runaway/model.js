import { choice, number, within, work } from "../../figure/schema.js";

/**
 * @typedef {ReturnType<typeof read>} Runaway
 * @typedef {{type: "seek", step: number} | {type: "guess", guess: (typeof GUESSES)[number]}} Action
 */

/** Enough swings to see where it is going. */
const PLAIN_TO_SEE = 5;
export const GUESSES = /** @type {const} */ (["win", "lose", "endless"]);
export const SWING_SECONDS = 0.85;

export const needs = ["rust-solver"];
export const attributes = { guess: work(choice(GUESSES)), step: work(number()) };

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { rules, beats } = rust.now("solver_runaway", {});
  const last = beats.length - 1;
  const step = within(given.step, "step", 0, last) ?? 0;
  return {
    rules,
    beats,
    step,
    last,
    guess: given.guess,
    isPlain: step >= PLAIN_TO_SEE,
    isRunning: given.playing || given.autoplay,
  };
}

/**
 * @param {Runaway} _
 * @param {Action} action
 */
export const update = (_, action) => (action.type === "guess" ? { guess: action.guess } : { step: action.step });

/** @param {Runaway} runaway */
export const timeline = ({ step, last }) => ({ step, last, seconds: SWING_SECONDS, story: "" });

/** @param {Runaway} runaway */
export const goals = ({ isPlain, isRunning }) => ({ stopped: isPlain && !isRunning });
