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

/**
 * A store that is no element.
 * @param {Record<string, string>} given
 * @returns {Store}
 */
export function storeOf(given) {
  const texts = new Map(Object.entries(given));
  return {
    getAttribute: (name) => texts.get(name) ?? null,
    setAttribute: (name, text) => void texts.set(name, text),
    removeAttribute: (name) => void texts.delete(name),
  };
}

const MOST_TAKEN_BACK = 100;

export class Attributes {
  /** Those that the reader has written, each with what the page had given. @type {Map<string, string | null>} */
  #readers = new Map();
  /** @type {Map<string, unknown>} */
  #locals = new Map();
  /** How things stood before each thing that the reader did. @type {{values: Values, run: string | undefined}[]} */
  #past = [];
  #isPageLatest = false;
  /** While true, what happens to the element is our own doing. */
  isWriting = false;
  #store;
  /** @type {import("./schema.js").Schema} */
  schema;

  /**
   * @param {Store} store
   * @param {import("./schema.js").Schema} schema
   */
  constructor(store, schema) {
    this.#store = store;
    this.schema = { ...schema, ...COMMON };
    // Work that was set aside means nothing in another puzzle.
    const settings = Object.keys(schema).filter((name) => !schema[name]?.role && !(name in COMMON));
    if (schema.aside) this.schema.aside = { ...schema.aside, follows: settings };
  }

  copy() {
    return new Attributes(storeOf(this.texts), this.schema);
  }

  /** @param {string} name */
  has(name) {
    return name in this.schema;
  }

  /** @param {"work" | "help"} role */
  named(role) {
    return Object.keys(this.schema).filter((name) => this.schema[name]?.role === role);
  }

  /** What the reader has changed, as `resume` takes it. */
  get changed() {
    const now = [...this.#readers.keys()].map((name) => /** @type {const} */ ([name, this.#store.getAttribute(name)]));
    return Object.fromEntries(now.filter(([name, text]) => text !== this.#readers.get(name)));
  }

  /**
   * Takes up what the reader changed on an earlier visit. Any of it that is damaged gives way when it is read.
   * @param {Record<string, string | null>} changed
   */
  resume(changed) {
    const names = Object.keys(this.schema).filter((name) => name in changed && this.schema[name]?.type !== "local");
    for (const name of names) this.#writeOne(name, changed[name] === "" || changed[name]);
    this.#isPageLatest = true;
  }

  /** The attributes that are set, as a link holds them. */
  get texts() {
    const texts = Object.entries(this.schema).flatMap(([name, { type }]) => {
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
    for (const name of [...undone.keys(), ...this.#followers([...undone.keys()])]) {
      if (this.#readers.has(name)) this.#giveBack(name, this.#readers.get(name) ?? null);
    }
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

  /** What can be taken back, as `write` takes it. @returns {Values} */
  get #undoable() {
    const { texts } = this;
    const values = Object.entries(this.schema).flatMap(([name, { type, isDraft, isLasting }]) => {
      if (isLasting) return [];
      if (type === "local") return isDraft ? [[name, this.#locals.get(name)]] : [];
      return [[name, texts[name] === "" || texts[name]]];
    });
    return Object.fromEntries(values);
  }

  /**
   * Lets whatever this writes be taken back. Changes to the step alone make a run by themselves.
   * @param {() => void} act
   * @param {string} [named] acts in a row that name the same run count as one
   */
  undoably(act, named) {
    const values = this.#undoable;
    act();
    const after = this.#undoable;
    const changed = Object.keys(values).filter((name) => values[name] !== after[name] && name !== "autoplay");
    const run = changed.join() === "step" ? "step" : named;
    if (changed.length > 0 && !(run && run === this.#past.at(-1)?.run))
      this.#past = [...this.#past.slice(1 - MOST_TAKEN_BACK), { values, run }];
  }

  get canTakeBack() {
    return this.#past.length > 0;
  }

  /** @returns {Values} the changes that undo the last thing that the reader did */
  takeBack() {
    const { values = {} } = this.#past.pop() ?? {};
    // What comes next begins a run of its own.
    Object.assign(this.#past.at(-1) ?? {}, { run: undefined });
    return values;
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
    return Object.keys(this.schema).filter((name) => this.schema[name]?.follows.some((one) => names.includes(one)));
  }

  /** @param {Map<string, string | null>} instead texts to read in place of the element's */
  #values(instead) {
    const textOf = (/** @type {string} */ name) =>
      instead.has(name) ? instead.get(name) : this.#store.getAttribute(name);
    const values = Object.entries(this.schema).map(([name, { read }]) => [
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
    if (this.schema[name]?.type === "local") {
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
