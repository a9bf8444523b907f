// A figure's attributes, which both the page and the reader write. When they disagree, the page wins.

import { attempt } from "./problem.js";
import { COMMON } from "./schema.js";

/**
 * @typedef {Pick<Element, "getAttribute" | "setAttribute" | "removeAttribute">} Store
 * @typedef {Record<string, unknown>} Values
 */

/** @param {unknown} value */
function asText(value) {
  if (value === true) return "";
  return value === false || value === null || value === undefined ? null : String(value) || null;
}

const MOST_TAKEN_BACK = 100;

export class Attributes {
  /** Those that the reader has written, each with what the page had given. @type {Map<string, string | null>} */
  #readers = new Map();
  /** @type {Map<string, unknown>} */
  #locals = new Map();
  /** The attributes before each thing that the reader did. @type {{texts: Record<string, string>, changed: string}[]} */
  #past = [];
  #isPageLatest = false;
  /** While true, what happens to the element is our own doing. */
  isWriting = false;
  #store;
  /** @type {import("./schema.js").Schema} */
  #schema;

  /**
   * @param {Store} store
   * @param {import("./schema.js").Schema} schema
   */
  constructor(store, schema) {
    this.#store = store;
    this.#schema = { ...schema, ...COMMON };
  }

  /** The attributes that are set, as a link holds them. */
  get texts() {
    const texts = Object.entries(this.#schema).flatMap(([name, { type }]) => {
      const text = type === "local" ? null : this.#store.getAttribute(name);
      return text === null ? [] : [[name, type === "flag" ? "" : text]];
    });
    return /** @type {Record<string, string>} */ (Object.fromEntries(texts));
  }

  /**
   * Makes the figure's state, or throws bad input. What the reader did gives way if it is only
   * that which a change by the page does not fit.
   * @template State
   * @param {(given: Values) => State} make
   */
  read(make) {
    const stateWith = (/** @type {Map<string, string | null>} */ texts) => attempt(() => make(this.#values(texts)));
    const { result, problem } = stateWith(new Map());
    if (!problem) return result;
    const undone = new Map(this.#isPageLatest ? this.#readers : []);
    if (undone.size === 0 || stateWith(undone).problem) throw problem;
    for (const [name, text] of [...undone]) {
      undone.delete(name);
      if (stateWith(undone).problem) undone.set(name, text);
    }
    for (const [name, text] of undone) this.#giveBack(name, text);
    return make(this.#values(new Map()));
  }

  /**
   * Records what the reader did, and drops whatever follows it.
   * @param {Values} changes
   * @returns {boolean} whether an attribute changed
   */
  write(changes) {
    const changed = Object.keys(changes).filter((name) => this.#writeOne(name, changes[name]));
    for (const name of this.#followers(changed)) if (!(name in changes)) this.#writeOne(name, null);
    if (changed.length > 0) this.#isPageLatest = false;
    return changed.length > 0;
  }

  /**
   * Lets whatever this writes be taken back. A run of changes to the step alone counts as one.
   * @param {() => void} act
   */
  undoably(act) {
    const texts = this.texts;
    act();
    const after = this.texts;
    const changed = Object.keys(this.#schema).filter((name) => texts[name] !== after[name] && name !== "autoplay");
    const isScrubbing = [changed.join(), this.#past.at(-1)?.changed].every((names) => names === "step");
    if (changed.length > 0 && !isScrubbing)
      this.#past = [...this.#past.slice(1 - MOST_TAKEN_BACK), { texts, changed: changed.join() }];
  }

  get canTakeBack() {
    return this.#past.length > 0;
  }

  /** @returns {Values} the changes that undo the last thing that the reader did */
  takeBack() {
    const { texts } = this.#past.pop() ?? { texts: this.texts };
    const value = (/** @type {string} */ name) => (texts[name] === "" ? true : texts[name]);
    return Object.fromEntries(Object.keys({ ...this.texts, ...texts }).map((name) => [name, value(name)]));
  }

  /**
   * Notes that the page has set an attribute, and drops what the reader did that follows it.
   * @param {string} name
   * @param {boolean} isChanged
   */
  setByPage(name, isChanged) {
    this.#readers.delete(name);
    if (!isChanged) return;
    this.#isPageLatest = true;
    this.#past = [];
    for (const follower of this.#followers([name])) {
      this.#locals.delete(follower);
      if (this.#readers.has(follower)) this.#giveBack(follower, null);
    }
  }

  /** @param {string[]} names */
  #followers(names) {
    return Object.keys(this.#schema).filter((name) => this.#schema[name]?.follows.some((one) => names.includes(one)));
  }

  /** @param {Map<string, string | null>} instead texts to read in place of the element's */
  #values(instead) {
    const textOf = (/** @type {string} */ name) =>
      instead.has(name) ? instead.get(name) : this.#store.getAttribute(name);
    const values = Object.entries(this.#schema).map(([name, { read }]) => [
      name,
      this.#locals.get(name) ?? read(textOf(name) ?? null, name),
    ]);
    return /** @type {Values} */ (Object.fromEntries(values));
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  #writeOne(name, value) {
    if (this.#schema[name]?.type === "local") {
      this.#locals.set(name, value);
      return false;
    }
    const [before, after] = [this.#store.getAttribute(name), asText(value)];
    if (before === after) return false;
    if (!this.#readers.has(name)) this.#readers.set(name, before);
    this.#put(name, after);
    return true;
  }

  /**
   * @param {string} name
   * @param {string | null} text
   */
  #giveBack(name, text) {
    this.#readers.delete(name);
    this.#put(name, text);
  }

  /**
   * @param {string} name
   * @param {string | null} text
   */
  #put(name, text) {
    this.isWriting = true;
    if (text === null) this.#store.removeAttribute(name);
    else this.#store.setAttribute(name, text);
    this.isWriting = false;
  }
}
