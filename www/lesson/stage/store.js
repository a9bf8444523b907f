// Keeps the reader's progress, on their device or with their course platform.

import { unlessItThrows } from "../../figure/problem.js";
import { KEY, mended, VERSION } from "./progress.js";

/** @typedef {import("./progress.js").Progress} Progress */

/** In the package for course platforms, the page around the lesson keeps its progress. @type {import("./progress.js").Keeper | undefined} */
export const course = Reflect.get(window.frameElement ?? {}, "storage");
const keeper = () => course ?? localStorage;

/** It fires `change` whenever the progress may be different, here or through another tab. */
export class Store extends EventTarget {
  progress = mended({});
  /** The last change was not stored, so what is stored is out of date. */
  isUnsaved = false;
  /** Another tab made the last change, and the reader has not come back to this one. */
  isFollowing = false;

  constructor() {
    super();
    this.#load();
    // A page that was frozen, or kept for Back, has missed the other tabs' news.
    for (const type of ["storage", "pageshow", "focus"]) {
      addEventListener(type, (event) => {
        this.isFollowing = event instanceof StorageEvent;
        this.#load();
        this.dispatchEvent(new Event("change"));
      });
    }
  }

  /** @returns {boolean} false if a later version's progress is stored, which must not be written over */
  #load() {
    const stored = unlessItThrows(() => JSON.parse(keeper().getItem(KEY) ?? "{}"))?.result;
    if (stored?.version > VERSION) return false;
    if (!this.isUnsaved) this.progress = mended(stored);
    return true;
  }

  /** @param {(progress: Progress) => unknown} change */
  update(change) {
    const mayWrite = this.#load();
    const before = JSON.stringify(this.progress);
    change(this.progress);
    if (JSON.stringify(this.progress) === before) return;
    this.isFollowing = false;
    this.isUnsaved = !(mayWrite && unlessItThrows(() => keeper().setItem(KEY, JSON.stringify(this.progress))));
  }

  /**
   * @param {Progress | undefined} progress without it, all is erased
   * @returns {Progress} what there was
   */
  replace(progress) {
    if (this.#load()) unlessItThrows(() => keeper().removeItem(KEY));
    const before = this.progress;
    this.progress = mended({});
    if (progress) this.update((fresh) => Object.assign(fresh, progress));
    this.dispatchEvent(new Event("change"));
    return before;
  }
}
