// What the reader has done. docs/lesson.md describes the format.

import { editsIn, fields, only, savedIn } from "../../figure/saved.js";
import { fromFormat1, fromFormat2 } from "./migration.js";

export const KEY = "hats-and-hydras.lesson";
export const VERSION = 3;

/**
 * @typedef {import("../../figure/saved.js").Edits} Edits
 * @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem"> & {notice?: "course.preview" | "course.refused"}} Keeper
 * @typedef {Achieved & import("../../figure/saved.js").Saved} StepRecord
 * @typedef {object} Achieved
 * @property {string[]} goals
 * @property {boolean} aided
 * @property {Edits} taken from earlier steps
 * @property {Edits} result their work at the last moment that it met the step's last goal
 *
 * @typedef {object} Progress
 * @property {number} version
 * @property {string} [step]
 * @property {string} [language]
 * @property {string} [coding] the language that they program in
 * @property {number} [bestFight]
 * @property {boolean} [bestHelped] that fight has the mark of help
 * @property {Record<string, number>} bets
 * @property {Record<string, StepRecord>} steps
 */

const isCount = (/** @type {string} */ _, /** @type {unknown} */ value) =>
  Number.isSafeInteger(value) && Number(value) >= 0;
const isText = (/** @type {unknown} */ value) => typeof value === "string";

/** @type {(record: unknown) => StepRecord} */
export function stepRecord(record) {
  const { goals, aided, taken, result } = fields(record);
  return {
    goals: Array.isArray(goals) ? goals.filter(isText) : [],
    aided: aided === true,
    taken: editsIn(taken),
    result: editsIn(result),
    ...savedIn(record),
  };
}

/** Keeps every piece that is sound. @type {(stored: unknown) => Progress} */
export function mended(stored) {
  const { version, step, language, coding, bestFight, bestHelped, bets, steps } = fields(stored);
  let records = Object.fromEntries(Object.entries(fields(steps)).map(([id, record]) => [id, stepRecord(record)]));
  if (version === 1) records = fromFormat1(records);
  if (version === 1 || version === 2) records = fromFormat2(records);
  return {
    version: VERSION,
    ...only({ step, language, coding }, (_, value) => isText(value)),
    ...only({ bestFight }, isCount),
    ...(bestHelped === true && { bestHelped }),
    bets: /** @type {Progress["bets"]} */ (only(fields(bets), isCount)),
    steps: records,
  };
}
