// Bad input, in the same shape as the errors that Rust throws, and its wording.

/** @typedef {Error & {code: string, field: string, place?: {line: number, column: number}}} BadInput */

/**
 * @param {string} field
 * @param {string} code
 * @param {import("./words.js").Values} [details]
 * @returns {BadInput}
 */
export const badInput = (field, code, details) => Object.assign(new Error(field), { field, code }, details);

/**
 * @param {unknown} error
 * @returns {error is BadInput}
 */
export const isBadInput = (error) => error instanceof Error && "code" in error && "field" in error;

/**
 * The result, or the bad input that prevented it. Any other error is a bug, and is thrown on.
 * @template Result
 * @param {() => Result} make
 * @returns {{result: Result, problem?: undefined} | {result?: undefined, problem: BadInput}}
 */
export function orProblem(make) {
  try {
    return { result: make() };
  } catch (problem) {
    if (isBadInput(problem)) return { problem };
    throw problem;
  }
}

/**
 * @template Result
 * @param {() => Result} act
 */
export function unlessItThrows(act) {
  try {
    return { result: act() };
  } catch {
    return undefined;
  }
}

/**
 * @param {import("./words.js").Words} say
 * @param {BadInput} problem
 * @param {string} field by default the attribute, without the place in its list
 */
export function wordProblem(say, problem, field = problem.field.replace(/\[\d+\]$/, "")) {
  const worded = (/** @type {unknown} */ detail) => (Array.isArray(detail) ? say.or(detail.map(say.number)) : detail);
  const details = Object.fromEntries(Object.entries(problem).map(([name, detail]) => [name, worded(detail)]));
  const key = /** @type {import("./words.js").Key} */ (`problem.${problem.code}`);
  const cause = say(key, /** @type {import("./words.js").Values} */ (details));
  return problem.place ? say("problem.at", { field, cause, ...problem.place }) : say("problem.in", { field, cause });
}
