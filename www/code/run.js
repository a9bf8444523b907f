// One press of Run: a program's turn in a sandbox, and what came of it.

import { isBadInput } from "../figure/problem.js";
import { Failure } from "./fault.js";
import { SECONDS } from "./limits.js";
import { Transcript } from "./transcript.js";

/**
 * @typedef {import("./sandbox.js").Sandbox} Sandbox
 * @typedef {(question: Omit<import("./worker/serve.js").Question, "seconds">) => Promise<unknown[]>} Ask
 */

/** Python stops itself when its time is up. This much later, any worker is ended. */
const SECONDS_OF_GRACE = 0.5;

/** Programs take turns, since they may share a sandbox. @type {Promise<unknown>} */
let lastTurn = Promise.resolve();

/**
 * @param {() => Sandbox} sandboxOf it may throw a `Failure`
 * @param {(ask: Ask, transcript: Transcript) => Promise<unknown>} use
 * @param {AbortSignal} signal
 * @returns {Promise<{printed: string[], fault?: import("./fault.js").Fault}>}
 */
export async function runIn(sandboxOf, use, signal) {
  const transcript = new Transcript();
  const stopped = new Promise((resolve) => signal.addEventListener("abort", resolve));
  const unlessStopped = async (/** @type {Promise<unknown>} */ waiting) => {
    if (!signal.aborted) await Promise.race([waiting, stopped]);
    if (signal.aborted) throw new Failure({ kind: "stopped" });
  };

  /** @param {Promise<unknown>} turnBefore */
  async function takeTurn(turnBefore) {
    await unlessStopped(turnBefore);
    const sandbox = sandboxOf();
    await unlessStopped(sandbox.started);
    const end = performance.now() + 1000 * SECONDS;
    /** @type {Ask} */
    const ask = (question) => {
      const seconds = (end - performance.now()) / 1000;
      return sandbox.ask({ ...question, seconds }, seconds + SECONDS_OF_GRACE, transcript);
    };
    const stop = () => sandbox.end({ kind: "stopped" });
    signal.addEventListener("abort", stop);
    await use(ask, transcript).finally(() => signal.removeEventListener("abort", stop));
  }

  const turn = takeTurn(lastTurn);
  lastTurn = Promise.allSettled([lastTurn, turn]);
  const fault = await turn.then(() => undefined, faultOf);
  return { printed: transcript.printed, fault };
}

/**
 * @param {unknown} error
 * @returns {import("./fault.js").Fault}
 */
function faultOf(error) {
  if (error instanceof Failure) return error.fault;
  // Rust has refused something that the worker sent.
  if (isBadInput(error)) return { kind: "error", message: error.message };
  throw error;
}
