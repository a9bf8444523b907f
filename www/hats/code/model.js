import { programAttributes, programIn, updateProgram } from "../../code/program.js";
import { choice, number } from "../../figure/schema.js";
import { EXERCISES } from "./exercises.js";

export { mayNeed, outsideWork } from "../../code/program.js";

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
  .../** @type {typeof programAttributes<Found>} */ (programAttributes)(["task", "exercise"], ["prisoners", "colors"]),
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const exercise = given.exercise ?? NAMES.find((name) => EXERCISES[name].task === given.task) ?? "pairs";
  const size = rust.now("hats_code", { prisoners: given.prisoners, colors: given.colors });
  const program = programIn(given, EXERCISES[exercise]);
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
 * @param {import("../../code/program.js").Action} action
 */
export function update(figure, action) {
  const details = { name: figure.task, hasMonsters: false, size: figure.size };
  return updateProgram(figure, action, details);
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
export const goals = ({ size, found: { plan, table, summary } }) => ({
  half: plan && plan.score.guaranteed >= Math.floor(size.prisoners / 2),
  best: plan && plan.score.guaranteed === plan.best,
  works: table?.valid,
  smallest: summary?.separates && summary.heaps.length <= size.colors,
});
