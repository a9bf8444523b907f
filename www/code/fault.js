// What can go wrong with a program.

/**
 * @typedef {object} Fault
 * @property {(typeof KINDS)[number]} kind
 * @property {string} [message]
 * @property {number} [line]
 * @property {{cell: number, line?: number}} [origin] in a notebook, the other cell that it arose in, counting from 1
 * @property {number} [index] of the input that caused it
 * @property {string} [call] the same, written out
 */

/** The program returned something that is not this. */
export const WRONG_VALUES = /** @type {const} */ (["colour", "rows", "plain", "moves"]);
const KINDS = /** @type {const} */ ([
  ...["error", "recursion", "memory", "module", "input", "undefined", "time", "stopped"],
  ...["blocked", "long", "missing", "above", "varies", "remembers"],
  ...WRONG_VALUES,
]);
const LONGEST_MESSAGE = 200;

/** Ends a run. */
export class Failure extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.kind);
    this.fault = fault;
  }
}

/** @param {unknown} value */
const ordinal = (value) => (Number.isInteger(value) && Number(value) > 0 ? Number(value) : undefined);

/** @param {{cell?: unknown, line?: unknown}} origin */
function checkedOrigin(origin) {
  const cell = ordinal(origin.cell);
  return cell ? { cell, line: ordinal(origin.line) } : undefined;
}

/**
 * @param {Record<string, unknown>} fault as a worker tells it
 * @returns {Fault}
 */
export const checked = ({ kind, message = "", line, origin, index }) => ({
  kind: KINDS.find((known) => known === kind) ?? "error",
  message: String(message).slice(0, LONGEST_MESSAGE),
  line: ordinal(line),
  origin: checkedOrigin(Object(origin)),
  index: Number.isInteger(index) ? Number(index) : undefined,
});
