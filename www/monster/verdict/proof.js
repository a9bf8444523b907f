// The solver's proofs, in plain sentences with the puzzle's own numbers.

import { sentences } from "../../figure/words.js";
import { KINDS, kindsIn, stuckInWords } from "../parts.js";

/**
 * @typedef {import("../parts.js").Words} Words
 * @typedef {import("../parts.js").Rules} Rules
 * @typedef {import("../parts.js").Parts} Parts
 * @typedef {import("../../../build/solver/core.js").Solved} Solved
 * @typedef {import("../../../build/solver/core.js").Reading} Reading
 */

/** A reader is not taken through more classes than this, each with its own inequalities. */
const MOST_CASES = 4;

/** @type {(weights: Parts) => Parts} */
const negated = (weights) => Object.fromEntries(kindsIn(weights).map((kind) => [kind, -(weights[kind] ?? 0)]));

/** Such a count reads better the other way up. @param {Parts} weights */
const isAllNegative = (weights) => kindsIn(weights).every((kind) => (weights[kind] ?? 0) < 0);

/**
 * "2 × heads − tails", or "2 × 13 − 17"
 * @param {Words} say
 * @param {Parts} weights
 * @param {(kind: import("../parts.js").Kind) => string} term
 */
function sumOf(say, weights, term) {
  const kinds = kindsIn(weights);
  const isAdded = (/** @type {import("../parts.js").Kind} */ kind) => (weights[kind] ?? 0) > 0;
  const terms = [...kinds.filter(isAdded), ...kinds.filter((kind) => !isAdded(kind))].map((kind) => {
    const size = Math.abs(weights[kind] ?? 0);
    return `${isAdded(kind) ? "+" : "−"} ${size === 1 ? "" : `${say.number(size)} × `}${term(kind)}`;
  });
  return terms.join(" ").replace(/^\+ /, "");
}

/**
 * "the number of heads", or "the count “2 × heads − tails”"
 * @param {Words} say
 * @param {Parts} weights
 */
export function quantity(say, weights) {
  const sum = sumOf(say, weights, (kind) => say(`kind.${kind}`));
  return Object.values(weights).join() === "1" ? say("proof.number-of", { kind: sum }) : say("proof.sum", { sum });
}

/**
 * A count the way up that reads best, so that one which never falls may be one which never rises.
 * @param {Reading["count"]} count
 */
export function upright({ weights, modulus }) {
  const isFlipped = !modulus && isAllNegative(weights);
  const value = (/** @type {string} */ text) => (isFlipped ? -BigInt(text) : BigInt(text));
  return { isFlipped, weights: isFlipped ? negated(weights) : weights, value };
}

/**
 * What a count keeps to, with its arithmetic, and what a win would need of it.
 * @param {Words} say
 * @param {Reading} reading
 * @param {Parts} monster
 */
function told(say, { count, sum, changes, start, endings }, monster) {
  const { modulus } = count;
  const { isFlipped, weights, value } = upright(count);
  const number = (/** @type {string} */ text) => say.number(value(text));
  const terms = sumOf(say, weights, (kind) => say.number(monster[kind] ?? 0));
  const working = terms === number(sum) ? terms : `${terms} = ${number(sum)}`;
  const values = { quantity: quantity(say, weights), needed: say.or(endings.map(number)) };
  if (!modulus) {
    const kind = isFlipped ? "never-rises" : "never-falls";
    return { fact: say(`proof.${kind}`, { ...values, start: working }), need: say(`proof.${kind}.need`, values) };
  }
  const steps = changes.map((change) => (BigInt(change) > 0 ? "+" : "") + number(change));
  const fact = sentences(
    say("proof.remainder", { ...values, modulus, start: number(start) }),
    steps.length > 1 && say("proof.changes", { changes: say.and(steps) }),
    say("proof.working", { working, remainder: number(start) }),
  );
  return { fact, need: endings.length > 0 ? say("proof.remainder.need", values) : say("proof.remainder.none") };
}

/**
 * "there are never more tails than heads"
 * @param {Words} say
 * @param {Parts} weights
 * @param {number} least
 */
function inequality(say, weights, least) {
  const [more, fewer] = [1, -1].map((weight) => KINDS.find((kind) => weights[kind] === weight));
  if (more && fewer && least === 0 && kindsIn(weights).length === 2)
    return say("proof.never-more", { more: say(`kind.${more}`), fewer: say(`kind.${fewer}`) });
  return least < 0 || isAllNegative(weights)
    ? say("proof.at-most", { quantity: quantity(say, negated(weights)), bound: say.number(0 - least) })
    : say("proof.at-least", { quantity: quantity(say, weights), bound: least });
}

/** "tails − heads ≥ 4" @type {typeof inequality} */
const inSymbols = (say, weights, least) =>
  `${sumOf(say, weights, (kind) => say(`kind.${kind}`))}\u00a0≥\u00a0${say.number(least)}`;

/**
 * @param {Words} say
 * @param {Extract<import("../../../build/solver/core.js").Proof, {kind: "inequalities"}>} proof
 * @param {number} count of its classes
 */
function inequalities(say, { weights, grouping, classes, least }, count) {
  /** @type {(number: number, word: typeof inequality) => string} */
  const kept = (number, word) =>
    say.and(
      least[number]?.flatMap((bound, index) => (bound === null ? [] : word(say, weights[index] ?? {}, bound))) ?? [],
    );
  if (count === 1) return say("proof.bounds", { bounds: kept(0, inequality) });
  if (count > MOST_CASES || least.some((bounds) => bounds.every((bound) => bound === null)))
    return say("proof.bounds.many", { count, quantities: say.and(weights.map((one) => quantity(say, one))) });
  const cases = classes.map((one, index) =>
    say("proof.bounds.case", { counts: classInWords(say, grouping, one), bounds: kept(index, inSymbols) }),
  );
  return say("proof.bounds.cases", { cases: cases.join(" ") });
}

/**
 * "an odd number of heads and 0 tails"
 * @param {Words} say
 * @param {import("../../../build/solver/core.js").Grouping} grouping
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
 * @param {import("../../../build/solver/core.js").Proof} proof
 * @param {Solved} solved
 */
export function proofInWords(say, rules, proof, { readings, listed: count, names, cuts, start }) {
  const counts = readings.map((reading) => told(say, reading, start));
  switch (proof.kind) {
    case "remainder":
    case "never-falls": {
      const { dies, overcut, until } = rules.puzzle;
      const lastCut = dies === "on-last-cut" && !overcut && !until && say("proof.last-cut", { cuts: say.or(cuts) });
      return sentences(...counts.flatMap(({ fact, need }) => [fact, need, lastCut]));
    }
    case "forward": {
      if (count === 1) return stuckInWords(say, rules);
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
    case "inequalities":
      return sentences(inequalities(say, proof, count), say("proof.backward.none"));
    case "classes": {
      if (count > proof.classes.length) return say("proof.classes.many", { count });
      return say("proof.classes", {
        list: proof.classes.map((one) => classInWords(say, proof.grouping, one)).join(say("proof.classes.or")),
      });
    }
  }
}
