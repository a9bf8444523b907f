import { AID, choice, number, within, work } from "../../figure/schema.js";

/**
 * @typedef {ReturnType<typeof read>} Planner
 * @typedef {{type: "seek", step: number} | {type: "try" | "show"}} Action
 */

export const TELLS = /** @type {const} */ (["nothing", "next", "not-next", "commonest"]);
export const OTHERS = /** @type {const} */ (["ignore", "repeat", "oppose"]);
const PLAN = ["team", "tells", "others"];

export const needs = ["rust-hats"];
export const attributes = {
  /** How many are in each team. */
  team: work(number()),
  /** What a team's leader says. */
  tells: work(choice(TELLS)),
  /** What the rest do with the leader's word. */
  others: work(choice(OTHERS)),
  step: work(number(...PLAN)),
  ...AID,
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { team, tells = "nothing", others = "ignore" } = given;
  const plan = rust.now("hats_planner", { team, tells, others });
  const last = plan.score.worst.length;
  return { ...plan, tells, others, last, step: within(given.step, "step", 0, last) };
}

/**
 * @param {Planner} planner
 * @param {Action} action
 * @param {import("../../figure/types.js").Rust} rust
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ isGood, step }, action, rust) {
  switch (action.type) {
    case "seek":
      return { step: action.step };
    case "try":
      return { step: 0, missed: !isGood && step === undefined };
    case "show":
      return { ...rust.now("hats_good_plan", {}), step: 0 };
  }
}

/** @param {Planner} planner */
export function timeline({ step, last, team, tells, others }) {
  const story = [team, tells, others, step === undefined].join();
  return { step: step ?? 0, last: step === undefined ? 0 : last, seconds: 0.55, story, cannotPause: true };
}

/** @param {Planner} planner */
export const goals = ({ isGood, step, last }) => ({ half: isGood && step === last });
