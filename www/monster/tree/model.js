import { AID, list, number, toNumber, within, work } from "../../figure/schema.js";
import { saplingOf } from "../tree-picture/sapling.js";

/**
 * @typedef {ReturnType<typeof read>} Tree
 * @typedef {{type: "open", id: string} | {type: "guess", guess: number} | {type: "show"}} Action
 */

export const GUESSES = [20, 50, 200, 1000];
const [OPENED_BY_HAND, DEEPEST] = [2, 6];

export const needs = ["rust-solver"];
export const attributes = { open: work(list(String)), tries: work(list(toNumber)), guess: work(number()), ...AID };

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const [sapling, open = []] = [saplingOf(rust), given.open];
  const closed = sapling.nodes.filter(({ id, branches }) => branches && !open.includes(id));
  const guess = within(given.guess, "guess", 1, 1e6);
  const isGrown = guess !== undefined || given.shown;
  const isAsking = isGrown || closed.length === 0;
  const trace = isAsking ? rust.later("solver_trace", { method: "deepening", depth: DEEPEST }) : undefined;
  const tries = GUESSES.flatMap((_, turn) => given.tries?.[turn] ?? []);
  // Each wrong guess is answered with one more level.
  const level = isGrown ? DEEPEST : OPENED_BY_HAND + tries.length;
  return { sapling, open, closed, tries, guess, isGrown, trace, level, deepest: DEEPEST };
}

/**
 * @param {Tree} tree
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ open, closed, tries, trace, isGrown }, action) {
  switch (action.type) {
    case "open": {
      // A node that is still hidden opens the next one on the way to it.
      const next = closed.find(({ id }) => `${action.id}.`.startsWith(`${id}.`));
      return next ? { open: [...open, next.id] } : {};
    }
    case "guess": {
      if (!trace || isGrown || tries.includes(action.guess)) return {};
      const error = (/** @type {number} */ guess) => Math.abs(guess - (trace.levels.at(-1) ?? 0));
      if (GUESSES.every((other) => error(action.guess) <= error(other))) return { guess: action.guess };
      return { tries: [...tries, action.guess], missed: true };
    }
    case "show":
      return {};
  }
}

/** @param {Tree} tree */
export const goals = ({ trace, isGrown }) => ({ grown: isGrown && trace });
