// What the reader has done. docs/lesson.md describes the format.

import { fromFormat1 } from "./migration.js";

export const KEY = "hats-and-hydras.lesson";
export const VERSION = 2;

/**
 * @typedef {Record<string, string | null>} Texts attributes; null removes one
 * @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem"> & {notice?: "course.preview" | "course.refused"}} Keeper
 * @typedef {object} StepRecord
 * @property {string[]} goals
 * @property {boolean} aided
 * @property {Texts} taken from earlier steps
 * @property {Texts} work what the reader has changed in the figure
 * @property {Texts} result their work at the last moment that it met the step's last goal
 *
 * @typedef {object} Progress
 * @property {number} version
 * @property {string} [step]
 * @property {string} [language]
 * @property {string} [coding] the language that they program in
 * @property {number} [bestFight]
 * @property {Record<string, number>} bets
 * @property {Record<string, StepRecord>} steps
 */

/** @type {(value: unknown) => Record<string, unknown>} */
const fields = (value) => (value instanceof Object ? { ...value } : {});
const isCount = (/** @type {unknown} */ value) => Number.isSafeInteger(value) && Number(value) >= 0;
const isText = (/** @type {unknown} */ value) => typeof value === "string";

/**
 * @template Value
 * @param {unknown} record
 * @param {(value: unknown, name: string) => boolean} isSound
 */
const only = (record, isSound) =>
  /** @type {Record<string, Value>} */ (
    Object.fromEntries(Object.entries(fields(record)).filter(([name, value]) => isSound(value, name)))
  );

/** @type {(record: unknown) => Texts} */
const texts = (record) => only(record, (text) => text === null || isText(text));

/** @type {(record: unknown) => StepRecord} */
export function stepRecord(record) {
  const { goals, aided, taken, work, result } = fields(record);
  return {
    goals: Array.isArray(goals) ? goals.filter(isText) : [],
    aided: aided === true,
    taken: texts(taken),
    work: texts(work),
    result: texts(result),
  };
}

/** Keeps every piece that is sound. @type {(stored: unknown) => Progress} */
export function mended(stored) {
  const { version, step, language, coding, bestFight, bets, steps } = fields(stored);
  const records = Object.fromEntries(Object.entries(fields(steps)).map(([id, record]) => [id, stepRecord(record)]));
  return {
    version: VERSION,
    ...only({ step, language, coding }, isText),
    ...only({ bestFight }, isCount),
    bets: only(bets, isCount),
    steps: version === 1 ? fromFormat1(records) : records,
  };
}

/**
 * @template Result
 * @param {() => Result} act
 */
export function unlessItThrows(act) {
  try {
    return { result: act() };
  } catch {
    return undefined;
  }
}
