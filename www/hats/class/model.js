import { choice, flag, list, local, number, record, toNumber, work } from "../../figure/schema.js";
import { COUNTS } from "../attributes.js";
import { codeOf, readCode } from "./code.js";
import { readRound, writeRound } from "./rounds.js";

/**
 * @typedef {ReturnType<typeof read>} Class
 * @typedef {{type: "say", color: number} | {type: "undo" | "lift" | "next" | "sit"}
 *   | {type: "return", code: string} | {type: "resize", prisoners: number, colors: number}} Action
 */

/** The teacher's two views. */
export const MODES = /** @type {const} */ (["join", "line"]);
const USUAL_PUPILS = 24;
const MOST_REMEMBERED = 20;
const DEAL = ["prisoners", "colors", "seed", "round"];

export const needs = ["rust-hats"];
export const attributes = {
  /** `join` (the default) and `line` are for the teacher, and `seat` for a pupil. */
  mode: choice([...MODES, "seat"]),
  /** From 2 to 40. The default is 24. */
  prisoners: number(),
  /** From 2 to 8. */
  colors: number(),
  /** With `round`, it chooses the hats. */
  seed: number(),
  /** From 1 to 999. */
  round: number(),
  /** A pupil's place, counting from 1. */
  seat: number("prisoners"),
  /** The words so far, as numbers. */
  said: work(list(toNumber, ...DEAL)),
  /** The hats are on show. */
  lifted: work(flag(...DEAL, "said")),
  /** The class has no plan, so none is checked or mentioned. */
  unplanned: flag(),
  /** The colour that the class's rule counts. The default is `blues`. */
  count: choice(COUNTS),
  /** With two colours, the one to say for an even count. Without it there is no rule, and nobody is blamed. */
  even: number(),
  /** With more colours, the points of each, such as `0,1,2`. Without one for each colour there is no rule. */
  points: list(toNumber),
  past: record(list(readRound, "seed")),
  /** A seat that is touched but not yet taken, since the wrong one would show a pupil their own hat. */
  wanted: local(/** @type {number | undefined} */ (undefined), "prisoners"),
  /** Nothing has been said since "New round" was pressed. */
  isFresh: local(false, "said", "mode"),
  cannotPrint: local(false, "mode"),
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { prisoners = USUAL_PUPILS, colors = 2, seed = 1, round = 1, said = [], count = "blues" } = given;
  // The rule for another number of colours waits until the class goes back to that.
  const even = colors === 2 ? given.even : undefined;
  const points = colors > 2 && given.points?.length === colors ? given.points : [];
  const { seat, wanted, isFresh, unplanned, cannotPrint, mode = seat === undefined ? "join" : "seat" } = given;
  const deal = { prisoners, colors, seed, round };
  const { outcome, ...view } = rust.now("hats_class", { deal, seat, said, count, even, points });
  const lifted = given.lifted && outcome ? { ...outcome, slips: unplanned ? null : outcome.slips } : undefined;
  const result = lifted && {
    round,
    prisoners,
    freed: lifted.saved.filter(Boolean).length,
    seats: lifted.slips?.map(([place]) => place + 1),
  };
  return {
    ...deal,
    ...view,
    ...{ mode, seat, wanted, isFresh, said, unplanned, count, even, points, cannotPrint, result },
    outcome: lifted,
    code: codeOf(deal),
    /** The results so far, with this round's once the hats are lifted. */
    rounds: [...(given.past ?? []).filter((past) => past.round !== round), ...(result ? [result] : [])],
    paper: mode === "join" ? rust.now("hats_class_paper", deal) : undefined,
  };
}

/**
 * @param {Class} room
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ prisoners, round, lastRound, said, outcome, rounds, wanted }, action) {
  const nextRound = { round: Math.min(round + 1, lastRound), past: rounds.slice(-MOST_REMEMBERED).map(writeRound) };
  switch (action.type) {
    case "say":
      return said.length < prisoners ? { said: [...said, action.color] } : {};
    case "undo":
      return outcome ? { lifted: false } : { said: said.slice(0, -1) };
    case "lift":
      return { lifted: said.length === prisoners };
    case "next":
      return { ...nextRound, isFresh: true };
    case "resize":
      // The same round would deal the hats that everyone has just seen.
      return { prisoners: action.prisoners, colors: action.colors, ...(outcome && nextRound) };
    case "return":
      return { ...readCode(action.code), round: null };
    case "sit":
      return { seat: wanted };
  }
}

/** @param {Class} room */
export const finish = ({ result }) => result && { saved: result.freed };
