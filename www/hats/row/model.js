import { AID, choice, flag, number, text, within, work } from "../../figure/schema.js";
import { COUNTS } from "../attributes.js";
import { asLetters } from "../colors.js";
import { readStreak, streakAttributes } from "../signal/streak.js";

/**
 * @typedef {ReturnType<typeof read>} Row
 * @typedef {{type: "flip", place: number} | {type: "swap", places: [number, number]} | {type: "answer", color: number}
 *   | {type: "count", count: (typeof COUNTS)[number]} | {type: "rule", rule: (typeof RULES)[number]}
 *   | {type: "shuffle" | "commoner" | "deal" | "show"}} Action
 * @typedef {import("../../figure/schema.js").Changes<typeof attributes>} Changes
 */

/** In the first three, the reader changes their row. */
const TASKS = /** @type {const} */ (["keep", "change", "twice", "choose", "rule", "call"]);
export const RULES = /** @type {const} */ (["small", "odd", "even"]);

export const needs = ["rust-hats"];
export const attributes = {
  /** The reader's table for three. */
  table: text(),
  /** Chooses the hats. */
  seed: number(),
  task: work(choice(TASKS)),
  hats: work(text()),
  from: work(text()),
  was: work(text("hats")),
  misled: work(flag("task")),
  count: work(choice(COUNTS)),
  rule: work(choice(RULES, "table", "count")),
  answer: work(number("table", "seed", "task", "hats")),
  ...streakAttributes("table"),
  ...AID,
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { table, seed = 1, task = "keep", hats, from, count = "reds" } = given;
  const input = { table, count, hats, from, seed };
  const row = rust.now("hats_row", input);
  const answer = task === "call" ? within(given.answer, "answer", 0, 1) : undefined;
  const streak = readStreak(given, answer === undefined ? undefined : answer === row.asked.signal);
  // After a task, the row that it began with stays in sight until the next move.
  const compared = given.was && task !== "call" ? rust.now("hats_row", { ...input, from: given.was }).from : row.from;
  return {
    ...row,
    compared,
    pattern: rust.now("hats_rule", { table, count, answers: [], rule: given.rule }),
    rule: given.rule,
    /** The last move did a task. */
    isJustDone: given.was !== undefined,
    isMisled: given.misled,
    input,
    seed,
    task,
    answer,
    streak,
    isInHand: TASKS.indexOf(task) < TASKS.indexOf("choose"),
  };
}

/**
 * Gives the row other hats, and goes on to the next task if that does this one.
 * @param {Row} row
 * @param {number[]} colors
 * @param {{isFlip: boolean, rust: import("../../figure/types.js").Rust}} how
 * @returns {Changes}
 */
function rearranged({ input, task, isInHand }, colors, { isFlip, rust }) {
  if (!isInHand) return {};
  const hats = asLetters(colors);
  const { own, from, changed } = rust.now("hats_row", { ...input, hats });
  const isKept = own.signal === from.signal;
  const isDone = task === "change" ? !isKept : isKept && changed > 0 && (task === "keep" || isFlip);
  if (isDone) return { hats, from: hats, was: asLetters(from.hats), task: TASKS[TASKS.indexOf(task) + 1] };
  // Hats that only changed places are where the next flips start from.
  return isFlip
    ? { hats, missed: task === "keep" }
    : { hats, ...(task === "twice" && isKept && { from: hats }), missed: true };
}

/**
 * @param {Row} row
 * @param {Action} action
 * @param {import("../../figure/types.js").Rust} rust
 * @returns {Changes}
 */
export function update(row, action, rust) {
  const { own, from, shuffled, asked, seed, task, answer, streak } = row;
  /** @type {(hats: number[], places: number[]) => number[]} */
  const flipped = (hats, places) => hats.map((hat, place) => hat ^ Number(places.includes(place)));
  switch (action.type) {
    case "flip":
      return rearranged(row, flipped(own.hats, [action.place]), { isFlip: true, rust });
    case "swap": {
      const [one, other] = action.places;
      if (own.hats[one] === own.hats[other]) return {};
      return rearranged(row, flipped(own.hats, action.places), { isFlip: false, rust });
    }
    case "shuffle":
      return rearranged(row, shuffled, { isFlip: false, rust });
    case "commoner":
      return task === "choose" ? { misled: true, missed: true } : {};
    case "count":
      return task === "choose" ? { count: action.count, task: "rule" } : {};
    case "rule":
      if (task !== "rule") return {};
      return action.rule === row.pattern.rightRule ? { rule: null, task: "call" } : { rule: action.rule, missed: true };
    case "answer":
      if (task !== "call" || answer !== undefined) return {};
      return { answer: action.color, missed: action.color !== asked.signal };
    case "deal":
      return { seed: seed + 1, streak: streak.length };
    case "show":
      if (task === "choose") return { count: "reds", task: "rule" };
      if (task === "rule") return { rule: null, task: "call" };
      if (task === "call") return { answer: asked.signal, streak: streak.rounds - 1 };
      return rearranged(row, flipped(from.hats, task === "change" ? [0] : [0, 1]), { isFlip: true, rust });
  }
}

/** @param {Row} row */
export const goals = ({ isInHand, task, streak }) => ({
  explored: !isInHand,
  called: task === "call" && streak.isComplete,
});
