import { range } from "../../figure/motion.js";
import { AID, flag, local, number, text, within, work } from "../../figure/schema.js";

/**
 * @typedef {ReturnType<typeof read>} Team
 * @typedef {{type: "row", row: number} | {type: "blame", position: number} | {type: "toss", color: number}
 *   | {type: "split" | "show"}} Action
 */

export const needs = ["rust-hats"];
export const attributes = {
  /** From 2 to 4. */
  prisoners: number(),
  /** The reader's table for three. */
  table: text(),
  /** Starts from `table`, with one more prisoner. */
  grown: flag(),
  /** Begins with one prisoner, who can only guess. */
  alone: flag(),
  tossed: work(number("alone")),
  /** A digit or a dash for each row. */
  signals: work(text("prisoners", "table", "grown")),
  row: work(number("signals")),
  blamed: work(number("signals")),
  // They have said who is stuck once, which is enough.
  asked: work(flag()),
  /** They touched a picture before saying who is stuck. */
  tooSoon: local(false, "signals", "blamed"),
  ...AID,
};

/**
 * @param {number} rows
 * @param {import("../../figure/types.js").Rust} rust
 */
function allTables(rows, rust) {
  return range(2 ** rows).map((number) => {
    const signals = number.toString(2).padStart(rows, "0");
    const { table } = rust.now("hats_team", { prisoners: 3, table: undefined, grown: false, signals });
    return { signals: [...signals].map(Number), works: table.works };
  });
}

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { prisoners, table, grown, signals } = given;
  const team = rust.now("hats_team", { prisoners, table, grown, signals });
  const blanks = team.signals.filter((signal) => signal === null).length;
  // Held back until the table is full, so that it cannot be felt out a row at a time.
  const clash = blanks === 0 ? team.table.clashes[0] : undefined;
  const listeners = team.table.hats[0]?.length ?? 0;
  const blamed = within(given.blamed, "blamed", 1, listeners);
  return {
    ...team,
    clash,
    listeners,
    blamed,
    isTooSoon: given.tooSoon,
    /** The reader has yet to say who is stuck. */
    isAsking: clash !== undefined && listeners > 1 && !grown && !given.asked && blamed !== clash.position,
    hasBeenAlone: given.alone,
    isAlone: given.alone && signals === undefined,
    tossed: within(given.tossed, "tossed", 0, 1),
    /** Once theirs works, every table that could be written for three. */
    rivals: team.table.works && listeners === 2 ? allTables(team.signals.length, rust) : undefined,
    /** The one touched last, which a second touch may still put right. */
    row: given.row,
    grown,
    blanks,
    /** The newcomer has not joined yet. */
    isWaiting: grown && signals === undefined,
  };
}

/** @param {(number | null)[]} signals */
const written = (signals) => signals.map((signal) => signal ?? "-").join("");

/**
 * @param {Team} team
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ signals, kept, solution, clash, row, isAsking, isWaiting }, action) {
  switch (action.type) {
    case "toss":
      return { tossed: action.color };
    case "split":
      return { signals: written(signals) };
    case "show":
      return { signals: written(solution) };
    case "row": {
      const next = signals[action.row] === 0 ? 1 : 0;
      const isAnother = action.row !== row;
      if (isWaiting || kept.includes(action.row)) return {};
      if (isAsking && isAnother) return { tooSoon: true };
      const missed = Boolean(clash) && isAnother;
      return { signals: written(signals.with(action.row, next)), row: action.row, missed };
    }
    case "blame": {
      const isRight = action.position === clash?.position;
      return isAsking ? { blamed: action.position, asked: isRight, missed: !isRight } : {};
    }
  }
}

/** @param {Team} team */
export const goals = ({ table, isAlone, hasBeenAlone }) => ({ joined: hasBeenAlone && !isAlone, works: table.works });
