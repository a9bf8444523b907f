import { text } from "../../figure/schema.js";
import { fightAttributes } from "../history.js";

/**
 * @typedef {ReturnType<typeof read>} Fight
 * @typedef {{type: "swing", move: number} | {type: "seek", step: number} | {type: "ask", what: "hint" | "solution"}
 *   | {type: "restart" | "play-solution"}} Action
 */

export const needs = ["rust-fight"];
export const mayNeed = ["rust-solver"];
export const attributes = { rules: text(), ...fightAttributes("rules") };

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read({ rules, played, undone, ask, autoplay, touched }, rust) {
  const fight = rust.now("fight.view", { rules, played, undone });
  const now = /** @type {(typeof fight.beats)[number]} */ (fight.beats[fight.step]);
  // A fight that nobody has begun is not worth downloading the solver for.
  const wantsSolver = touched || fight.step > 0 || ask || rust.has("solver");
  const solve = (/** @type {object} */ monster) =>
    wantsSolver ? rust.later("solver.solve", { rules, monster }) : undefined;
  return {
    ...fight,
    now,
    ask,
    autoplay,
    isClassic: !rules,
    /** The verdict on the start. */
    best: solve(fight.rules.puzzle.start),
    /** The verdict on the present monster. */
    outlook: solve(now.monster),
  };
}

/**
 * @param {Fight} fight
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ beats, step, prospects, mostRuns, best, autoplay }, action) {
  const entries = beats.slice(1).map(({ entry }) => entry);
  switch (action.type) {
    case "swing": {
      const canSwing = "after" in (prospects[action.move] ?? {}) && step < mostRuns;
      return canSwing ? { played: [...entries.slice(0, step), action.move], undone: null } : {};
    }
    case "seek":
      return { played: entries.slice(0, action.step), undone: entries.slice(action.step) };
    case "restart":
      return { played: null, undone: null };
    case "ask":
      return { ask: action.what };
    case "play-solution":
      return { played: null, undone: best?.entries, ask: null, playing: !autoplay };
  }
}

/**
 * @param {Fight} fight
 * @returns {Action | undefined}
 */
export function due({ ask, autoplay, beats, best }) {
  if (autoplay && !ask && beats.length === 1) return { type: "ask", what: "solution" };
  // A plan that cannot be shown is only told of.
  return ask === "solution" && best?.entries.length ? { type: "play-solution" } : undefined;
}

/** @param {Fight} fight */
export function timeline({ rules, step, beats, ask, best }) {
  return ask === "solution" && !best ? undefined : { step, last: beats.length - 1, seconds: 1, story: rules.text };
}

/** @param {Fight} fight */
export const finish = ({ now }) => (now.condition === "dead" ? { swings: now.swings } : undefined);
