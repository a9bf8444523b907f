import { choice, number, text, within } from "../../figure/schema.js";

/**
 * @typedef {ReturnType<typeof read>} Slip
 * @typedef {{type: "seek", step: number} | {type: "slip", position: number}} Action
 */

const PRISONERS = 10;

export const needs = ["rust-plan"];
export const attributes = {
  table: text(),
  count: choice(["reds", "blues"]),
  seed: number(),
  slip: number(),
  step: number("table", "count", "seed", "slip"),
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { table, count = "reds", seed = 1 } = given;
  const slip = within(given.slip, "slip", 0, PRISONERS - 1);
  const line = { table, count, seed, you: slip ?? 0, prisoners: PRISONERS };
  const meant = rust.now("plan.turn", line);
  const turn = slip === undefined ? meant : rust.now("plan.turn", { ...line, answer: 1 - meant.word });
  const last = slip === undefined ? 0 : PRISONERS;
  return { ...turn, seed, slip, last, step: within(given.step, "step", 0, last) ?? last };
}

/**
 * @param {Slip} _
 * @param {Action} action
 */
export const update = (_, action) =>
  action.type === "seek" ? { step: action.step } : { slip: action.position, step: action.position };

/** @param {Slip} line */
export const timeline = ({ step, last, slip }) => ({ step, last, seconds: 0.7, story: `${slip}` });

/** @param {Slip} line */
export const goals = ({ slip, step }) => ({ cancelled: step === PRISONERS && slip !== PRISONERS - 1 });
