// A program that is an exercise: it has a starter and a worked answer, in each language.

import { setAsideIn } from "../figure/aid.js";
import { aid, flag, help, local, revealing, work } from "../figure/schema.js";
import { programAttributes, programIn, source, updateProgram } from "./program.js";

/**
 * @typedef {import("./program.js").Language} Language
 * @typedef {Record<Language, {starter: string, answer: string}>} Texts
 * @typedef {import("./program.js").Action | {type: "language", language: Language} | {type: "seek", step: number}
 *   | {type: "show" | "restore" | "reset"}} Action
 */

/**
 * @template Result
 * @typedef {ReturnType<typeof exerciseIn<Result>>} Exercise
 */

/**
 * The answer differs from the starter in some places, each written `«starter|answer»`.
 * @param {Record<Language, string>} programs indented with tabs, since the build strips leading spaces
 * @returns {Texts}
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
 * @param {string[]} exercise the attributes that choose it
 * @param {string[]} puzzle those that a result depends on as well
 */
export function exerciseAttributes(exercise, puzzle) {
  const kept = () => revealing(work(source(...exercise, "language")));
  // These two change when a button puts another program in the editor, which the last result is not about.
  const judged = [...puzzle, "aside", "stashed"];
  return {
    .../** @type {typeof programAttributes<Result>} */ (programAttributes)(exercise, judged),
    // The reader's program before they last started afresh.
    stashed: kept(),
    // Their `code` and `stashed` in the other language.
    spare: kept(),
    shelved: kept(),
    // For paper, where nobody can press "Show me".
    answered: help("solution", flag()),
    ...aid(),
    step: local(0, ...exercise, ...judged, "language"),
  };
}

/**
 * @template Result
 * @param {import("../figure/schema.js").Given<ReturnType<typeof exerciseAttributes<Result>>>} given
 * @param {Texts} texts
 */
export function exerciseIn(given, texts) {
  const { starter, answer } = texts[given.language ?? "python"];
  const { spare, shelved, stashed, step } = given;
  const setAside = setAsideIn(given.aside).map(({ code }) => code);
  const isAnswerOnShow = setAside.length > 0 && given.code === answer;
  const written = isAnswerOnShow ? setAside.pop() : given.code;
  return {
    .../** @type {typeof programIn<Result>} */ (programIn)(given, given.answered ? answer : starter),
    starter,
    answer,
    stashed,
    spare,
    shelved,
    step,
    /** What they wrote, even while the answer is on show. */
    written,
    /** What they wrote before that. */
    earlier: setAside.find(Boolean) ?? stashed,
  };
}

/**
 * @template Result
 * @param {Exercise<Result>} exercise
 * @param {Action} action
 * @param {{name: string}} details what else a request holds
 */
export function updateExercise(exercise, action, details) {
  const { language, request, written, earlier, answer, stashed, spare, shelved } = exercise;
  switch (action.type) {
    case "language":
      if (action.language === language) return {};
      return {
        language: action.language,
        wanted: true,
        code: spare,
        stashed: shelved,
        spare: written,
        shelved: earlier,
      };
    case "show":
      return { code: answer, wanted: true };
    case "reset":
      return { code: null, stashed: written ?? stashed };
    case "restore":
      return { code: stashed, stashed: written };
    case "seek":
      return { step: action.step, isIncidental: true };
    case "ran":
      return action.request === request ? { ...updateProgram(exercise, action), playing: true, missed: true } : {};
    case "run":
      return { ...updateProgram(exercise, action, details), step: 0 };
    default:
      return updateProgram(exercise, action);
  }
}
