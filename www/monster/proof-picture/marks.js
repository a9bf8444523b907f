// What the picture of a proof shows, as numbers.

import { upright } from "../verdict/proof.js";

/**
 * @typedef {NonNullable<ReturnType<typeof marksOf>>} Marks
 */

/**
 * There are none unless a single count is the proof.
 * @param {import("../parts.js").Solved | undefined} solved
 */
export function marksOf(solved) {
  const [reading] = solved?.readings ?? [];
  const kind = solved?.verdict.outcome === "impossible" && solved.verdict.proof.kind;
  if (!reading || (kind !== "remainder" && kind !== "never-falls")) return undefined;
  const { isFlipped, weights, value } = upright(reading.count);
  const { modulus } = reading.count;
  const [sum, start] = [value(reading.sum), value(reading.start)];
  const hop = (/** @type {bigint} */ change) => ({ change, lands: modulus ? start : start + change });
  return {
    /** @type {"remainder" | "never-falls" | "never-rises"} */
    kind: isFlipped ? "never-rises" : kind,
    weights,
    modulus,
    sum,
    /** With a modulus, this and all that follow are remainders. */
    start,
    hops: reading.changes.map(value).map(hop),
    wins: reading.endings.map(value),
  };
}
