// A reader's attempt at a figure. It knows nothing of any one figure, or of the browser.
//
// The attributes on screen are three layers: what the page gave, the reader's own changes, and the
// answer while it is on show. Beside them are the reader's history, a shelf with their work on the
// figure's other puzzles, and the mark of help.

import { History } from "./history.js";
import { orProblem } from "./problem.js";
import { isSame, only, savedIn } from "./saved.js";
import { COMMON, hiddenBy, isOnElement, SHOWN_NOW, textOf } from "./schema.js";

/**
 * @typedef {import("./saved.js").Texts} Texts
 * @typedef {import("./saved.js").Edits} Edits
 * @typedef {Record<string, unknown>} Values
 * @typedef {Pick<import("./types.js").AnyFigure, "attributes" | "puzzle">} Declared
 */

const MOST_SHELVED = 40;

/** @param {Edits} edits */
const present = (edits) => /** @type {Texts} */ (only(edits, (_, text) => text !== null));

export class Attempt {
  /** The reader has asked for a hint or the answer, on this puzzle. */
  isHelped = false;
  /** Wrong tries at this puzzle, which earn the offer of a nudge. */
  misses = 0;
  /** @type {import("./schema.js").Schema} */
  schema;
  /** @type {Texts} */
  #page = {};
  /** @type {Edits} */
  #own = {};
  /** It has `shown`, and whatever work differs from the reader's. @type {Edits | undefined} */
  #answer;
  #history = new History();
  /** @type {Record<string, import("./saved.js").Shelved>} */
  #shelf = {};
  /** @type {Map<string, unknown>} */
  #locals = new Map();
  /** The last change did not come from the figure's own `update`, so the layers may not fit together. */
  #isUnchecked = true;
  #figure;

  /**
   * @param {Declared} figure
   * @param {Texts} given by the page
   * @param {unknown} [saved] on an earlier visit. Any of it that is damaged gives way when it is read.
   */
  constructor(figure, given, saved) {
    this.#figure = figure;
    this.schema = { ...figure.attributes, ...COMMON };
    this.#page = only(given, (name) => this.#isAttribute(name));
    const { shown } = this.#page;
    if (shown !== undefined) {
      // A flag says that the work is the answer. A number says how far to play one that the figure works out.
      const isAnswer = (/** @type {string} */ name) => this.schema.shown?.type === "flag" && this.#is(name, "work");
      this.#answer = { ...only(this.#page, isAnswer), shown };
      this.#page = only(this.#page, (name) => !isAnswer(name));
      this.isHelped = true;
    }
    if (saved) this.#resume(savedIn(saved));
  }

  /** @param {import("./saved.js").Saved} saved */
  #resume({ work, answer, shelf = {}, helped = false, misses = 0, ...versions }) {
    [this.#answer, this.#shelf, this.isHelped, this.misses] = [answer, shelf, helped, misses];
    this.#history = new History(versions);
    for (const [name, text] of Object.entries(work)) if (name in this.schema) this.#putOwn(name, text);
  }

  /** All that is worth keeping for another visit. */
  get saved() {
    const { past, future } = this.#history;
    const rest = { answer: this.#answer, shelf: this.#shelf, helped: this.isHelped, misses: this.misses };
    return savedIn({ work: this.#own, past, future, ...rest });
  }

  /** What the page gave. */
  get given() {
    return { ...this.#page };
  }

  /** What the element shows as its attributes. */
  get attributes() {
    return only(this.#texts, (name) => this.#isAttribute(name));
  }

  get isWatching() {
    return this.#answer !== undefined;
  }

  /**
   * Makes the figure's state, or throws bad input. What the reader did gives way if it is only that which does not fit.
   * @template State
   * @param {(given: Values) => State} make
   */
  read(make) {
    if (this.#isUnchecked) this.#removeHiddenHelp();
    const stateWith = (/** @type {Edits} */ instead) => orProblem(() => make(this.#values(instead)));
    const { result, problem } = stateWith({});
    if (!problem) return result;
    const names = this.#isUnchecked ? Object.keys({ ...this.#own, ...this.#answer }) : [];
    const asGiven = (/** @type {string[]} */ names) =>
      Object.fromEntries(names.map((name) => [name, this.#page[name] ?? null]));
    if (names.length === 0 || stateWith(asGiven(names)).problem) throw problem;
    let misfits = names;
    for (const name of names) {
      const others = misfits.filter((other) => other !== name);
      if (!stateWith(asGiven(others)).problem) misfits = others;
    }
    for (const name of [...misfits, ...this.#followers(misfits)]) this.#giveBack(name);
    return make(this.#values({}));
  }

  /**
   * Records what the reader did. To work on from the answer is to make it a version of their own.
   * @param {Values} changes
   * @param {{isLooking?: boolean, run?: string}} how looking is no work, so it may be done in the answer
   */
  act(changes, { isLooking, run }) {
    const [before, changed] = [this.#version, this.#changedBy(changes)];
    if (this.#answer && !isLooking && !("shown" in changes)) {
      if (changed.some((name) => this.#is(name, "work"))) this.#adoptAnswer();
      else if (changed.some((name) => this.#isSetup(name))) this.leaveAnswer();
    }
    this.write(changes);
    this.#remember(before, changed.join() === "step" ? "step" : run);
  }

  /**
   * Changes that are not for taking back, such as the clock's. Whatever follows them is dropped.
   * @param {Values} changes `shown` opens the answer, which then takes all changes to work, or leaves it
   */
  write(changes) {
    const [before, changed] = [this.#texts, this.#changedBy(changes)];
    if (changed.includes("shown")) this.#show(this.#textOf("shown", changes.shown));
    for (const [name, value] of Object.entries(changes)) {
      if (this.schema[name]?.type === "local") this.#locals.set(name, value);
      else if (changed.includes(name)) this.#put(name, this.#textOf(name, value));
    }
    const dropped = this.#followers(changed).filter((name) => !(name in changes));
    for (const name of dropped) this.#put(name, null);
    if (changed.length > 0) this.#isUnchecked = false;
    const shelved = this.#turnFrom(before);
    for (const name of dropped) if (name in shelved) this.#putOwn(name, shelved[name] ?? null);
  }

  leaveAnswer() {
    this.#show(null);
    this.#isUnchecked = true;
  }

  /** @param {"past" | "future"} direction */
  canTravel(direction) {
    return this.#history[direction].length > 0 || (direction === "past" && this.isWatching);
  }

  /** Undo or redo. To undo the answer is to leave it. @param {"past" | "future"} direction */
  travel(direction) {
    if (direction === "past" && this.isWatching) this.leaveAnswer();
    else this.#become(this.#history.travel(direction, this.#version));
  }

  /** @param {boolean} isMaking the puzzle itself is the reader's work */
  canStartAgain(isMaking) {
    return this.isWatching || !isSame(this.#start(isMaking), this.#version);
  }

  /** @param {boolean} isMaking */
  startAgain(isMaking) {
    const before = this.#version;
    this.#become(this.#start(isMaking));
    this.#remember(before);
  }

  /**
   * The attributes to give someone else: those on screen, or the puzzle from its start.
   * @param {{hide?: string, isFromStart?: boolean}} [choices] `hide` takes the place of the figure's own
   * @returns {Texts}
   */
  shared({ hide = this.#texts.hide, isFromStart } = {}) {
    const texts = present({ ...this.attributes, hide: hide || null });
    const newlyHidden = hiddenBy(hide).filter((kind) => !hiddenBy(this.#texts.hide).includes(kind));
    // The reader's own work is not on screen while they watch the answer.
    const hasWork = !isFromStart && !(this.isWatching && newlyHidden.includes("solution"));
    const isPlaying = "autoplay" in texts && !newlyHidden.includes("solution");
    const shared = Object.entries(texts).map(([name, text]) => {
      const { role, hiddenWith, startsAsGiven, isRedo } = this.schema[name] ?? {};
      if (name === "autoplay" || isRedo) return [name, isPlaying ? text : null];
      if (hiddenBy(hide).includes(hiddenWith?.(text) ?? "")) return [name, null];
      if (!role || hasWork) return [name, name === "shown" ? text || SHOWN_NOW : text];
      return [name, startsAsGiven ? (this.#page[name] ?? null) : null];
    });
    return present(Object.fromEntries(shared));
  }

  /**
   * The page wins: what the reader did that follows the attribute is dropped.
   * @param {string} name
   * @param {string | null} text
   * @returns {boolean} whether it changed what is on screen
   */
  setByPage(name, text) {
    const isChanged = text !== (this.#texts[name] ?? null);
    if (this.#isVersioned(name)) this.#history.rebase({ [name]: this.#page[name] ?? null });
    this.#page = present({ ...this.#page, [name]: text });
    if (name === "shown") this.#show(text);
    else this.#giveBack(name);
    if (!isChanged) return false;
    this.#isUnchecked = true;
    if (!this.#isVersioned(name)) return true;
    if (this.#answer?.shown !== this.#page.shown) {
      delete this.#page.shown;
      this.leaveAnswer();
    }
    for (const follower of this.#followers([name])) {
      if (follower in this.#own) delete this.#page[follower];
      this.#giveBack(follower);
    }
    this.#history = new History();
    if (this.#isSetup(name)) [this.#shelf, this.isHelped, this.misses] = [{}, this.isWatching, 0];
    return true;
  }

  get #texts() {
    return present({ ...this.#page, ...this.#own, shown: null, ...this.#answer });
  }

  /** The reader's own setup and work, as the history holds it. */
  get #version() {
    return only(this.#own, (name) => this.#isVersioned(name));
  }

  /** @type {(name: string, role: import("./schema.js").Role) => boolean} */
  #is = (name, role) => this.schema[name]?.role === role;
  #isSetup = (/** @type {string} */ name) => name in this.#figure.attributes && !this.schema[name]?.role;
  #isVersioned = (/** @type {string} */ name) => this.#isSetup(name) || this.#is(name, "work");
  #isAttribute = (/** @type {string} */ name) => isOnElement(this.schema[name]?.type);
  /** @type {(name: string, value: unknown) => string | null} */
  #textOf = (name, value) => textOf(this.schema[name], value);

  /** @param {Values} changes */
  #changedBy(changes) {
    const texts = this.#texts;
    const isKept = (/** @type {string} */ name) => name in this.schema && this.schema[name]?.type !== "local";
    return Object.keys(changes).filter(
      (name) => isKept(name) && this.#textOf(name, changes[name]) !== (texts[name] ?? null),
    );
  }

  /** @param {string[]} names */
  #followers(names) {
    return Object.keys(this.schema).filter((name) => this.schema[name]?.follows.some((one) => names.includes(one)));
  }

  /** @param {Edits} instead */
  #values(instead) {
    const texts = { ...this.#texts, ...instead };
    const values = Object.entries(this.schema).map(([name, { read }]) => [
      name,
      this.#locals.get(name) ?? read(texts[name] ?? null, name),
    ]);
    return /** @type {Values} */ ({ ...Object.fromEntries(values), helped: this.isHelped });
  }

  /** @type {(name: string, text: string | null) => void} */
  #put = (name, text) => {
    if (this.schema[name]?.type === "local") this.#locals.delete(name);
    else if (name === "shown") this.#show(text);
    else if (this.#answer && this.#is(name, "work")) this.#answer[name] = text;
    else this.#putOwn(name, text);
  };

  /** @type {(name: string, text: string | null) => void} */
  #putOwn = (name, text) => {
    if (text === (this.#page[name] ?? null)) delete this.#own[name];
    else this.#own[name] = text;
  };

  /** Puts it as the page gave it. @param {string} name */
  #giveBack(name) {
    if (name === "shown") return this.#show(this.#page.shown ?? null);
    this.#locals.delete(name);
    delete this.#own[name];
    delete this.#answer?.[name];
  }

  /** @param {string | null} shown */
  #show(shown) {
    if (this.isWatching !== (shown !== null)) this.#forgetLocals();
    this.#answer = shown === null ? undefined : { ...this.#answer, shown };
    this.isHelped ||= this.isWatching;
  }

  #adoptAnswer() {
    const { shown: _, ...work } = this.#answer ?? {};
    this.#answer = undefined;
    for (const [name, text] of Object.entries(work)) this.#putOwn(name, text);
  }

  /** Such as a program's result, which is about work that is no longer on screen. */
  #forgetLocals() {
    for (const name of this.#locals.keys()) if (this.schema[name]?.follows.length) this.#locals.delete(name);
  }

  #removeHiddenHelp() {
    const hidden = hiddenBy(this.#texts.hide);
    for (const [name, text] of Object.entries(this.#texts)) {
      if (hidden.includes(this.schema[name]?.hiddenWith?.(text) ?? "")) this.#put(name, null);
    }
  }

  /**
   * @param {Edits} before
   * @param {string} [run]
   */
  #remember(before, run) {
    if (isSame(before, this.#version)) return;
    this.#history.add(before, run);
    delete this.#own.boxes;
  }

  /** The version that "Start again" leads to. @param {boolean} isMaking */
  #start(isMaking) {
    const isAuthors = (/** @type {string} */ name) => this.schema[name]?.startsAsGiven && name in this.#own;
    const cleared = Object.keys(this.#page).filter((name) => this.#is(name, "work") && !isAuthors(name));
    const setup = only(this.#own, (name) => this.#isSetup(name) && !isMaking);
    return { ...setup, ...Object.fromEntries(cleared.map((name) => [name, null])) };
  }

  /** @param {Edits} version */
  #become(version) {
    this.leaveAnswer();
    this.#forgetLocals();
    const before = this.#texts;
    this.#own = only(this.#own, (name) => !this.#isVersioned(name) && name !== "boxes");
    for (const [name, text] of Object.entries(version)) if (this.#isVersioned(name)) this.#putOwn(name, text);
    // Such as a hint, which was about other work.
    const texts = this.#texts;
    const changed = Object.keys(this.schema).filter((name) => before[name] !== texts[name]);
    for (const name of [...this.#followers(changed), "nudged"]) if (this.#is(name, "help")) this.#put(name, null);
    this.#turnFrom(before);
  }

  /**
   * If the figure is now at another of its puzzles, the last one goes on the shelf.
   * @param {Texts} before
   * @returns {Edits} the work that was on the shelf for this one
   */
  #turnFrom(before) {
    const [left = "", met = ""] = [before, this.#texts].map((texts) => this.#figure.puzzle?.(texts));
    if (left === met) return {};
    const { [met]: shelved, [left]: _, ...others } = this.#shelf;
    const work = only(before, (name) => this.#isVersioned(name) && this.schema[name]?.follows.length);
    const isWorthKeeping = this.isHelped || Object.keys(work).length > 0;
    const entries = [...Object.entries(others), ...(isWorthKeeping ? [[left, { work, helped: this.isHelped }]] : [])];
    this.#shelf = Object.fromEntries(entries.slice(-MOST_SHELVED));
    [this.isHelped, this.misses, this.#isUnchecked] = [shelved?.helped ?? false, 0, true];
    return shelved?.work ?? {};
  }
}
