// The state that every figure with a program in it has.

import { setAsideIn } from "../figure/aid.js";
import { aid, choice, flag, help, local, revealing, work } from "../figure/schema.js";

/**
 * @typedef {(typeof LANGUAGES)[number]} Language
 * @typedef {{language: Language, code: string, name: string, hasMonsters: boolean}} Request
 * @typedef {Record<Language, {starter: string, answer: string}>} Exercise
 * @typedef {{type: "edit", code: string} | {type: "language", language: Language} | {type: "seek", step: number}
 *   | {type: "run" | "stop" | "show" | "restore" | "reset"}
 *   | {type: "ran", request: Request, outcome: Outcome<unknown>}} Action
 */

/**
 * @template Result
 * @typedef {object} Outcome
 * @property {string} code
 * @property {Partial<Result>} found
 * @property {import("./sandbox.js").Fault} [fault]
 * @property {string[]} printed
 * @property {boolean} isCut
 */

/**
 * @template Result
 * @typedef {ReturnType<typeof programIn<Result>>} Program
 */

export const LANGUAGES = /** @type {const} */ (["python", "javascript"]);
export const LONGEST_PROGRAM = 10_000;
/** The chunks that a Run fetches. */
export const RUNTIMES = { python: ["run-python"], javascript: ["run-javascript", "code_syntax"] };
export const mayNeed = Object.values(RUNTIMES).flat();

/**
 * Unlike other text, a blank one is not the same as none.
 * @param {string[]} follows
 * @returns {import("../figure/schema.js").Attribute<string | undefined>}
 */
const source = (...follows) => ({ type: "text", follows, read: (text) => text ?? undefined });

/**
 * @template Result
 * @param {string[]} exercise the attributes that choose the exercise
 * @param {string[]} puzzle those that a result depends on as well
 */
export function programAttributes(exercise, puzzle) {
  const all = [...exercise, ...puzzle, "language"];
  return {
    /** The default is `python`. */
    language: choice(LANGUAGES),
    /** The program. The default is the exercise's. */
    code: work(source(...exercise, "language")),
    // The reader's program in the other language.
    spare: revealing(work(source(...exercise, "language"))),
    // Their program before they last started again.
    stashed: revealing(work(source(...exercise, "language"))),
    // For paper, where nobody can press "Show me".
    answered: help("solution", flag()),
    ...aid(),
    request: local(/** @type {Request | undefined} */ (undefined), ...all),
    stopping: local(false, ...all),
    outcome: local(/** @type {Outcome<Result> | undefined} */ (undefined), ...all),
    step: local(0, ...all),
  };
}

/**
 * An exercise whose answer differs from its starter in some places, each written `«starter|answer»`.
 * @param {Record<Language, string>} programs indented with tabs, since the build strips leading spaces
 * @returns {Exercise}
 */
export function exercise({ python, javascript }) {
  const both = (/** @type {string} */ text, /** @type {string} */ indent) => {
    const version = (/** @type {string} */ part) =>
      text
        .trim()
        .replaceAll("\t", indent)
        .replace(/«(.*?)\|(.*?)»/gs, part);
    return { starter: version("$1"), answer: version("$2") };
  };
  return { python: both(python, "    "), javascript: both(javascript, "  ") };
}

/**
 * @template Result
 * @param {import("../figure/schema.js").Given<ReturnType<typeof programAttributes<Result>>>} given
 * @param {Exercise} exercise
 */
export function programIn(given, exercise) {
  const { language = "python", spare, stashed, request, stopping, outcome, step } = given;
  const { starter, answer } = exercise[language];
  const code = given.code ?? (given.answered ? answer : starter);
  const setAside = setAsideIn(given.aside).at(-1);
  /** What they wrote, even while the answer is on show. */
  const written = setAside && code === answer ? setAside.code : given.code;
  return {
    runs: given.misses ?? 0,
    language,
    starter,
    answer,
    code,
    written,
    spare,
    stashed,
    request,
    stopping,
    outcome,
    step,
  };
}

/**
 * @template Result
 * @param {Program<Result>} program
 * @param {Action} action
 * @param {{name: string, hasMonsters: boolean}} details what else a request holds
 */
export function updateProgram(program, action, details) {
  const { language, code, written, answer, spare, stashed, request } = program;
  switch (action.type) {
    case "edit":
      return { code: action.code || " " };
    case "language":
      return action.language === language ? {} : { language: action.language, code: spare, spare: written };
    case "show":
      return { code: answer };
    case "reset":
      return { code: null, stashed: written ?? stashed };
    case "restore":
      return { code: stashed, stashed: null };
    case "run":
      return { request: { ...details, language, code }, stopping: false, outcome: null, step: 0 };
    case "stop":
      return { stopping: true };
    case "ran": {
      const outcome = /** @type {Outcome<Result>} */ (action.outcome);
      return action.request === request ? { request: null, outcome, playing: true, missed: true } : {};
    }
    case "seek":
      return { step: action.step };
  }
}

/** @param {{request?: Request, stopping: boolean}} program */
export const outsideWork = ({ request, stopping }) => (stopping ? undefined : request);
