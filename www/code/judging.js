// Lets a figure's judge question the function that a program defines.

import { chunks } from "page";
import { callRust } from "../figure/jobs.js";
import { Failure } from "./fault.js";
import { javascript, python } from "./interpreters.js";
import { runIn } from "./run.js";
import { straightened } from "./typing.js";

/**
 * @typedef {object} Check of what a program returns
 * @property {import("./fault.js").Fault["kind"]} expected
 * @property {(output: unknown, all: unknown[]) => unknown} findFault the part of it that is wrong, if any is
 * @property {(input: never) => string} [write] an input, if not as JSON
 * @property {string} [rules] of a monster, which meets the program afresh
 *
 * @typedef {object} Program
 * @property {(inputs: unknown[][], check: Check) => Promise<unknown[]>} call
 * @property {import("./program.js").Language} language
 * @property {import("./transcript.js").Transcript} transcript
 * @property {import("../figure/rust.js").CallNow} rust
 *
 * @typedef {import("./program.js").Request & {name: string}} Request `name` is the function's
 */

const LONGEST_VALUE = 60;

export const syntax = () => /** @type {typeof import("./syntax/index.js")} */ (chunks.loaded.get("code_syntax"));

/** @param {unknown} value */
export function written(value) {
  const text = JSON.stringify(value, (_, part) => part?.odd ?? part?.set ?? part).replace(/,/g, ", ");
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

/**
 * @param {import("./run.js").Ask} ask
 * @param {Request} request
 * @returns {Program["call"]}
 */
function caller(ask, { name, language, code }) {
  let isLoaded = false;
  return async (inputs, { expected, findFault, write = written, rules }) => {
    const callOf = (/** @type {number | undefined} */ index) => {
      const input = /** @type {never[] | undefined} */ (inputs[index ?? -1]);
      return input && `${name}(${input.map(write).join(", ")})`;
    };
    if (rules || !isLoaded) await ask({ load: { code, name, rules } });
    isLoaded = true;
    const returned = await ask({ inputs }).catch((/** @type {Failure} */ { fault }) => {
      throw new Failure({ ...fault, call: callOf(fault.index) });
    });
    const outputs = inputs.map((_, index) => returned[index] ?? null);
    const index = outputs.findIndex((output) => findFault(output, outputs) !== undefined);
    if (index < 0) return outputs;
    const wrong = findFault(outputs[index], outputs);
    const message = wrong === null ? { python: "None", javascript: "undefined" }[language] : written(wrong);
    throw new Failure({ kind: expected, message, call: callOf(index) });
  };
}

/**
 * Makes what a figure gives to `performer`.
 * @template Details, Result
 * @param {(request: Details, program: Program, found: Partial<Result>) => Promise<void>} judge
 *   fills in what it finds as it goes, so that a fault loses none of it
 */
export const judgedBy =
  (judge) =>
  /**
   * @param {Details & Request} request
   * @param {AbortSignal} signal
   * @returns {Promise<import("./program.js").Outcome<Result>>}
   */
  async (request, signal) => {
    const { language, name } = request;
    const code = straightened(request.code, language);
    /** @type {Partial<Result>} */
    const found = {};
    /** @type {import("./sandbox.js").Sandbox | undefined} */
    let own;
    const sandboxOf = () => {
      if (language === "python") return python();
      own = javascript([syntax().asProgram(code, name)]);
      return own;
    };
    const ran = await runIn(
      sandboxOf,
      (ask, transcript) => {
        const call = caller(ask, { ...request, code });
        return judge(request, { call, language, transcript, rust: callRust(chunks) }, found);
      },
      signal,
    );
    own?.end({ kind: "stopped" });
    return { ...ran, code: request.code, found };
  };
