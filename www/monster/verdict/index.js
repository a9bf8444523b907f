// The solver's verdict, in plain sentences.

import { button } from "../../figure/controls.js";
import { sentences } from "../../figure/words.js";
import { inWords } from "../parts.js";
import { proofInWords } from "./proof.js";

/**
 * @typedef {import("../parts.js").Words} Words
 * @typedef {import("../parts.js").Rules} Rules
 * @typedef {import("../parts.js").Solved} Solved
 */

export { proofInWords };

/**
 * @param {Words} say
 * @param {Rules} rules
 * @param {Solved} solved
 */
export function verdictInWords(say, rules, solved) {
  const { verdict } = solved;
  if (solved.other) return sentences(say("verdict.impossible"), otherReadingInWords(say, solved.other));
  if (verdict.outcome === "impossible")
    return sentences(say("verdict.impossible"), proofInWords(say, rules, verdict.proof, solved));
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

/**
 * @param {Words} say
 * @param {Solved} other what the solver says if the last cut kills
 */
export function otherReadingInWords(say, { verdict }) {
  const count = verdict.outcome === "slain" ? verdict.swings : 0;
  return sentences(say("proof.no-finish"), say(`other.${verdict.outcome}`, { count }));
}

/**
 * The button that changes to the other reading, if there is one.
 * @param {Pick<import("../../figure/types.js").Ui, "say" | "shows">} ui
 * @param {Rules} rules
 * @param {Solved | undefined} solved
 * @param {(rules: string) => void} change
 */
export function otherReading({ say, shows }, rules, solved, change) {
  if (!solved?.other || !shows("settings")) return undefined;
  return button(say("other.use"), () => change(`${rules.text}; dies=on-last-cut`), { primary: true });
}
