// The progress that erasing, or opening a file, took the place of. It can be brought back until the tab is closed.

import { unlessItThrows } from "../../figure/problem.js";
import { KEY, mended } from "./progress.js";
import { course } from "./store.js";

/** @typedef {import("./progress.js").Progress} Progress */

const REPLACED = `${KEY}.replaced`;

/** @param {Progress} progress */
const workIn = ({ steps, bets }) => JSON.stringify([steps, bets]);

export class Replaced {
  /** `by` is the work in what replaced it. @type {{progress: Progress, by: string} | undefined} */
  #last;
  #store;

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
    this.#last = unlessItThrows(() => JSON.parse(sessionStorage.getItem(REPLACED) ?? ""))?.result;
  }

  get exists() {
    return Boolean(this.#last);
  }

  /** @param {Progress | undefined} progress without it, all is erased */
  replaceWith(progress) {
    const before = this.#store.replace(progress);
    // A file that has not been worked on since can be opened again, so what it replaced is the one to keep.
    const isUntouched = workIn(before) === this.#last?.by;
    this.#keep({ progress: (isUntouched && this.#last?.progress) || before, by: workIn(this.#store.progress) });
  }

  /** If the present progress has been worked on, that can be brought back in turn. */
  bringBack() {
    const { progress, by } = this.#last ?? {};
    const before = this.#store.replace(mended(progress));
    this.#keep(workIn(before) === by ? undefined : { progress: before, by: "" });
  }

  /** @param {{progress: Progress, by: string} | undefined} last */
  #keep(last) {
    this.#last = last;
    // In a course, the next pupil may use the same tab.
    if (!course) unlessItThrows(() => sessionStorage.setItem(REPLACED, JSON.stringify(last ?? null)));
  }
}
