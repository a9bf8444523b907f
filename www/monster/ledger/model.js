import { AID, flag, list, text, toNumber, work } from "../../figure/schema.js";

/**
 * @typedef {ReturnType<typeof read>} Counting
 * @typedef {{type: "use", move: number, times: number} | {type: "show"}} Action
 */

export const needs = ["rust-solver"];
export const attributes = {
  /** The puzzle, if it has no shares such as "half". The default is the classic monster. */
  rules: text(),
  /** How often each move is used, with commas. */
  uses: work(list(toNumber, "rules")),
  balanced: work(flag("rules")),
  ...AID,
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { rules, uses, shown } = given;
  const counting = rust.now("solver_ledger", { rules, uses });
  const best = rust.later("solver_fewest_uses", { rules });
  const { isNearMiss, swings } = counting.ledger;
  const isBest = counting.order === "wins" && swings === best?.least;
  const monster = counting.rules.puzzle.start;
  return {
    ...counting,
    best,
    isClassic: !rules,
    isBest,
    hasBalanced: given.balanced || isBest,
    isShort: Boolean(best?.nearMiss) && isNearMiss && swings < (best?.least ?? 0),
    /** Why "Show me" has no counts to show. */
    solved: shown && best && !best.fewest ? rust.later("solver_solve", { rules, monster }) : undefined,
  };
}

/**
 * @param {Counting} counting
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ uses, best, hasBalanced }, action) {
  if (action.type === "use") {
    const isRetreat = action.times < (uses[action.move] ?? 0);
    return {
      uses: uses.with(action.move, action.times),
      balanced: hasBalanced,
      missed: isRetreat,
    };
  }
  return { uses: (hasBalanced && best?.nearMiss) || (best?.fewest ?? uses), balanced: hasBalanced };
}

/** @param {Counting} counting */
export const goals = ({ hasBalanced, isShort }) => ({ balanced: hasBalanced, short: hasBalanced && isShort });
