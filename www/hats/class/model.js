import { choice, flag, list, local, number, toNumber, work } from "../../figure/schema.js";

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
  /** The colour that the class's plan counts. The default is `blues`. More than two colours use the derived plan. */
  count: choice(COUNTS),
  /** The colour to say for an even count. By default it is the one that more pupils kept to. */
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
