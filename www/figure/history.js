// The versions of a reader's work, for undo and redo.

/** @typedef {import("./saved.js").Edits} Edits */

const MOST_VERSIONS = 100;
/** In characters. The lesson stores a history for every step, in a few megabytes. */
const LONGEST = 60_000;

export class History {
  /** @type {string | undefined} */
  #run;

  /** @param {{past?: Edits[], future?: Edits[]}} [saved] */
  constructor({ past = [], future = [] } = {}) {
    this.past = [...past];
    this.future = [...future];
  }

  /**
   * @param {Edits} replaced the version that an action has just changed
   * @param {string} [run] actions in a row that name the same run are taken back together
   */
  add(replaced, run) {
    if (!run || run !== this.#run) this.past.push(replaced);
    [this.future, this.#run] = [[], run];
    const isTooLong = () => this.past.length > 1 && JSON.stringify(this.past).length > LONGEST;
    while (this.past.length > MOST_VERSIONS || isTooLong()) this.past.shift();
  }

  /**
   * @param {"past" | "future"} direction
   * @param {Edits} present
   * @returns {Edits} the version to go to
   */
  travel(direction, present) {
    const version = this[direction].pop();
    if (version) this[direction === "past" ? "future" : "past"].push(present);
    this.#run = undefined;
    return version ?? present;
  }

  /** Puts some edits under every version. @param {Edits} edits */
  rebase(edits) {
    this.past = this.past.map((version) => ({ ...edits, ...version }));
    this.future = this.future.map((version) => ({ ...edits, ...version }));
  }
}

/**
 * The run that a change to a box belongs to. One that has lost more than a letter is taken back alone.
 * @param {string} box
 * @param {string} before
 * @param {string} after
 */
export function typingRun(box, before, after) {
  let [start, end] = [0, 0];
  while (start < before.length && before[start] === after[start]) start++;
  while (start + end < Math.min(before.length, after.length) && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end <= 1 ? box : undefined;
}
