// The state that every figure with a program in it has: its text, its language's download, and its runs.

import { choice, local, upTo, work } from "../figure/schema.js";
import { LONGEST_PROGRAM } from "./limits.js";
import { RUNTIMES } from "./runtimes.js";

/**
 * @typedef {(typeof LANGUAGES)[number]} Language
 * @typedef {{language: Language, code: string}} Request
 * @typedef {{type: "edit", code: string} | {type: "arrived", chunk: string}
 *   | {type: "want" | "missing" | "too-long" | "run" | "stop"}
 *   | {type: "ran", request: Request | undefined, outcome: Outcome<unknown>}} Action
 */

/**
 * @template Result
 * @typedef {object} Outcome
 * @property {string} code
 * @property {string[]} [above] the programs of the cells that ran before it
 * @property {Partial<Result>} found
 * @property {import("./fault.js").Fault} [fault]
 * @property {string[]} printed
 */

/**
 * @template Result
 * @typedef {ReturnType<typeof programIn<Result>>} Program
 */

export const LANGUAGES = /** @type {const} */ (["python", "javascript"]);
export const mayNeed = Object.values(RUNTIMES).flat();
/** A program that is somewhat too long still opens, so that it can be shortened. */
const LONGEST_OPENED = 10 * LONGEST_PROGRAM;

/**
 * Unlike other text, a blank one is not the same as none.
 * @param {string[]} follows
 * @returns {import("../figure/schema.js").Attribute<string | undefined>}
 */
const source = (...follows) => ({
  type: "text",
  follows,
  read: (text, name) =>
    text && text.length > LONGEST_OPENED ? upTo(LONGEST_PROGRAM, text, name) : (text ?? undefined),
});

/**
 * @template Result
 * @param {string[]} exercise the attributes that choose what is to be written
 * @param {string[]} puzzle those that a result depends on as well
 */
export function programAttributes(exercise, puzzle) {
  const all = [...exercise, ...puzzle, "language"];
  return {
    /** The default is `python`. */
    language: choice(LANGUAGES),
    /** The program. */
    code: { ...work(source(...exercise, "language")), startsAsGiven: true },
    // The reader has turned to the program, so its language is sent for.
    wanted: local(false),
    arrived: local(/** @type {string[]} */ ([])),
    request: local(/** @type {Request | undefined} */ (undefined), ...all),
    stopping: local(false, ...all),
    outcome: local(/** @type {Outcome<Result> | undefined} */ (undefined), ...all),
    runs: local(0),
  };
}

/**
 * @template Result
 * @param {import("../figure/schema.js").Given<ReturnType<typeof programAttributes<Result>>>} given
 * @param {string} usual its text, if it has no `code`
 * @param {string[]} [above] in a notebook
 */
export function programIn(
  { language = "python", code: own, wanted, arrived, request, stopping, outcome, runs },
  usual,
  above = [],
) {
  const code = own ?? usual;
  const chunks = RUNTIMES[language];
  const awaited = wanted ? chunks.find((chunk) => !arrived.includes(chunk)) : undefined;
  const isTooLong = code.length > LONGEST_PROGRAM;
  const isCurrent = outcome?.code === code && JSON.stringify(outcome.above ?? above) === JSON.stringify(above);
  return {
    /** The outcome is that of a program which has since been changed. */
    isStale: outcome !== undefined && !isTooLong && !isCurrent,
    language,
    code,
    arrived,
    awaited,
    /** From 0 to 1, while the language is on its way. */
    progress: awaited === undefined ? undefined : chunks.indexOf(awaited) / chunks.length,
    request,
    stopping,
    outcome: isTooLong ? /** @type {Outcome<Result>} */ (refused(code, "long")) : outcome,
    runs,
    canRun: !request && !isTooLong,
  };
}

/** @type {(code: string, kind: import("./fault.js").Fault["kind"]) => Outcome<unknown>} */
const refused = (code, kind) => ({ code, found: {}, printed: [], fault: { kind } });

/**
 * @template Result
 * @param {Program<Result>} program
 * @param {Action} action
 * @param {object} [details] what else a request holds
 */
export function updateProgram({ language, code, arrived, awaited, request, outcome, runs, canRun }, action, details) {
  const failed = (/** @type {import("./fault.js").Fault["kind"]} */ kind) => ({
    request: null,
    outcome: /** @type {Outcome<Result>} */ (refused(code, kind)),
  });
  switch (action.type) {
    case "edit":
      return {
        code: action.code || " ",
        isIncidental: true,
        ...(outcome?.fault?.kind === "long" && { outcome: null }),
      };
    case "too-long":
      return failed("long");
    case "want":
      return { wanted: true, isIncidental: true };
    case "arrived":
      return { arrived: [...arrived, action.chunk], isIncidental: true };
    case "missing":
      return { wanted: false, ...(request ? failed("missing") : { isIncidental: true }) };
    case "run":
      return canRun ? { wanted: true, request: { ...details, language, code }, stopping: false, outcome: null } : {};
    case "stop":
      return awaited ? { wanted: false, ...failed("stopped") } : { stopping: true };
    case "ran":
      if (action.request !== request) return {};
      return { request: null, outcome: /** @type {Outcome<Result>} */ (action.outcome), runs: runs + 1 };
  }
}

/** @param {{awaited?: string, request?: Request, stopping: boolean}} program */
export const errand = ({ awaited, request, stopping }) => awaited ?? (stopping ? undefined : request);
