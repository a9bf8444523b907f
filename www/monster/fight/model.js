import { local, text, within } from "../../figure/schema.js";
import { fightAttributes, play } from "../history.js";

/**
 * @typedef {ReturnType<typeof read>} Fight
 * @typedef {import("../history.js").Play | {type: "ask", what: "hint" | "solution"}
 *   | {type: "slash", limbs: Limb[]} | {type: "tap", limb: Limb | undefined} | {type: "play-solution" | "slash-crowd"}} Action
 * @typedef {import("./slashing.js").Limb} Limb
 * @typedef {{limbs: Limb[], parts: import("../parts.js").Parts, state: "marked" | "cut" | "refused" | "unclear" | "crowded"}} Aim
 */

/** Enough swings to have got the feel of a monster. */
const A_FAIR_TRY = 8;

export const needs = ["rust-fight"];
export const mayNeed = ["rust-solver"];
export const attributes = {
  /** The puzzle, such as `3H3T; 2H:0; 1T:2T`: the start, and then what each swing cuts and what grows. */
  rules: text(),
  ...fightAttributes("rules"),
  /** The parts that the reader last touched, and what came of it. */
  aim: local(/** @type {Aim | undefined} */ (undefined), "rules", "played", "ask", "shown"),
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
 * Makes the swing that cuts these parts, if there is just one.
 * @param {Fight} fight
 * @param {Limb[]} limbs
 * @param {{mayWait: boolean, rust: import("../../figure/types.js").Rust}} how a tap may wait for more parts
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
function aimAt(fight, limbs, { mayWait, rust }) {
  if (limbs.length === 0 || fight.isShown) return { aim: null };
  /** @type {import("../parts.js").Parts} */
  const parts = {};
  for (const { kind } of limbs) parts[kind] = (parts[kind] ?? 0) + 1;
  const { moves, mayGrow } = rust.now("fight_slash", { fight: fight.own, marked: parts });
  if (mayWait && mayGrow) return { aim: { limbs, parts, state: "marked" } };
  const [move, other] = moves;
  if (move === undefined || other !== undefined) return { aim: { limbs, parts, state: other ? "unclear" : "refused" } };
  return { ...play(fight, { type: "swing", move }), aim: { limbs, parts, state: "cut" } };
}

/**
 * @param {Fight} fight
 * @param {Action} action
 * @param {import("../../figure/types.js").Rust} rust
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update(fight, action, rust) {
  switch (action.type) {
    case "slash-crowd":
      return { aim: { limbs: [], parts: fight.now.monster, state: "crowded" } };
    case "slash":
      return aimAt(fight, action.limbs, { mayWait: false, rust });
    case "tap": {
      const [{ limb }, marked] = [action, fight.aim?.state === "marked" ? fight.aim.limbs : []];
      const isAgain = marked.some(({ kind, index }) => kind === limb?.kind && index === limb.index);
      return aimAt(fight, !limb ? [] : isAgain ? marked : [...marked, limb], { mayWait: !isAgain, rust });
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
  return { step, last: beats.length - 1, seconds: isShown ? 0.8 : 1, story: `${isShown} ${rules.text}` };
}

/** @param {Fight} fight */
export const finish = ({ now }) => (now.condition === "dead" ? { swings: now.swings } : undefined);

/** @param {Fight} fight */
export const goals = ({ now }) => ({
  slain: now.condition === "dead",
  tried: now.swings >= A_FAIR_TRY,
  stuck: now.condition === "invincible",
});
