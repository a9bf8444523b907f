import { clamp, range } from "../../figure/motion.js";
import { AID, list, number, toNumber, within, work } from "../../figure/schema.js";
import { roundOf } from "../tree-picture/rounds.js";

/**
 * @typedef {ReturnType<typeof read>} Deeper
 * @typedef {{type: "seek", step: number} | {type: "limit", limit: number} | {type: "search" | "claim" | "show"}} Action
 * @typedef {import("../../figure/schema.js").Given<typeof attributes>} Given
 * @typedef {import("../../../build/solver/core.js").Limits} Limits
 */

/** In seconds. With its rests, a round takes under three. */
const [SLOWEST_VISIT, LONGEST_ROUND] = [0.3, 2];

export const needs = ["rust-solver"];
export const attributes = {
  /** The length of a fight that the reader has already won, which they need not search for again. */
  won: number(),
  limit: work(number()),
  step: work(number("limit")),
  tried: work(list(toNumber)),
  claim: work(number()),
  ...AID,
};

/** @type {(limits: Limits, limit: number) => ReturnType<typeof roundOf>} */
const roundFor = ({ trace }, limit) => roundOf(trace, trace.stops[limit - 1] ?? 0);

/**
 * A step with no limit is a moment in the search that takes every limit in turn.
 * @param {Given} given
 * @param {Limits} limits
 */
function searchesSoFar({ won, limit, step, tried = [], claim }, { trace, wins }) {
  if (limit !== undefined || step === undefined)
    return { limit: within(limit, "limit", 1, wins.length) ?? clamp((won ?? 0) - 1, 1, wins.length), tried, claim };
  const { number, last } = roundOf(trace, within(step, "step", 0, trace.depths.length - 1));
  const finished = range(number - Number(step < last)).map((index) => index + 1);
  return { limit: number, tried: finished, claim: wins[finished.length - 1] ?? undefined };
}

/**
 * @param {Given} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const limits = rust.later("solver_limits", {});
  if (!limits) return undefined;
  const { limit, tried, claim } = searchesSoFar(given, limits);
  const round = roundFor(limits, limit);
  const step = within(given.step, "step", round.first, round.last);
  const won = within(given.won, "won", limits.wins.find(Boolean) ?? 1, Number.MAX_SAFE_INTEGER);
  const found = [
    ...tried.flatMap((limit) => limits.wins[limit - 1] ?? []),
    ...(won && won <= limits.wins.length ? [won] : []),
  ];
  return {
    ...{ ...limits, won, limit, round, step, tried, claim },
    isRunning: step !== undefined && step < round.last,
    /** The shortest fight that the reader has found. */
    best: found.length > 0 ? Math.min(...found) : undefined,
    verdict: rust.now("solver_fewest", { wins: limits.wins, tried, claim: claim ?? null }),
  };
}

/**
 * @param {Deeper} deeper
 * @param {Action} action
 * @param {import("../../figure/types.js").Rust} rust
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update(deeper, action, rust) {
  if (!deeper) return {};
  const { wins, limit, round, step, tried, claim, best, verdict } = deeper;
  const kept = { limit, tried, claim: verdict === "too-many" ? null : claim };
  switch (action.type) {
    case "seek":
      return { ...kept, step: action.step, tried: action.step < round.last ? tried : [...new Set([...tried, limit])] };
    case "limit":
      return { ...kept, limit: action.limit, step: null };
    case "search":
      return { ...kept, step: round.first };
    case "claim":
      return {
        ...kept,
        step,
        claim: best,
        missed: rust.now("solver_fewest", { wins, tried, claim: best ?? null }) === "too-many",
      };
    case "show": {
      const fewest = wins.findIndex(Boolean) + 1;
      const first = roundFor(deeper, fewest).first;
      return { limit: fewest, step: first, tried: [...new Set([...tried, fewest - 1])], claim: fewest };
    }
  }
}

/** @param {Deeper} deeper */
export function timeline(deeper) {
  if (!deeper) return undefined;
  const { round, limit, step } = deeper;
  const seconds = Math.min(SLOWEST_VISIT, LONGEST_ROUND / (round.last - round.first + 1));
  const last = step === undefined ? round.first : round.last;
  return { step: step ?? round.first, last, seconds, story: `${limit}`, flows: true, cannotPause: true };
}

/** @param {Deeper} deeper */
export const goals = (deeper) => ({ found: deeper?.verdict === "proved" && !deeper.isRunning });
