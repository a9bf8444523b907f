// What a program does on the way to its answer. It is kept even if the program has to be stopped.

import { LONGEST_LINE, MOST_CALLS_SHOWN, MOST_LINES } from "./limits.js";

export class Transcript {
  /** The first of them and the last. @type {string[]} */
  #lines = [];
  #isCut = false;
  /** What it prints is not kept while it is asked the same things over again. */
  isMuted = false;
  /** The first of the monsters whose swings it asked for, since it last met a new one. @type {number[][]} */
  calls = [];
  callCount = 0;

  /** @param {{printed?: unknown, calls?: string[], callCount?: number}} news from the worker */
  note({ printed, calls = [], callCount = 0 }) {
    if (printed !== undefined && !this.isMuted) this.#print(String(printed));
    for (const call of calls.slice(0, MOST_CALLS_SHOWN - this.calls.length))
      this.calls.push(call.split(",").map(Number));
    this.callCount = Math.max(this.callCount, this.calls.length, Math.floor(callCount) || 0);
  }

  /** @param {string} line */
  #print(line) {
    if (this.#lines.push(line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line) <= MOST_LINES) return;
    this.#lines.splice(MOST_LINES / 2, 1);
    this.#isCut = true;
  }

  get printed() {
    return this.#isCut
      ? [...this.#lines.slice(0, MOST_LINES / 2), "…", ...this.#lines.slice(MOST_LINES / 2)]
      : this.#lines;
  }

  forgetCalls() {
    [this.calls, this.callCount] = [[], 0];
  }
}
