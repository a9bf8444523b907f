import { AID, flag, list, toNumber, work } from "../../figure/schema.js";

/**
 * @typedef {ReturnType<typeof read>} Counting
 * @typedef {{type: "use", move: number, times: number} | {type: "show"}} Action
 */

export const needs = ["rust-solver"];
export const attributes = { uses: work(list(toNumber)), balanced: work(flag()), ...AID };

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const counting = rust.now("solver_ledger", { uses: given.uses });
  const { fewest, swings: least = 0, nearMiss } = rust.later("solver_fewest_uses", {}) ?? {};
  const { isBalanced, isNearMiss, swings } = counting.ledger;
  const isBest = isBalanced && swings === least;
  const isShort = isNearMiss && swings < least;
  return { ...counting, fewest, nearMiss, isBest, hasBalanced: given.balanced || isBest, isShort };
}

/**
 * @param {Counting} counting
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ uses, fewest, nearMiss, hasBalanced }, action) {
  if (action.type === "use") {
    const isRetreat = action.times < (uses[action.move] ?? 0);
    return {
      uses: uses.with(action.move, action.times),
      balanced: hasBalanced,
      missed: isRetreat,
    };
  }
  return { uses: (hasBalanced ? nearMiss : fewest) ?? uses, balanced: hasBalanced };
}

/** @param {Counting} counting */
export const goals = ({ hasBalanced, isShort }) => ({ balanced: hasBalanced, short: hasBalanced && isShort });
