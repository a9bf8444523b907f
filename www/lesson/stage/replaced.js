// The progress that erasing, or opening a file, took the place of. It can be brought back until the tab is closed.

import { unlessItThrows } from "../../figure/problem.js";
import { KEY, mended } from "./progress.js";
import { course } from "./store.js";

/** @typedef {import("./progress.js").Progress} Progress */

const REPLACED = `${KEY}.replaced`;

const MOST_KEPT = 10;

/** Only what a reader changes, since a step that is merely shown may tidy the rest. @param {Progress} progress */
const workIn = ({ steps, bets }) =>
  JSON.stringify([bets, Object.entries(steps).map(([id, { work }]) => [id, Object.entries(work).sort()])]);

export class Replaced {
  /** The latest is first. `opened` is the work in the file that was last opened. @type {{all: Progress[], opened?: string}} */
  #kept;
  #store;

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
    this.#kept = unlessItThrows(() => JSON.parse(sessionStorage.getItem(REPLACED) ?? ""))?.result ?? { all: [] };
  }

  get exists() {
    return this.#kept.all.length > 0;
  }

  /** @param {Progress | undefined} progress without it, all is erased */
  replaceWith(progress) {
    const before = this.#replace(progress);
    this.#keep({ all: [...before, ...this.#kept.all], opened: progress && workIn(this.#store.progress) });
  }

  /** What it takes the place of goes to the back of the queue, so each press brings another and none is lost. */
  bringBack() {
    const [latest, ...earlier] = this.#kept.all;
    this.#keep({ all: [...earlier, ...this.#replace(mended(latest))] });
  }

  /**
   * @param {Progress | undefined} progress
   * @returns {Progress[]} what there was, unless it was empty, or a file that can be opened again
   */
  #replace(progress) {
    const before = this.#store.replace(progress);
    return [this.#kept.opened, workIn(mended({}))].includes(workIn(before)) ? [] : [before];
  }

  /** @param {{all: Progress[], opened?: string}} kept */
  #keep({ all, opened }) {
    this.#kept = { all: all.slice(0, MOST_KEPT), opened };
    // In a course, the next pupil may use the same tab.
    if (!course) unlessItThrows(() => sessionStorage.setItem(REPLACED, JSON.stringify(this.#kept)));
  }
}
