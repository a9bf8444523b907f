import { exerciseAttributes, exerciseIn, updateExercise } from "../../code/exercise.js";
import { choice, text } from "../../figure/schema.js";
import { EXERCISES } from "./exercises.js";

export { puzzle } from "../../code/exercise.js";
export { errand, mayNeed } from "../../code/program.js";

/**
 * @typedef {ReturnType<typeof read>} MonsterCode
 * @typedef {import("./judge.js").Found} Found
 */

/** In seconds. */
const [SLOWEST_CALL, LONGEST_TREE] = [0.2, 3];
export const SWING_SECONDS = 1.1;
/** A search that meets fewer monsters than this has gone nowhere. */
const A_LONG_WAY = 20;

export const needs = ["rust-fight", "rust-solver"];
export const attributes = {
  /** The puzzle, in the [notation](api.md#the-notation). */
  rules: text(),
  /** Chooses the starting program, the hint and the worked answer. */
  exercise: choice(/** @type {(keyof typeof EXERCISES)[]} */ (Object.keys(EXERCISES))),
  .../** @type {typeof exerciseAttributes<Found>} */ (exerciseAttributes)(["exercise"], ["rules"]),
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { exercise = "deepening" } = given;
  const { rules, beats } = rust.now("fight_view", { rules: given.rules });
  const solved = rust.later("solver_solve", { rules: given.rules, monster: rules.puzzle.start });
  const verdict = solved?.verdict;
  const fewest = verdict?.outcome === "slain" && verdict.swings === verdict.atLeast ? verdict.swings : undefined;
  const program = exerciseIn(given, EXERCISES[exercise]);
  const found = program.outcome?.found ?? {};
  return {
    ...program,
    exercise,
    found,
    /** The fight that is acted out: the one that caught the program out, if any did. */
    acted: (found.second && !isShortest(found.second) ? found.second : found.attempt)?.fight,
    isClassic: !given.rules,
    own: { rules, beats, solved, fewest },
    rivals: rust.later("solver_rivals", { rules: given.rules }),
    /** The step at which the tree is grown, and the fight begins. */
    grown: (found.trace?.depths.length ?? 1) - 1,
  };
}

/**
 * @param {MonsterCode} figure
 * @param {import("../../code/exercise.js").Action} action
 */
export function update(figure, action) {
  const { own, step, grown } = figure;
  if (action.type === "seek" && step < grown) return { step: Math.min(grown, action.step), isIncidental: true };
  const details = { name: "slay", rules: own.rules.text, fewest: own.fewest };
  return updateExercise(figure, action, details);
}

/** @param {MonsterCode} figure */
export function timeline({ step, grown, acted, runs }) {
  const [last, isGrowing] = [grown + (acted?.step ?? 0), step < grown];
  const seconds = isGrowing ? Math.min(SLOWEST_CALL, LONGEST_TREE / grown) : SWING_SECONDS;
  return { step, last, seconds, story: `${runs} ${isGrowing}`, flows: isGrowing };
}

/** @param {MonsterCode} figure */
export function finish({ found: { attempt, calls } }) {
  return attempt?.isSlain ? { swings: attempt.fight.step, visited: calls } : undefined;
}

/** @param {Found["second"] | undefined} attempt */
export const isShortest = (attempt) => attempt?.isSlain && attempt.fight.step === attempt.fewest;

/** @param {MonsterCode} figure */
export function goals({ outcome, found, isStale }) {
  const { attempt, second, distinct = 0, isInLevels, isRepeating } = isStale ? /** @type {typeof found} */ ({}) : found;
  const shortest = isShortest(second);
  return {
    endless: distinct >= A_LONG_WAY && ["recursion", "time", "memory"].includes(outcome?.fault?.kind ?? ""),
    slain: attempt?.isSlain,
    shortest,
    thrifty: shortest && isInLevels && !isRepeating,
  };
}
