// Sets a program on a monster, and has Rust make sense of what it did.

import { KINDS } from "../parts.js";
import { isShortest } from "./model.js";

/**
 * @typedef {import("../../code/judging.js").Program} Program
 * @typedef {object} Attempt
 * @property {number[] | null} moves as returned
 * @property {import("../../../build/solver/core.js").FightView} fight of those that can be made
 * @property {boolean} isSlain
 *
 * @typedef {object} Found
 * @property {import("../../../build/solver/core.js").Recording} trace if the order of the calls tells it
 * @property {number} distinct monsters that it searched from
 * @property {boolean} isInLevels
 * @property {boolean} isRepeating
 * @property {number} calls
 * @property {Attempt} attempt
 * @property {Attempt & {rules: string, fewest: number}} second on the tricky monster that caught it out, or else the last
 */

/**
 * @param {string} rules
 * @param {Program} program
 * @returns {Promise<Attempt>}
 */
async function attempt(rules, { call, transcript, rust }) {
  transcript.forgetCalls();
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
 * @param {{rules: string, fewest: number | undefined}} request
 * @param {Program} program
 * @param {Partial<Found>} found
 */
export async function judge({ rules, fewest }, program, found) {
  const { transcript, rust } = program;
  try {
    found.attempt = await attempt(rules, program);
  } finally {
    const { calls, callCount } = transcript;
    found.calls = callCount;
    const moves = found.attempt?.moves ?? [];
    if (calls.length > 0) Object.assign(found, rust("solver_calls", { rules, calls, swings: moves.length }));
  }
  if (!found.attempt.isSlain || found.attempt.moves?.length !== fewest) return;
  transcript.isMuted = true;
  const tricky = rust("solver_tricky", {});
  for (const foe of tricky) {
    const second = { ...foe, ...(await attempt(foe.rules, program)) };
    if (isShortest(second) && foe !== tricky.at(-1)) continue;
    found.second = second;
    return;
  }
}
