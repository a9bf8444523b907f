// Sets a program on a monster, and has Rust make sense of what it did.

import { KINDS } from "../parts.js";

/**
 * @typedef {import("../../code/run.js").Program} Program
 * @typedef {object} Attempt
 * @property {number[] | null} moves as returned
 * @property {import("../../../build/all/core.js").FightView} fight of those that can be made
 * @property {boolean} isSlain
 *
 * @typedef {object} Found
 * @property {import("../../../build/all/core.js").Recording} trace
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
async function attempt(rules, { call, rust }) {
  const { mostRuns, beats } = rust("fight_view", { rules });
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
  const legal = rust("solver_legal", { rules, moves: moves ?? [] });
  const fight = rust("fight_view", { rules, played: legal.join() });
  return { moves, fight, isSlain: legal.length === moves?.length && fight.beats.at(-1)?.condition === "dead" };
}

/**
 * @param {{rules: string, tricky: string, fewest: number | undefined}} request
 * @param {Program} program
 * @param {Partial<Found>} found
 */
export async function judge({ rules, tricky, fewest }, program, found) {
  const { sandbox, rust } = program;
  try {
    found.attempt = await attempt(rules, program);
  } finally {
    found.calls = sandbox.callCount;
    if (sandbox.calls.length > 0) Object.assign(found, rust("solver_calls", { rules, calls: sandbox.calls }));
  }
  const { isSlain, moves } = found.attempt;
  if (isSlain && moves?.length === fewest) found.second = await attempt(tricky, program);
}
