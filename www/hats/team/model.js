import { aid, flag, number, text, work } from "../../figure/schema.js";

/**
 * @typedef {ReturnType<typeof read>} Team
 * @typedef {{type: "row", row: number} | {type: "split" | "show"}} Action
 */

export const needs = ["rust-hats"];
export const attributes = {
  /** From 2 to 4. */
  prisoners: number(),
  /** The reader's table for three. */
  table: text(),
  /** Starts from `table`, with one more prisoner. */
  grown: flag(),
  /** A digit or a dash for each row. */
  signals: work(text("prisoners", "table", "grown")),
  ...aid(),
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { prisoners, table, grown, signals } = given;
  const team = rust.now("hats_team", { prisoners, table, grown, signals });
  const blanks = team.signals.filter((signal) => signal === null).length;
  return {
    ...team,
    grown,
    blanks,
    /** The newcomer has not joined yet. */
    isWaiting: grown && signals === undefined,
    // Held back until the table is full, so that it cannot be felt out a row at a time.
    clash: blanks === 0 ? team.table.clashes[0] : undefined,
  };
}

/** @param {(number | null)[]} signals */
const written = (signals) => signals.map((signal) => signal ?? "-").join("");

/**
 * @param {Team} team
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ signals, kept, solution, clash, isWaiting }, action) {
  switch (action.type) {
    case "split":
      return { signals: written(signals) };
    case "show":
      return { signals: written(solution) };
    case "row": {
      const next = signals[action.row] === 0 ? 1 : 0;
      if (isWaiting || kept.includes(action.row)) return {};
      return { signals: written(signals.with(action.row, next)), missed: Boolean(clash) };
    }
  }
}

/** @param {Team} team */
export const goals = ({ table }) => ({ works: table.works });
