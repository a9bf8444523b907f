import { aid, number, within, work } from "../../figure/schema.js";
import { roundOf } from "../search/model.js";

/**
 * @typedef {ReturnType<typeof read>} Deeper
 * @typedef {{type: "seek", step: number} | {type: "limit", limit: number} | {type: "show"}} Action
 */

/** In seconds. With its rests, a round takes under three. */
const [SLOWEST_VISIT, LONGEST_ROUND] = [0.3, 2];

export const needs = ["rust-solver"];
export const attributes = { step: work(number()), ...aid() };

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const trace = rust.later("solver_trace", { method: "deepening" });
  const { stops = [0] } = trace ?? {};
  const step = (trace && within(given.step, "step", 0, stops.at(-1) ?? 0)) ?? stops[0] ?? 0;
  const round = roundOf({ stops }, step);
  return {
    trace,
    stops,
    step,
    round,
    limit: round.number,
    isFound: Boolean(trace) && step === stops.at(-1),
  };
}

/**
 * @param {Deeper} deeper
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ stops }, action) {
  const startOf = (/** @type {number} */ limit) => (stops[limit - 2] ?? -1) + 1;
  switch (action.type) {
    case "seek":
      return { step: action.step };
    case "limit":
      return { step: startOf(action.limit) };
    case "show":
      return { step: startOf(stops.length) };
  }
}

/** @param {Deeper} deeper */
export function timeline({ trace, step, round, limit }) {
  const seconds = Math.min(SLOWEST_VISIT, LONGEST_ROUND / (round.last - round.first + 1));
  return trace && { step, last: round.last, seconds, story: `${limit}`, flows: true, cannotPause: true };
}

/** @param {Deeper} deeper */
export const goals = ({ isFound }) => ({ found: isFound });
