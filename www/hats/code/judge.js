// Puts Rust's questions to a program about the hats, and hands Rust the answers.

import { written } from "../../code/run.js";

/**
 * @typedef {import("../../../build/all/core.js").HatCodeView} Size
 * @typedef {import("../../code/run.js").Program} Program
 * @typedef {object} Found
 * @property {import("../../../build/all/core.js").JudgedPlan} plan
 * @property {import("../../../build/all/core.js").TableCheck & {rows: number[][]}} table
 * @property {import("../../../build/all/core.js").Heaps & {labels: string[]}} summary
 */

/** True and false are blue and red. @type {(value: unknown, colors: number) => boolean} */
const isColor = (value, colors) =>
  typeof value === "boolean" || (Number.isInteger(value) && Number(value) >= 0 && Number(value) < colors);

/** The worker marks what is not plain data. @param {unknown} value */
const isOdd = (value) => /\{\\*"odd\\*":/.test(JSON.stringify(value));

/**
 * @param {Size} size
 * @param {Program} program
 */
async function plan({ prisoners, colors }, { call, rust }) {
  /** @type {number[][]} */
  const answers = [];
  while (answers.length < prisoners) {
    const words = await call(rust("hats_code_questions", { size: { prisoners, colors }, answers }), {
      expected: "colour",
      findFault: (word) => (isColor(word, colors) ? undefined : word),
    });
    answers.push(words.map(Number));
  }
  return rust("hats_code_plan", { size: { prisoners, colors }, answers });
}

/**
 * @param {Size} size
 * @param {Program} program
 */
async function table({ prisoners, colors, mostRows }, { call, rust }) {
  const isRow = (/** @type {unknown} */ row) =>
    Array.isArray(row) && row.length === prisoners && row.every((entry) => isColor(entry, colors));
  const [returned] = await call([[prisoners]], {
    expected: "rows",
    findFault: (rows) => (Array.isArray(rows) && rows.length <= mostRows ? rows.find((row) => !isRow(row)) : rows),
  });
  const rows = /** @type {unknown[][]} */ (returned).map((row) => row.map(Number));
  return { ...rust("hats_code_table", { size: { prisoners, colors }, rows }), rows };
}

/**
 * @param {Size} size
 * @param {Program} program
 */
async function summary({ prisoners, colors, rows }, { call, rust }) {
  const values = await call(
    rows.map((hats) => [hats]),
    {
      expected: "plain",
      findFault: (value, all) => (isOdd(value) || all.every((one) => one === null) ? value : undefined),
    },
  );
  const keys = values.map((value) => JSON.stringify(value));
  const distinct = [...new Set(keys)].sort(new Intl.Collator("en", { numeric: true }).compare);
  const numbers = new Map(distinct.map((key, number) => [key, number]));
  const sorted = rust("hats_code_summary", {
    size: { prisoners, colors },
    heaps: keys.map((key) => numbers.get(key) ?? 0),
  });
  return { ...sorted, labels: distinct.map((key) => written(JSON.parse(key))) };
}

/**
 * @param {{name: string, size: Size}} request
 * @param {Program} program
 * @param {Partial<Found>} found
 */
export async function judge({ name, size }, program, found) {
  if (name === "plan") found.plan = await plan(size, program);
  else if (name === "table") found.table = await table(size, program);
  else found.summary = await summary(size, program);
}
