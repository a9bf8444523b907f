// Keeps the reader's progress, on their device or with their course platform.

import { KEY, mended, unlessItThrows, VERSION } from "./progress.js";

/** @typedef {import("./progress.js").Progress} Progress */

/** In the package for course platforms, the page around the lesson keeps its progress. @type {import("./progress.js").Keeper | undefined} */
export const course = Reflect.get(window.frameElement ?? {}, "storage");
const keeper = () => course ?? localStorage;

export class Store {
  progress = mended({});
  /** False when the browser refuses, or holds a later version's progress, which must not be written over. */
  isKeeping = true;

  constructor() {
    this.#load();
    addEventListener("storage", () => this.#load());
  }

  #load() {
    const stored = unlessItThrows(() => JSON.parse(keeper().getItem(KEY) ?? "{}"))?.result;
    this.isKeeping = !(stored?.version > VERSION);
    this.progress = mended(this.isKeeping ? stored : {});
  }

  /** @param {(progress: Progress) => unknown} change */
  update(change) {
    change(this.progress);
    this.isKeeping &&= Boolean(unlessItThrows(() => keeper().setItem(KEY, JSON.stringify(this.progress))));
  }

  /** @returns {Progress} what there was */
  erase() {
    const before = this.progress;
    unlessItThrows(() => keeper().removeItem(KEY));
    this.#load();
    return before;
  }
}
