// What can go wrong with a program.

/**
 * @typedef {object} Fault
 * @property {(typeof KINDS)[number]} kind
 * @property {string} [message]
 * @property {number} [line]
 * @property {number} [index] of the input that caused it
 * @property {string} [call] the same, written out
 */

/** The program returned something that is not this. */
export const WRONG_VALUES = /** @type {const} */ (["colour", "rows", "plain", "moves"]);
const KINDS = /** @type {const} */ ([
  ...["error", "recursion", "memory", "module", "input", "undefined", "time", "stopped"],
  ...["blocked", "long", "missing", "above"],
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

/**
 * @param {Record<string, unknown>} fault as a worker tells it
 * @returns {Fault}
 */
export const checked = ({ kind, message = "", line, index }) => ({
  kind: KINDS.find((known) => known === kind) ?? "error",
  message: String(message).slice(0, LONGEST_MESSAGE),
  line: Number.isInteger(line) && Number(line) > 0 ? Number(line) : undefined,
  index: Number.isInteger(index) ? Number(index) : undefined,
});
