import { exerciseAttributes, exerciseIn, updateExercise } from "../../code/exercise.js";
import { choice, flag, number, work } from "../../figure/schema.js";
import { looksForNames } from "./colors.js";
import { EXERCISES } from "./exercises.js";

export { puzzle } from "../../code/exercise.js";
export { errand, mayNeed } from "../../code/program.js";

/**
 * @typedef {ReturnType<typeof read>} HatCode
 * @typedef {keyof typeof EXERCISES} Name
 * @typedef {import("./judge.js").Found} Found
 */

const NAMES = /** @type {Name[]} */ (Object.keys(EXERCISES));

export const needs = ["rust-hats"];
export const attributes = {
  /** Which function the reader writes. */
  task: choice(["plan", "table", "summary"]),
  /** Chooses the starting program, the hint and the worked answer. */
  exercise: choice(NAMES, "task"),
  /** How many stand in line. There may be up to 4,096 lines. */
  prisoners: number(),
  /** How many colours of hat. */
  colors: number(),
  /** The program is given colours as `"red"`, `"blue"` and so on, and not as numbers. */
  named: flag(),
  // The reader asked for names, for their program in this language.
  renamed: work(flag("task", "exercise", "language")),
  .../** @type {typeof exerciseAttributes<Found>} */ (exerciseAttributes)(
    ["task", "exercise"],
    ["prisoners", "colors", "named", "renamed"],
  ),
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const exercise = given.exercise ?? NAMES.find((name) => EXERCISES[name].task === given.task) ?? "pairs";
  const [{ prisoners, colors }, named] = [given, given.named || given.renamed];
  const size = { ...rust.now("hats_code", { prisoners, colors }), named };
  const program = exerciseIn(given, (named && EXERCISES[exercise].named) || EXERCISES[exercise].numbered);
  return {
    ...program,
    size,
    exercise,
    task: given.task ?? EXERCISES[exercise].task,
    found: program.outcome?.found ?? {},
  };
}

/**
 * @param {HatCode} figure
 * @param {import("../../code/exercise.js").Action | {type: "name-them"}} action
 */
export function update(figure, action) {
  if (action.type === "name-them") return { renamed: true };
  const details = { name: figure.task, size: figure.size };
  return updateExercise(figure, action, details);
}

/** @param {HatCode} figure */
export function timeline({ step, size, found, runs }) {
  return { step, last: found.plan ? size.prisoners : 0, seconds: 0.55, story: `${runs}` };
}

/** @param {HatCode} figure */
export function finish({ found: { plan, table, summary } }) {
  if (plan) return { guaranteed: plan.score.guaranteed };
  return table ? { valid: table.valid } : summary && { separates: summary.separates };
}

/** @param {HatCode} figure */
export function goals({ size, found, isStale }) {
  const { plan, table, summary } = isStale ? /** @type {typeof found} */ ({}) : found;
  return {
    half: plan && plan.score.guaranteed >= Math.floor(size.prisoners / 2),
    best: plan && plan.score.guaranteed === plan.best,
    works: table?.valid,
    smallest: summary?.separates && summary.heaps.length <= size.colors,
  };
}

/** Whether a program fell short that seems to expect the colours' names. @param {HatCode} figure */
export function wantsNames(figure) {
  const { task, exercise, size, outcome } = figure;
  const { half, best, smallest } = goals(figure);
  const isEnough = (exercise === "pairs" && half) || best || smallest;
  return Boolean(
    outcome && !figure.isStale && task !== "table" && !size.named && !isEnough && looksForNames(outcome.code),
  );
}
