import { text, within } from "../../figure/schema.js";
import { fightAttributes, play } from "../history.js";

/**
 * @typedef {ReturnType<typeof read>} Fight
 * @typedef {import("../history.js").Play | {type: "ask", what: "hint" | "solution"}
 *   | {type: "play-solution" | "resume"}} Action
 */

/** Enough swings to have got the feel of a monster. */
const A_FAIR_TRY = 8;

export const needs = ["rust-fight"];
export const mayNeed = ["rust-solver"];
export const attributes = {
  /** The puzzle. */
  rules: text(),
  ...fightAttributes("rules"),
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read({ rules, played, undone, ask, shown, autoplay, touched }, rust) {
  const own = rust.now("fight_view", { rules, played, undone });
  // A fight that nobody has begun is not worth downloading the solver for.
  const wantsSolver = touched || own.step > 0 || ask || shown !== undefined || rust.has("solver_solve");
  const solve = (/** @type {import("../parts.js").Parts} */ monster) =>
    wantsSolver ? rust.later("solver_solve", { rules, monster }) : undefined;
  const best = solve(own.rules.puzzle.start);
  const solution = shown === undefined ? undefined : best?.entries;
  const step = solution && within(shown, "shown", 0, solution.length);
  const fight = solution
    ? rust.now("fight_view", { rules, played: solution.slice(0, step).join(), undone: solution.slice(step).join() })
    : own;
  const now = /** @type {(typeof fight.beats)[number]} */ (fight.beats[fight.step]);
  return {
    ...fight,
    now,
    ask,
    autoplay,
    isClassic: !rules,
    /** The solution is on show, while the reader's own fight waits. */
    isShown: shown !== undefined,
    /** The verdict on the start. */
    best,
    /** The verdict on the present monster. */
    outlook: solve(now.monster),
  };
}

/**
 * @param {Fight} fight
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update(fight, action) {
  switch (action.type) {
    case "swing":
      return fight.isShown ? {} : play(fight, action);
    case "seek":
      return fight.isShown ? { shown: action.step } : play(fight, action);
    case "restart":
      return play(fight, action);
    case "ask":
      return { ask: action.what };
    case "play-solution":
      return { shown: 0, ask: null, playing: !fight.autoplay };
    case "resume":
      return { shown: null };
  }
}

/**
 * @param {Fight} fight
 * @returns {Action | undefined}
 */
export function due({ ask, autoplay, beats, best, isShown }) {
  if (autoplay && !ask && !isShown && beats.length === 1) return { type: "ask", what: "solution" };
  // A plan that cannot be shown is only told of.
  return ask === "solution" && best?.entries.length ? { type: "play-solution" } : undefined;
}

/** @param {Fight} fight */
export function timeline({ rules, step, beats, ask, best, isShown }) {
  if ((ask === "solution" || isShown) && !best) return undefined;
  return { step, last: beats.length - 1, seconds: isShown ? 0.8 : 1, story: `${isShown} ${rules.text}` };
}

/** @param {Fight} fight */
export const finish = ({ now }) => (now.condition === "dead" ? { swings: now.swings } : undefined);

/** @param {Fight} fight */
export const goals = ({ now }) => ({ slain: now.condition === "dead", tried: now.swings >= A_FAIR_TRY });
