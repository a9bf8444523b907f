import { AID, choice, number, text, work } from "../../figure/schema.js";

/**
 * @typedef {ReturnType<typeof read>} Proof
 * @typedef {{type: "divide", divisor: number} | {type: "judge", verdict: (typeof VERDICTS)[number]} | {type: "show"}} Action
 */

export const VERDICTS = /** @type {const} */ (["possible", "impossible"]);

export const needs = ["rust-solver"];
export const attributes = {
  /** The puzzle whose proof to draw. Without one, the reader finds the proof for the dragon. */
  rules: text(),
  divisor: work(number("rules")),
  verdict: work(choice(VERDICTS, "rules", "divisor")),
  ...AID,
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { rules, divisor, verdict } = given;
  const authors = rules
    ? { rules: rust.now("solver_maker", { rules }).rules, solved: rust.later("solver_count_proof", { rules }) }
    : undefined;
  const { claim, ...proof } = rust.now("solver_proof", { divisor });
  const isKept = divisor !== undefined && claim.changes.every((change) => change.isKept);
  const start = claim.start.sum;
  const heads = {
    start,
    landings: claim.changes.map(({ by }) => start + by),
    endings: claim.endings.map(({ sum }) => sum),
  };
  return { ...proof, ...heads, authors, claim, divisor, isKept, verdict: isKept ? verdict : undefined };
}

/**
 * @param {Proof} proof
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ solution, isKept }, action) {
  switch (action.type) {
    case "divide":
      return { divisor: action.divisor, missed: action.divisor !== solution };
    case "judge":
      return isKept ? { verdict: action.verdict, missed: action.verdict === "possible" } : {};
    case "show":
      return isKept ? { verdict: "impossible" } : { divisor: solution };
  }
}

/** @param {Proof} proof */
export const goals = ({ claim, verdict }) => ({ proved: claim.isProof && verdict === "impossible" });
