import { choice, list, local, number, oneOf, toNumber, within, work } from "../../figure/schema.js";
import { sizeAttributes } from "../attributes.js";

/**
 * @typedef {(typeof PLANS)[number]} Plan
 * @typedef {{plan: Plan, guess: number | undefined}} Guess
 * @typedef {ReturnType<typeof read>} Plans
 * @typedef {{type: "test" | "replay", plan: Plan} | ({type: "guess"} & Guess)} Action
 */

export const PLANS = /** @type {const} */ (["red", "pairs", "majority", "derived"]);
const SIZE = ["prisoners", "colors"];

/**
 * "red:3", or "red" with no guess.
 * @param {string} entry
 * @param {string} field
 * @returns {Guess}
 */
function readGuess(entry, field) {
  const [plan = "", guess] = entry.split(/:(.*)/);
  return { plan: oneOf(PLANS)(plan, field), guess: guess === undefined ? undefined : toNumber(guess) };
}

/** @param {Guess} guess */
const writeGuess = ({ plan, guess }) => (guess === undefined ? plan : `${plan}:${guess}`);

export const needs = ["rust-hats"];
export const mayNeed = ["hat-line"];
export const attributes = {
  ...sizeAttributes,
  /** The plans scored so far, each with the reader's guess if there was one: `red:3,pairs,derived`. */
  guesses: work(list(readGuess, ...SIZE)),
  /** Guesses for plans that have not been scored, in the same form. */
  untested: work(list(readGuess, ...SIZE)),
  /** The plan whose worst line is shown. */
  replay: work(choice(PLANS, ...SIZE, "guesses")),
  /** How many have spoken in that line. */
  step: work(number(...SIZE, "guesses", "replay")),
  /** Whether the line inside is playing. */
  watching: local(false, ...SIZE, "guesses", "replay"),
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read({ prisoners, colors, guesses = [], untested = [], replay, step, watching }, rust) {
  const { size, lines } = rust.now("hats_plans", { prisoners, colors });
  for (const [field, entries] of Object.entries({ guesses, untested })) {
    for (const { guess } of entries) within(guess, field, 0, size.prisoners);
  }
  const tried = guesses.map((guess) => ({ ...guess, score: rust.later("hats_score", { ...size, plan: guess.plan }) }));
  return {
    size,
    lines,
    tried,
    untested,
    replay: tried.find(({ plan }) => plan === replay),
    step: within(step, "step", 0, size.prisoners),
    watching: watching || step === undefined,
  };
}

/**
 * @param {Plans} plans
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ tried, untested, replay }, action) {
  const { plan } = action;
  const others = untested.filter((one) => one.plan !== plan).map(writeGuess);
  switch (action.type) {
    case "guess":
      return { untested: action.guess === undefined ? others : [...others, writeGuess(action)] };
    case "test": {
      const guess = untested.find((one) => one.plan === plan)?.guess;
      return { guesses: [...tried, { plan, guess }].map(writeGuess), untested: others };
    }
    case "replay":
      return plan === replay?.plan ? { replay: null } : { replay: plan, step: 0, watching: true };
  }
}
