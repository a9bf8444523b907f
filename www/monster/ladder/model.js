import { range } from "../../figure/motion.js";
import { AID, choice, flag, list, number, record, toNumber, within, work } from "../../figure/schema.js";
import { aimAttribute, takeAim } from "../fight/aim.js";
import { SWING_SECONDS } from "../fight/swing.js";
import { play, playAttributes } from "../history.js";
import { KINDS } from "../parts.js";
import { better, readScore, writeScore } from "./scores.js";

/**
 * @typedef {ReturnType<typeof read>} Ladder
 * @typedef {NonNullable<Ladder["bout"]>} Bout
 * @typedef {(typeof DIFFICULTIES)[number]} Difficulty
 * @typedef {import("../../figure/schema.js").Given<typeof attributes>} Given
 * @typedef {import("../../figure/schema.js").Changes<typeof attributes>} Changes
 * @typedef {import("../history.js").Play | {type: "weigh", kind: number, weight: number}
 *   | {type: "divide", divisor: number} | {type: "go", place: number | Difficulty}
 *   | import("../fight/aim.js").Aiming | {type: "undo" | "toggle" | "check" | "show" | "record" | "next"}} Action
 */

export const DIFFICULTIES = /** @type {const} */ (["easy", "medium", "hard"]);
/** As a divisor. */
export const NEVER_FALLS = 0;
/** As a number of swings. */
export const PROVED = 0;
/** Fighting on for this many swings counts as a miss, since some monsters never run out. */
const SWINGS_TO_A_MISS = 6;

const MONSTER = ["rung", "difficulty", "seed"];

/** @param {string} entry */
const signed = (entry) => (/^[-−]/.test(entry) ? -1 : 1) * toNumber(entry.replace(/^[-−+]/, ""));

/** The last has the words for shares. */
export const needs = ["rust-fight", "rust-solver", "monster_own-names"];
export const attributes = {
  /** Which monster, from 1 to 12. */
  rung: number(),
  /** A made-up monster instead. About a third cannot be slain. */
  difficulty: choice(DIFFICULTIES),
  /** Chooses the made-up monster. A seed always gives the same one. */
  seed: number(),
  /**
   * A challenger's swings, or 0 for a proof. "Challenge a friend" makes a link with this and none of the reader's
   * moves.
   */
  rival: number(...MONSTER),
  ...playAttributes(...MONSTER),
  proving: work(flag(...MONSTER)),
  weights: work(list(signed, ...MONSTER)),
  divisor: work(number(...MONSTER)),
  checked: work(flag(...MONSTER, "proving", "weights", "divisor")),
  scores: record(list(readScore)),
  aim: aimAttribute(...MONSTER, "proving", "shown"),
  ...AID,
};

/** @param {import("../../figure/saved.js").Texts} texts */
export const puzzle = ({ rung = "1", difficulty, seed = "1" }) =>
  difficulty ? `${difficulty} ${seed}` : `rung ${rung}`;

/**
 * The reader against one monster.
 * @param {import("../../../build/solver/core.js").Foe} foe
 * @param {Given} given
 * @param {import("../../figure/types.js").Rust} rust
 */
function boutWith({ rules, answer }, { played, undone, proving, checked, divisor = NEVER_FALLS, ...given }, rust) {
  const fight = rust.now("fight_view", { rules, played, undone });
  const now = /** @type {(typeof fight.beats)[number]} */ (fight.beats[fight.step]);
  const weights = fight.rules.kinds.map((_, kind) => given.weights?.[kind] ?? 1);
  const claim = rust.now("solver_claim", { rules, weights, divisor: divisor === NEVER_FALLS ? undefined : divisor });
  const [isChecked, isSlain] = [proving && checked, now.condition === "dead"];
  const result = isChecked && claim.isProof ? PROVED : isSlain ? now.swings : undefined;
  const proof = { weights, divisor, claim, isProving: proving && !isSlain, isChecked };
  return { ...fight, ...proof, now, answer, result, own: { rules, played, undone }, aim: given.aim };
}

/**
 * @param {Given} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { rung = 1, difficulty, seed = 1 } = given;
  const limits = rust.now("solver_ladder", {});
  const foe = rust.later("solver_foe", { rung, difficulty, seed });
  return {
    ...limits,
    shown: given.shown,
    isHelped: given.helped,
    ...{ rung, difficulty, seed },
    rival: within(given.rival, "rival", 0, 1e9),
    scores: range(limits.rungs).map((index) => given.scores?.[index]),
    bout: foe && boutWith(foe, given, rust),
  };
}

/**
 * What the present rung's score should be. To watch the answer earns none.
 * @param {Ladder} ladder
 */
function bestScore({ scores, rung, difficulty, bout, shown, isHelped }) {
  const swings = difficulty || shown ? undefined : bout?.result;
  return better(scores[rung - 1], swings === undefined ? undefined : { swings, isHelped });
}

/**
 * @param {Ladder} ladder
 * @returns {Action | undefined}
 */
export const due = (ladder) =>
  ladder.bout && bestScore(ladder) !== ladder.scores[ladder.rung - 1] ? { type: "record" } : undefined;

/**
 * @param {Bout} bout
 * @returns {Changes}
 */
function solution({ answer: { proof, plan }, rules }) {
  if (!proof) return { proving: false, played: null, undone: plan };
  const weights = KINDS.slice(0, rules.kinds.length).map((kind) => proof.weights[kind] ?? 0);
  return { proving: true, weights, divisor: proof.modulus ?? NEVER_FALLS, checked: true };
}

/**
 * @param {Bout} bout
 * @param {Action} action
 * @param {import("../../figure/types.js").Rust} rust
 * @returns {Changes}
 */
function fought(bout, action, rust) {
  const { step, weights, claim, isProving } = bout;
  switch (action.type) {
    case "swing": {
      const swung = play(bout, action);
      const isLong = "played" in swung && (step + 1) % SWINGS_TO_A_MISS === 0;
      return { ...swung, missed: isLong };
    }
    case "aim": {
      const { aim, move } = takeAim(bout, action, rust);
      return { ...(move !== undefined && fought(bout, { type: "swing", move }, rust)), aim };
    }
    case "seek":
      return play(bout, action);
    case "undo":
      return { ...play(bout, { type: "seek", step: step - 1 }), missed: true, isLooking: true };
    case "toggle":
      return { proving: !isProving };
    case "weigh":
      return { weights: weights.with(action.kind, action.weight) };
    case "divide":
      return { divisor: action.divisor };
    case "check":
      return { checked: true, missed: !claim.isProof };
    case "show":
      return solution(bout);
    default:
      return {};
  }
}

/**
 * @param {Ladder} ladder
 * @param {Action} action
 * @param {import("../../figure/types.js").Rust} rust
 * @returns {Changes}
 */
export function update(ladder, action, rust) {
  const { rung, rungs, difficulty, seed, scores, bout } = ladder;
  switch (action.type) {
    case "go":
      return typeof action.place === "number" ? { rung: action.place, difficulty: null } : { difficulty: action.place };
    case "next":
      if (difficulty) return { seed: (seed + 1) % 2 ** 32 };
      return rung < rungs ? { rung: rung + 1 } : { difficulty: DIFFICULTIES[0] };
    case "record":
      return { scores: scores.with(rung - 1, bestScore(ladder)).map(writeScore) };
    default:
      return bout ? fought(bout, action, rust) : {};
  }
}

/** @param {Ladder} ladder */
export const timeline = ({ bout }) =>
  bout && { step: bout.step, last: bout.beats.length - 1, seconds: SWING_SECONDS, story: bout.rules.text };

/** @param {Ladder} ladder */
export const goals = ({ bout, scores, shown }) => ({
  settled: bout?.result !== undefined && !shown,
  climbed: scores.every(Boolean),
});
