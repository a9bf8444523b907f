import { text, within } from "../../figure/schema.js";
import { fightAttributes, play } from "../history.js";
import { aimAttribute, takeAim } from "./aim.js";
import { SWING_SECONDS } from "./swing.js";

/**
 * @typedef {ReturnType<typeof read>} Fight
 * @typedef {import("../history.js").Play | {type: "ask", what: "hint" | "solution"}
 *   | import("./aim.js").Aiming | {type: "play-solution"}} Action
 */

/** Enough swings to have got the feel of a monster. */
const A_FAIR_TRY = 8;

export const needs = ["rust-fight"];
export const mayNeed = ["rust-solver"];
export const attributes = {
  /** The puzzle, such as `3H3T; 2H:0; 1T:2T`: the start, and then what each swing cuts and what grows. */
  rules: text(),
  ...fightAttributes("rules"),
  aim: aimAttribute("rules", "ask", "shown"),
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read({ rules, played, undone, ask, shown, aim, autoplay, touched }, rust) {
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
    aim,
    own: { rules, played, undone },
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
 * @param {import("../../figure/types.js").Rust} rust
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update(fight, action, rust) {
  switch (action.type) {
    case "aim": {
      const { aim, move } = takeAim(fight, action, rust);
      return fight.isShown ? {} : { ...(move !== undefined && play(fight, { type: "swing", move })), aim };
    }
    case "swing":
      return fight.isShown ? {} : play(fight, action);
    case "seek":
      return fight.isShown ? { shown: action.step } : play(fight, action);
    case "ask":
      return { ask: action.what };
    case "play-solution":
      return { shown: 0, ask: null, playing: !fight.autoplay };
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
  const route = beats.slice(1, step + 1).map(({ entry }) => entry);
  return { step, last: beats.length - 1, route, seconds: SWING_SECONDS, story: `${isShown} ${rules.text}` };
}

/** @param {Fight} fight */
export const finish = ({ now }) => (now.condition === "dead" ? { swings: now.swings } : undefined);

/** @param {Fight} fight */
export const goals = ({ now }) => ({
  slain: now.condition === "dead",
  tried: now.swings >= A_FAIR_TRY || now.condition === "invincible",
  stuck: now.condition === "invincible",
});
