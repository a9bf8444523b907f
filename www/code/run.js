// One press of Run: starts the program, lets a figure's judge question it, and reports.

import { chunks } from "page";
import { isBadInput } from "../figure/problem.js";
import { callRust } from "../figure/work.js";
import { LONGEST_PROGRAM, RUNTIMES } from "./program.js";
import { Failure, Sandbox } from "./sandbox.js";
import { straightened } from "./typing.js";

/**
 * @typedef {object} Check of what a program returns
 * @property {import("./sandbox.js").Fault["kind"]} expected
 * @property {(output: unknown, all: unknown[]) => unknown} findFault the part of it that is wrong, if any is
 * @property {(input: never) => string} [write] an input, if not as JSON
 * @property {string} [rules]
 *
 * @typedef {object} Program
 * @property {(inputs: unknown[][], check: Check) => Promise<unknown[]>} call
 * @property {Sandbox} sandbox
 * @property {import("../figure/rust.js").CallNow} rust
 */

const LONGEST_VALUE = 60;

/** @param {unknown} value */
export function written(value) {
  const text = JSON.stringify(value, (_, part) => part?.odd ?? part?.set ?? part).replace(/,/g, ", ");
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

/**
 * @param {Sandbox} sandbox
 * @param {import("./program.js").Request} request
 * @returns {Program["call"]}
 */
const caller =
  (sandbox, { name, language }) =>
  async (inputs, { expected, findFault, write = written, rules }) => {
    const callOf = (/** @type {number | undefined} */ index) => {
      const input = /** @type {never[] | undefined} */ (inputs[index ?? -1]);
      return input && `${name}(${input.map(write).join(", ")})`;
    };
    const outputs = await sandbox.call(inputs, rules).catch((/** @type {Failure} */ { fault }) => {
      throw new Failure({ ...fault, call: callOf(fault.index) });
    });
    const index = outputs.findIndex((output) => findFault(output, outputs) !== undefined);
    if (index < 0) return outputs;
    const wrong = findFault(outputs[index], outputs);
    const message = wrong === null ? { python: "None", javascript: "undefined" }[language] : written(wrong);
    throw new Failure({ kind: expected, message, call: callOf(index) });
  };

/** @param {import("./program.js").Request} request */
function readied({ code, language }) {
  const straight = straightened(code, language);
  const checker = /** @type {typeof import("./syntax/index.js")} */ (chunks.loaded.get("code_syntax"));
  const fault = language === "javascript" && checker.syntaxFault(straight);
  if (fault) throw new Failure(fault);
  return straight;
}

/**
 * Makes a figure's `perform`.
 * @template Request, Result
 * @param {(request: Request, program: Program, found: Partial<Result>) => Promise<void>} judge
 *   fills in what it finds as it goes, so that a fault loses none of it
 */
export const performer =
  (judge) =>
  /**
   * @param {Request & import("./program.js").Request} request
   * @param {AbortSignal} signal
   */
  async (request, signal) => {
    const { language, code } = request;
    const sandbox = new Sandbox();
    /** @type {import("./program.js").Outcome<Result>} */
    const outcome = { code, found: {}, printed: sandbox.printed, isCut: false };
    const stopped = new Promise((resolve) => signal.addEventListener("abort", resolve));
    stopped.then(() => sandbox.end({ kind: "stopped" }));
    try {
      if (code.length > LONGEST_PROGRAM) throw new Failure({ kind: "long" });
      await Promise.race([chunks.load(RUNTIMES[language], "en"), stopped]).catch(() => {
        throw new Failure({ kind: "missing" });
      });
      if (signal.aborted) throw new Failure({ kind: "stopped" });
      await sandbox.start({ ...request, code: readied(request) });
      await judge(request, { call: caller(sandbox, request), sandbox, rust: callRust(chunks) }, outcome.found);
      sandbox.release();
    } catch (error) {
      if (!(error instanceof Failure || isBadInput(error))) throw error;
      outcome.fault = error instanceof Failure ? error.fault : { kind: "error", message: error.message };
    } finally {
      sandbox.end({ kind: "stopped" });
    }
    return { type: /** @type {const} */ ("ran"), request, outcome: { ...outcome, isCut: sandbox.isCut } };
  };
