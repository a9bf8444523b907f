// The solver's verdict and proofs, in plain sentences with the puzzle's own numbers.

import { inWords, KINDS, kindsIn } from "./parts.js";

/**
 * @typedef {import("./parts.js").Words} Words
 * @typedef {import("./parts.js").Rules} Rules
 * @typedef {import("./parts.js").Parts} Parts
 * @typedef {import("../../build/all/core.js").Solved} Solved
 * @typedef {import("../../build/all/core.js").Reading} Reading
 */

/**
 * "the number of heads", or "the count “2 × heads − tails”"
 * @param {Words} say
 * @param {Parts} weights
 */
function quantity(say, weights) {
  const kinds = kindsIn(weights);
  const [only] = kinds;
  if (only && kinds.length === 1 && weights[only] === 1) return say("proof.number-of", { kind: say(`kind.${only}`) });
  const isAdded = (/** @type {import("./parts.js").Kind} */ kind) => (weights[kind] ?? 0) > 0;
  const terms = [...kinds.filter(isAdded), ...kinds.filter((kind) => !isAdded(kind))].map((kind) => {
    const size = Math.abs(weights[kind] ?? 0);
    return `${isAdded(kind) ? "+" : "−"} ${size === 1 ? "" : `${say.number(size)} × `}${say(`kind.${kind}`)}`;
  });
  return say("proof.sum", { sum: terms.join(" ").replace(/^\+ /, "") });
}

/**
 * A count whose weights are all negative is told as one that never rises.
 * @param {Words} say
 * @param {Reading} reading
 */
function told(say, { count: { weights, modulus }, start, endings }) {
  const sign = !modulus && kindsIn(weights).every((kind) => (weights[kind] ?? 0) < 0) ? -1 : 1;
  const signed = (/** @type {string} */ value) => BigInt(value) * BigInt(sign);
  const values = {
    quantity: quantity(say, Object.fromEntries(KINDS.map((kind) => [kind, sign * (weights[kind] ?? 0)]))),
    modulus: modulus ?? 0,
    start: signed(start),
    needed: modulus ? say.or(endings.map((ending) => say.number(signed(ending)))) : signed(endings.at(-1) ?? "0"),
  };
  const kind = modulus ? "remainder" : sign > 0 ? "never-falls" : "never-rises";
  return { fact: say(`proof.${kind}`, values), need: say(`proof.${kind}.need`, values) };
}

/**
 * "an odd number of heads and 0 tails"
 * @param {Words} say
 * @param {import("../../build/all/core.js").Grouping} grouping
 * @param {Parts} smallest
 */
function classInWords(say, { below, modulus }, smallest) {
  const kept = KINDS.filter((kind) => below[kind] || modulus[kind] !== 1);
  const counts = kept.map((kind) => {
    const [count = 0, step = 1] = [smallest[kind], modulus[kind]];
    if (count < (below[kind] ?? 0)) return say(kind, { count });
    const values = { count, second: count + step, third: count + 2 * step, kind: say(`kind.${kind}`) };
    return say(step === 1 ? "proof.class.more" : "proof.class.steps", values);
  });
  return say.and(counts);
}

/**
 * @param {Words} say
 * @param {Rules} rules
 * @param {import("../../build/all/core.js").Proof} proof
 * @param {Solved} solved
 */
export function proofInWords(say, rules, proof, { readings, listed: count, names, cuts }) {
  const counts = readings.map((reading) => told(say, reading));
  switch (proof.kind) {
    case "remainder":
    case "never-falls": {
      const lastCut =
        rules.puzzle.dies === "on-last-cut" && !rules.puzzle.overcut
          ? [say("proof.last-cut", { cuts: say.or(cuts) })]
          : [];
      return counts.flatMap(({ fact, need }) => [fact, need, ...lastCut]).join(" ");
    }
    case "forward": {
      if (count === 1) return say(rules.puzzle.limit === undefined ? "proof.stuck" : "proof.stuck.limit");
      return count > proof.monsters.length
        ? say("proof.forward.many", { count })
        : say("proof.forward", { list: say.or(names) });
    }
    case "backward": {
      const ending =
        count > proof.monsters.length
          ? say("proof.backward.many", { count })
          : say("proof.backward", { list: say.or(names) });
      if (counts.length === 0) return count ? ending : say("proof.no-finish");
      return [
        ...counts.map(({ fact }) => fact),
        count ? `${say("proof.backward.so")} ${ending}` : say("proof.backward.none"),
      ].join(" ");
    }
    case "classes": {
      if (count > proof.classes.length) return say("proof.classes.many", { count });
      return say("proof.classes", {
        list: proof.classes.map((one) => classInWords(say, proof.grouping, one)).join(say("proof.classes.or")),
      });
    }
  }
}

/**
 * @param {Words} say
 * @param {Rules} rules
 * @param {Solved} solved
 */
export function verdictInWords(say, rules, solved) {
  const { verdict } = solved;
  if (verdict.outcome === "impossible")
    return `${say("verdict.impossible")} ${proofInWords(say, rules, verdict.proof, solved)}`;
  if (verdict.outcome === "undecided") return say(`verdict.${verdict.reason}`, { count: verdict.atLeast });
  const { swings: count, atLeast, ways } = verdict;
  if (count === 0) return say("verdict.already", { monster: inWords(say, rules.puzzle.start) });
  if (atLeast < count) return say("verdict.bounded", { count, atLeast });
  return [say("verdict.slain", { count }), ...(ways ? [waysInWords(say, ways)] : [])].join(" ");
}

/**
 * @param {Words} say
 * @param {string} ways in decimal, and perhaps thousands of digits long
 */
const waysInWords = (say, ways) =>
  ways.length > 24 ? say("verdict.ways.digits", { count: ways.length }) : say("verdict.ways", { count: BigInt(ways) });
