// Puts Rust's questions to a program about the hats, and hands Rust the answers.

import { Failure } from "../../code/fault.js";
import { written } from "../../code/judging.js";
import { range } from "../../figure/motion.js";
import { colorIn, NAMES } from "./colors.js";

/**
 * @typedef {import("../../../build/hats/core.js").HatCodeView & {named: boolean}} Size
 * @typedef {import("../../code/judging.js").Program} Program
 * @typedef {object} Found
 * @property {import("../../../build/hats/core.js").JudgedPlan} plan
 * @property {import("../../../build/hats/core.js").TableCheck & {rows: number[][]}} table
 * @property {import("../../../build/hats/core.js").Heaps & {labels: string[]}} summary
 */

/** A prime, so that going round the questions in such steps meets them all. */
const STRIDE = 7919;
/** Enough that a coin is all but sure to give itself away. */
const [FEWEST_ASKED_AGAIN, ASKED_RUNNING] = [2000, 80];

/** @type {(hats: number[], named: boolean) => unknown[]} */
const asGiven = (hats, named) => (named ? hats.map((hat) => NAMES[hat]) : hats);

/** The worker marks what is not plain data. @param {unknown} value */
const isOdd = (value) => /\{"odd":/.test(JSON.stringify(value));

/**
 * Asks every question again, with the prisoners' turns jumbled. A plan may use only what is heard and seen, so it has
 * to give the same words.
 * @param {unknown[][]} questions
 * @param {number[]} words
 * @param {(questions: unknown[][]) => Promise<number[]>} ask
 */
async function crossExamine(questions, words, ask) {
  const order = range(Math.max(questions.length, FEWEST_ASKED_AGAIN)).map((turn) => (turn * STRIDE) % questions.length);
  const again = await ask(order.map((index) => questions[index] ?? []));
  const question = questions[order.find((index, turn) => again[turn] !== words[index]) ?? -1];
  if (!question) return;
  const running = await ask(Array(ASKED_RUNNING).fill(question));
  const kind = new Set(running.slice(ASKED_RUNNING / 2)).size > 1 ? "varies" : "remembers";
  throw new Failure({ kind, call: `plan(${question.map(written).join(", ")})` });
}

/**
 * @param {Size} size
 * @param {Program} program
 */
async function plan({ prisoners, colors, named }, { call, transcript, rust }) {
  const findFault = (/** @type {unknown} */ word) => (colorIn(word, colors) === undefined ? word : undefined);
  const ask = async (/** @type {unknown[][]} */ questions) =>
    (await call(questions, { expected: "colour", findFault })).map((word) => colorIn(word, colors) ?? 0);
  /** @type {[number[][], unknown[][][]]} */
  const [answers, asked] = [[], []];
  while (answers.length < prisoners) {
    const outlooks = rust("hats_code_questions", { size: { prisoners, colors }, answers });
    const questions = outlooks.map((both) => both.map((hats) => asGiven(hats, named)));
    asked.push(questions);
    answers.push(await ask(questions));
  }
  transcript.isMuted = true;
  await crossExamine(asked.flat(), answers.flat(), ask);
  return rust("hats_code_plan", { size: { prisoners, colors }, answers });
}

/**
 * @param {Size} size
 * @param {Program} program
 */
async function table({ prisoners, colors, mostRows }, { call, rust }) {
  const isRow = (/** @type {unknown} */ row) =>
    Array.isArray(row) && row.length === prisoners && row.every((entry) => colorIn(entry, colors) !== undefined);
  // The order of the rows means nothing, so a set of them will do.
  const listed = (/** @type {unknown} */ rows) => Object(rows).set ?? rows;
  const [returned] = await call([[prisoners]], {
    expected: "rows",
    findFault: (returned) => {
      const rows = listed(returned);
      return Array.isArray(rows) && rows.length <= mostRows ? rows.find((row) => !isRow(row)) : rows;
    },
  });
  const rows = /** @type {unknown[][]} */ (listed(returned)).map((row) =>
    row.map((entry) => colorIn(entry, colors) ?? 0),
  );
  return { ...rust("hats_code_table", { size: { prisoners, colors }, rows }), rows };
}

/**
 * @param {Size} size
 * @param {Program} program
 */
async function summary({ prisoners, colors, rows, named }, { call, language, rust }) {
  const values = await call(
    rows.map((hats) => [asGiven(hats, named)]),
    {
      expected: "plain",
      findFault: (value, all) => (isOdd(value) || all.every((one) => one === null) ? value : undefined),
    },
  );
  // In Python, False is 0 and True is 1.
  const asPythonHasIt = (/** @type {string} */ _, /** @type {unknown} */ part) =>
    typeof part === "boolean" ? Number(part) : part;
  const keys = values.map((value) => JSON.stringify(value, language === "python" ? asPythonHasIt : undefined));
  const distinct = [...new Set(keys)].sort(new Intl.Collator("en", { numeric: true }).compare);
  const numbers = new Map(distinct.map((key, number) => [key, number]));
  const sorted = rust("hats_code_summary", {
    size: { prisoners, colors },
    heaps: keys.map((key) => numbers.get(key) ?? 0),
  });
  return { ...sorted, labels: distinct.map((key) => written(values[keys.indexOf(key)])) };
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
