// Inside the worker: answers the page's questions by running the reader's program.

import { LONGEST_LINE, MOST_CALLS_SHOWN, MOST_LINES } from "../limits.js";

/**
 * @typedef {import("../fault.js").Fault} Fault
 * @typedef {object} Given what interpreters.js wraps this script in
 * @property {(chunk: object) => void} [rust]
 * @property {string} [python] its wasm and its library, gzipped, in base64
 * @property {{offset: number, run(): unknown}[]} [programs] in JavaScript, each with the lines of this script before it
 *
 * @typedef {object} Question it has one of the last three
 * @property {number} seconds that are left
 * @property {{code: string, name: string, rules?: string}} [load] runs a program that defines a function
 * @property {unknown[][]} [inputs] calls that function with each
 * @property {{code: string, place: number}} [cell] of a notebook, which begins afresh at place 0
 *
 * @typedef {{outputs?: unknown[], fault?: Fault, isBroken?: boolean}} Reply
 *
 * @typedef {object} World
 * @property {(counts: string) => import("../../../build/solver/core.js").Swings} look
 * @property {(counts: string) => void} noteCall
 *
 * @typedef {object} Runtime
 * @property {(code: string, name: string, world: World | undefined) => Reply} load
 * @property {(inputs: unknown[][]) => Reply} call
 * @property {(code: string, place: number) => Reply} runCell
 * @property {(seconds: number) => void} [allow] time until it should stop itself
 */

/** Calls are told as they are made, in case the program has to be stopped: the first one by one, and then in batches. */
const BATCH = 100;
const post = postMessage.bind(self);
const tell = (/** @type {object} */ message) => post(JSON.stringify(message));

let [unfinished, lines] = ["", 0];

/** The last lines of long output, which are told when the program has answered. @type {string[]} */
const ending = [];

/** A little more is sent than can be shown, so that the page knows of a cut. @param {string} text */
export function print(text) {
  const all = (unfinished + text).split("\n").map((line) => line.slice(0, LONGEST_LINE + 1));
  unfinished = all.pop() ?? "";
  for (const printed of all) {
    if (lines++ < MOST_LINES) tell({ printed });
    else if (ending.push(printed) > MOST_LINES / 2) ending.shift();
  }
}

/** Prints on a line of its own. @param {string} [text] */
export function printLast(text) {
  if (unfinished) print("\n");
  if (text !== undefined) print(`${text}\n`);
}

/**
 * The line to blame: the innermost, or the one that a recursion kept coming back to.
 * @param {Fault["kind"]} kind
 * @param {number[]} lines the program's own in the stack, innermost first
 */
export function blamedLine(kind, lines) {
  const repeated = lines.find((line, index) => lines.indexOf(line) < index);
  return (kind === "recursion" && repeated) || lines[0];
}

export const STACK_OVERFLOW = /call stack|too much recursion/;

/**
 * @param {Given} given
 * @param {() => Runtime | Promise<Runtime>} start
 */
export async function serve(given, start) {
  tell({ reply: {} });
  const rust = /** @type {import("../../../build/solver/core.js").Operations & {started?: Promise<unknown>}} */ ({});
  given.rust?.(rust);
  const [runtime] = await Promise.all([start(), rust.started]);
  /** @type {string[]} */
  const untold = [];
  let callCount = 0;

  /** @type {(rules: string) => World} */
  const worldOf = (rules) => ({
    look: (counts) => rust.fight_swings({ rules, monster: counts.split(",").map(Number) }),
    noteCall(counts) {
      if (++callCount > MOST_CALLS_SHOWN) return;
      if (untold.push(counts) === BATCH || callCount <= BATCH) tell({ calls: untold.splice(0) });
    },
  });

  /** @param {Question} question */
  function answer({ seconds, load, inputs = [], cell }) {
    runtime.allow?.(seconds);
    if (load || cell) [lines, callCount] = [0, 0];
    if (load) return runtime.load(load.code, load.name, load.rules ? worldOf(load.rules) : undefined);
    return cell ? runtime.runCell(cell.code, cell.place) : runtime.call(inputs);
  }

  addEventListener("message", ({ data }) => {
    const reply = answer(data);
    printLast();
    for (const printed of ending.splice(0)) tell({ printed });
    tell({ reply, calls: untold.splice(0), callCount });
  });
  tell({ reply: {} });
}
