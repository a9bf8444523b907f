// Sets a program on a monster, and has Rust make sense of what it did.

import { KINDS } from "../parts.js";

/**
 * @typedef {import("../../../build/all/core.js").Outputs} Outputs
 * @typedef {import("../../code/run.js").Program} Program
 * @typedef {object} Attempt
 * @property {number[] | null} moves as returned
 * @property {Outputs["code.fight"]} fight of those that can be made
 * @property {boolean} isSlain
 *
 * @typedef {object} Found
 * @property {Outputs["code.calls"][0]} trace
 * @property {boolean} isInLevels
 * @property {number} calls
 * @property {Attempt} attempt
 * @property {Attempt} second on the tricky monster
 */

/**
 * @param {string} rules
 * @param {Program} program
 * @returns {Promise<Attempt>}
 */
async function attempt(rules, { call, ask }) {
  const { mostRuns, beats } = ask("code.fight", { rules });
  const isMove = (/** @type {unknown} */ move) =>
    Number.isInteger(move) && Number(move) >= 0 && Number(move) < mostRuns;
  const isFight = (/** @type {unknown} */ moves) =>
    Array.isArray(moves) && moves.length <= mostRuns && moves.every(isMove);
  const [returned] = await call([[KINDS.map((kind) => beats[0]?.monster[kind] ?? 0)]], {
    rules,
    expected: "moves",
    findFault: (moves) => (moves === null || isFight(moves) ? undefined : moves),
    write: () => beats[0]?.name ?? "",
  });
  const moves = /** @type {number[] | null} */ (returned);
  const legal = moves?.slice(0, ask("code.legal", { rules, moves })) ?? [];
  const fight = ask("code.fight", { rules, played: legal.join() });
  return { moves, fight, isSlain: legal.length === moves?.length && fight.beats.at(-1)?.condition === "dead" };
}

/**
 * @param {{rules: string, tricky: string, fewest: number | undefined}} request
 * @param {Program} program
 * @param {Partial<Found>} found
 */
export async function judge({ rules, tricky, fewest }, program, found) {
  const { sandbox, ask } = program;
  try {
    found.attempt = await attempt(rules, program);
  } finally {
    found.calls = sandbox.callCount;
    if (sandbox.calls.length > 0) [found.trace, found.isInLevels] = ask("code.calls", { rules, calls: sandbox.calls });
  }
  const { isSlain, moves } = found.attempt;
  if (isSlain && moves?.length === fewest) found.second = await attempt(tricky, program);
}
