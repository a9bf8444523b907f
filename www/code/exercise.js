// A program that is an exercise: it has a starter and a worked answer, in each language.

import { AID, local } from "../figure/schema.js";
import { programAttributes, programIn, updateProgram } from "./program.js";

/**
 * @typedef {import("./program.js").Language} Language
 * @typedef {Record<Language, {starter: string, answer: string}>} Texts
 * @typedef {import("./program.js").Action | {type: "language", language: Language} | {type: "seek", step: number}
 *   | {type: "show"}} Action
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
  return {
    .../** @type {typeof programAttributes<Result>} */ (programAttributes)(exercise, puzzle),
    ...AID,
    step: local(0, ...exercise, ...puzzle, "language"),
  };
}

/** The reader has a program in each language. @param {import("../figure/saved.js").Texts} texts */
export const puzzle = ({ language = "python" }) => language.trim().toLowerCase();

/**
 * @template Result
 * @param {import("../figure/schema.js").Given<ReturnType<typeof exerciseAttributes<Result>>>} given
 * @param {Texts} texts
 */
export function exerciseIn(given, texts) {
  const { starter, answer } = texts[given.language ?? "python"];
  const program = /** @type {typeof programIn<Result>} */ (programIn)(given, given.shown ? answer : starter);
  return { ...program, answer, step: given.step };
}

/**
 * @template Result
 * @param {Exercise<Result>} exercise
 * @param {Action} action
 * @param {{name: string}} details what else a request holds
 */
export function updateExercise(exercise, action, details) {
  const { language, request, answer } = exercise;
  switch (action.type) {
    case "language":
      return action.language === language ? {} : { language: action.language, wanted: true };
    case "show":
      return { code: answer, wanted: true };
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
