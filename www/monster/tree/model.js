import { aid, list, number, within, work } from "../../figure/schema.js";
import { saplingOf } from "../tree-picture/sapling.js";

/**
 * @typedef {ReturnType<typeof read>} Tree
 * @typedef {{type: "open", id: string} | {type: "guess", guess: number} | {type: "show"}} Action
 */

export const GUESSES = [20, 50, 200, 1000];
const DEEPEST = 6;

export const needs = ["rust-solver"];
export const attributes = { open: work(list(String)), guess: work(number()), ...aid() };

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const [sapling, open = []] = [saplingOf(rust), given.open];
  const closed = sapling.nodes.filter(({ id, branches }) => branches && !open.includes(id));
  const guess = within(given.guess, "guess", 1, 1e6);
  const isGrown = guess !== undefined || given.shown;
  const trace = isGrown ? rust.later("solver_trace", { method: "deepening", depth: DEEPEST }) : undefined;
  return { sapling, open, closed, guess, isGrown, trace, deepest: DEEPEST };
}

/**
 * @param {Tree} tree
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ open, closed, isGrown }, action) {
  switch (action.type) {
    case "open":
      return closed.some(({ id }) => id === action.id) ? { open: [...open, action.id] } : {};
    case "guess":
      return closed.length === 0 && !isGrown ? { guess: action.guess } : {};
    case "show":
      return {};
  }
}

/** @param {Tree} tree */
export const goals = ({ trace }) => ({ grown: trace });
