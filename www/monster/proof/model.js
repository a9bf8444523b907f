import { aid, aidIn, choice, number } from "../../figure/schema.js";

/**
 * @typedef {ReturnType<typeof read>} Proof
 * @typedef {{type: "divide", divisor: number} | {type: "judge", verdict: (typeof VERDICTS)[number]} | {type: "show"}} Action
 */

export const VERDICTS = /** @type {const} */ (["possible", "impossible"]);

export const needs = ["rust-solver"];
export const attributes = { divisor: number(), verdict: choice(VERDICTS, "divisor"), ...aid("divisor", "verdict") };

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { divisor, verdict } = given;
  const proof = rust.now("solver_proof", { divisor });
  const isKept = divisor !== undefined && proof.marks.isKept;
  return { ...proof, ...aidIn(given), divisor, isKept, verdict: isKept ? verdict : undefined };
}

/**
 * @param {Proof} proof
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ solution, isKept, misses }, action) {
  switch (action.type) {
    case "divide":
      return { divisor: action.divisor, misses: misses + Number(action.divisor !== solution) || null };
    case "judge":
      return isKept ? { verdict: action.verdict } : {};
    case "show":
      return isKept ? { verdict: "impossible", shown: true } : { divisor: solution, shown: true };
  }
}

/** @param {Proof} proof */
export const goals = ({ marks, verdict }) => ({ proved: marks.isProof && verdict === "impossible" });
