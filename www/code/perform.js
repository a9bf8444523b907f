// The errands of a figure with a program: fetching its language, and then each run.

import { chunks } from "page";
import { python } from "./interpreters.js";
import { RUNTIMES } from "./runtimes.js";

/** @typedef {import("./program.js").Action} Action */

/**
 * @param {string} chunk
 * @returns {Promise<Action>}
 */
async function fetched(chunk) {
  try {
    await chunks.load([chunk], "en");
  } catch {
    return { type: "missing" };
  }
  // It can start while the reader is still typing.
  if (chunk === RUNTIMES.python.at(-1)) python();
  return { type: "arrived", chunk };
}

/**
 * Makes a figure's `perform`.
 * @template {import("./program.js").Request} Request
 * @param {(request: Request, signal: AbortSignal) => Promise<import("./program.js").Outcome<unknown>>} run
 * @returns {(errand: string | Request, signal: AbortSignal) => Promise<Action>}
 */
export const performer = (run) => async (errand, signal) =>
  typeof errand === "string" ? fetched(errand) : { type: "ran", request: errand, outcome: await run(errand, signal) };
