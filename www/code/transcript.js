// What a program does on the way to its answer. It is kept even if the program has to be stopped.

import { LONGEST_LINE, MOST_CALLS_SHOWN, MOST_LINES } from "./limits.js";

export class Transcript {
  /** @type {string[]} */
  printed = [];
  /** The first of the monsters whose swings it asked for, since it last met a new one. @type {number[][]} */
  calls = [];
  callCount = 0;

  /** @param {{printed?: unknown, calls?: string[], callCount?: number}} news from the worker */
  note({ printed, calls = [], callCount = 0 }) {
    if (printed !== undefined && this.printed.length <= MOST_LINES) {
      const line = this.printed.length === MOST_LINES ? "…" : String(printed);
      this.printed.push(line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);
    }
    for (const call of calls.slice(0, MOST_CALLS_SHOWN - this.calls.length))
      this.calls.push(call.split(",").map(Number));
    this.callCount = Math.max(this.callCount, this.calls.length, Math.floor(callCount) || 0);
  }

  forgetCalls() {
    [this.calls, this.callCount] = [[], 0];
  }
}
