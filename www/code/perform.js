// The work outside Rust that a figure with a program waits for: its language, and then its runs.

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
 * @returns {(work: string | Request, signal: AbortSignal) => Promise<Action>}
 */
export const performer = (run) => async (work, signal) =>
  typeof work === "string" ? fetched(work) : { type: "ran", request: work, outcome: await run(work, signal) };
