import { choice, flag, list, local, number, toNumber } from "../../figure/schema.js";

/**
 * @typedef {ReturnType<typeof read>} Class
 * @typedef {{type: "say", color: number} | {type: "undo" | "lift" | "next" | "sit"}} Action
 */

/** The teacher's two views. */
export const MODES = /** @type {const} */ (["join", "line"]);
export const COUNTS = /** @type {const} */ (["reds", "blues"]);
const USUAL_PUPILS = 24;
const DEAL = ["prisoners", "colors", "seed", "round"];

export const needs = ["rust-hats"];
export const attributes = {
  mode: choice([...MODES, "seat"]),
  prisoners: number(),
  colors: number(),
  seed: number(),
  round: number(),
  seat: number("prisoners"),
  said: list(toNumber, ...DEAL),
  lifted: flag(...DEAL, "said"),
  unplanned: flag(),
  count: choice(COUNTS),
  even: number(...DEAL),
  /** A seat that is touched but not yet taken, since the wrong one would show a pupil their own hat. */
  wanted: local(/** @type {number | undefined} */ (undefined), "prisoners"),
  cannotPrint: local(false, "mode"),
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { prisoners = USUAL_PUPILS, colors = 2, seed = 1, round = 1, said = [], count = "blues", even } = given;
  const { seat, wanted, unplanned, cannotPrint, mode = seat === undefined ? "join" : "seat" } = given;
  const deal = { prisoners, colors, seed, round };
  const { outcome, ...view } = rust.now("hats_class", { deal, seat, said, count, even });
  return {
    ...deal,
    ...view,
    ...{ mode, seat, wanted, said, unplanned, count, cannotPrint },
    outcome: given.lifted && outcome ? { ...outcome, breaks: unplanned ? [] : outcome.breaks } : undefined,
    paper: mode === "join" ? rust.now("hats_class_paper", deal) : undefined,
  };
}

/**
 * @param {Class} room
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ prisoners, round, lastRound, said, outcome, wanted }, action) {
  switch (action.type) {
    case "say":
      return said.length < prisoners ? { said: [...said, action.color] } : {};
    case "undo":
      return outcome ? { lifted: false } : { said: said.slice(0, -1) };
    case "lift":
      return { lifted: said.length === prisoners };
    case "next":
      return { round: Math.min(round + 1, lastRound) };
    case "sit":
      return { seat: wanted };
  }
}

/** @param {Class} room */
export const finish = ({ outcome }) => (outcome ? { saved: outcome.saved.filter(Boolean).length } : undefined);
