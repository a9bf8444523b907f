import { choice, flag, help, number, text, within, work } from "../../figure/schema.js";
import { sizeAttributes } from "../attributes.js";

/**
 * @typedef {ReturnType<typeof read>} Table
 * @typedef {Extract<Table, {mode: "hand"}>} Hand
 * @typedef {Extract<Table, {mode: "grow"}>} Grow
 * @typedef {Extract<Table, {mode: "check"}>} Check
 * @typedef {{type: "seek", step: number} | {type: "row", row: number} | {type: "you", you: number}
 *   | {type: "blank", rows: number}} Action
 */

export const MODES = /** @type {const} */ (["hand", "grow", "check"]);
const PUZZLE = ["prisoners", "colors", "mode"];

export const needs = ["rust-hats"];
export const attributes = {
  ...sizeAttributes,
  /** Fill in a table (the default), watch one grow, or use one. */
  mode: choice(MODES),
  /** By hand: a digit or a dash for each row, up to 4 prisoners and 27 rows. */
  signals: work(text("prisoners", "colors")),
  /** By hand: tries every possible table. */
  all: help("solution", flag(...PUZZLE, "signals")),
  /** How many prisoners have been added, or clues used. */
  step: work(number(...PUZZLE)),
  /** The row that is inspected or, in `check`, the true one. */
  row: work(number(...PUZZLE)),
  /** The position that uses the table. */
  you: number(...PUZZLE),
};

/** @param {import("../../figure/saved.js").Texts} texts */
export const puzzle = ({ mode = "hand", prisoners = "", colors = "2" }) => `${mode} ${prisoners} ${colors}`;

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read({ prisoners, colors, mode = "hand", signals, all, step, row, you }, rust) {
  if (mode === "grow") {
    const grow = rust.now("hats_grow", { prisoners, colors, step, row });
    return { ...grow, mode, row, step: step ?? 0, last: grow.size.prisoners - 1 };
  }
  if (mode === "check") {
    const check = rust.now("hats_check", { prisoners, colors, row, you });
    const last = check.clues.length;
    return { ...check, mode, step: within(step, "step", 0, last) ?? 0, last };
  }
  const hand = rust.now("hats_hand", { prisoners, colors, signals });
  const every = all ? rust.later("hats_every_table", { prisoners, colors, signals }) : undefined;
  return { ...hand, mode, all, every, step: 0, last: 0 };
}

/**
 * @param {Hand} hand
 * @param {number} row
 */
function withNextSignal({ signals, size }, row) {
  const next = (signals[row] ?? -1) + 1;
  return signals
    .with(row, next < size.colors ? next : null)
    .map((signal) => signal ?? "-")
    .join("");
}

/**
 * @param {Table} table
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update(table, action) {
  switch (action.type) {
    case "seek":
      return table.mode === "grow" && action.step !== table.step
        ? { step: action.step, row: null }
        : { step: action.step };
    case "row":
      if (table.mode === "hand") return { signals: withNextSignal(table, action.row) };
      return table.mode === "grow" ? { row: action.row } : { row: action.row, step: null };
    case "you":
      return { you: action.you, step: null };
    case "blank":
      return { signals: "-".repeat(action.rows) };
  }
}

/** @param {Table} table */
export const timeline = ({ mode, size, step, last }) => ({
  step,
  last,
  seconds: 1.3,
  story: [mode, size.prisoners, size.colors].join(),
});
