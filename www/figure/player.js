// Plays a figure's model on a reader's attempt. Data flows one way: the attempt, `read`, `view`, and
// back to the attempt through `update`. It needs no browser.

import { orProblem } from "./problem.js";
import { isSame } from "./saved.js";
import { COMMON, SHOWN_NOW } from "./schema.js";

/**
 * @typedef {import("./schema.js").Given<{}> & Partial<import("./schema.js").Given<typeof import("./schema.js").AID>>} Given
 * @typedef {Record<string, unknown> & import("./schema.js").Remarks} Changes
 * @typedef {import("./types.js").Effects} Effects
 */

const AT_REST = { playing: false, autoplay: false };
/** The steps that a link adds are played at least this fast, and in no longer than this many steps usually take. */
const [BRISK_PACE, LONGEST_CATCH_UP] = [2, 4];

export class Player {
  /** @type {import("./problem.js").BadInput | undefined} */
  problem;
  /** Of the reader's last action. @type {Effects} */
  #effects = {};
  /** @type {{given: Given, state: unknown} | undefined} */
  #now;
  /** It has to be read again. */
  isStale = true;
  /** The page has changed the figure since it was drawn, so its controls mean nothing. */
  #isOutdated = false;
  /** As it was last drawn. @type {import("./clock.js").Timeline | undefined} */
  #timeline;
  /** While it plays the steps that a link has added. @type {{last: number, pace: number} | undefined} */
  #catchUp;
  #figure;
  #jobs;
  #moved;

  /**
   * @param {import("./types.js").AnyFigure} figure
   * @param {import("./attempt.js").Attempt} attempt
   * @param {import("./jobs.js").Jobs} jobs
   * @param {(isChanged: boolean) => void} moved after each action, with whether an attribute changed
   */
  constructor(figure, attempt, jobs, moved) {
    this.attempt = attempt;
    this.#figure = figure;
    this.#jobs = jobs;
    this.#moved = moved;
  }

  /** There is none while the attributes have a problem. */
  get now() {
    if (!this.isStale) return this.#now;
    this.isStale = false;
    const { result, problem } = orProblem(() =>
      this.attempt.read((values) => {
        const given = /** @type {Given} */ (values);
        this.#jobs.review();
        return { given, state: this.#figure.read(given, this.#jobs.rust) };
      }),
    );
    [this.#now, this.problem] = [result, problem];
    return result;
  }

  /** Rust may have more to say. */
  reread() {
    this.isStale = true;
  }

  /**
   * @param {string} name
   * @param {string | null} text
   * @returns {boolean} whether that changed anything
   */
  setByPage(name, text) {
    if (!this.attempt.setByPage(name, text)) return false;
    this.reread();
    if (name in COMMON) return true;
    this.#isOutdated = true;
    this.attempt.write({ playing: false });
    this.#jobs.drop(({ use }) => use);
    return true;
  }

  /** Takes the actions that need no reader, until there are none. */
  settle() {
    for (let now = this.now; now; now = this.now) {
      this.#isOutdated = false;
      const { given, state } = now;
      const isPlaying = given.playing || given.autoplay;
      if (!isPlaying) this.#catchUp = undefined;
      this.#timeline = this.#figure.timeline?.(state);
      const timeline = this.#timeline && { ...this.#timeline, last: this.#catchUp?.last ?? this.#timeline.last };
      const [due, isAtEnd] = [this.#figure.due?.(state), timeline && timeline.step >= timeline.last];
      if (due) this.tell(due);
      else if (isPlaying && isAtEnd) this.#change(() => this.attempt.write(AT_REST));
      else if (timeline?.cannotPause && !isPlaying && !isAtEnd && !given.picture)
        this.#change(() => this.attempt.write({ playing: true }));
      else return { ...now, timeline, isPlaying, pace: Math.max(given.speed ?? 1, this.#catchUp?.pace ?? 1) };
    }
    this.#isOutdated = false;
    this.attempt.write({ playing: false });
    return undefined;
  }

  /** After a link has set the figure: goes back to what was already seen, and plays from there to where it was set. */
  playAddedSteps() {
    [this.#isOutdated, this.#catchUp] = [false, undefined];
    const [before, now] = [this.#timeline, this.now];
    const after = now && this.#figure.timeline?.(now.state);
    const known = before?.story === after?.story ? (before?.route ?? []) : [];
    const seen = after?.route?.findIndex((mark, index) => mark !== known[index]) ?? -1;
    if (after && now.given.autoplay) {
      if (after.step === after.last) this.tell({ type: "seek", step: 0 });
    } else if (after && seen >= 0) {
      const added = after.step - seen;
      this.tell({ type: "seek", step: seen });
      this.#catchUp = { last: after.step, pace: added > 1 ? Math.max(BRISK_PACE, added / LONGEST_CATCH_UP) : 1 };
      this.attempt.write({ playing: true });
    }
    this.#change(() => {});
  }

  /** Takes an action that is not the reader's. @param {unknown} action */
  tell(action) {
    const changes = this.#update(action);
    if (changes) this.#change(() => this.attempt.write(this.#noted(changes)));
  }

  /**
   * Does what the reader asked, and pauses.
   * @param {{type: string}} action
   * @param {Effects} [effects]
   */
  send(action, effects = {}) {
    const changes = this.#update(action);
    if (!changes) return;
    [this.#effects, this.#catchUp] = [effects, undefined];
    this.#jobs.drop(({ use }) => use);
    this.#jobs.retry();
    const usual = { ...AT_REST, playing: effects.play, ...(action.type === "show" && { shown: SHOWN_NOW }) };
    this.#act({ ...usual, ...changes }, action.type === "seek", effects.run);
  }

  /** They are carried out once. */
  takeEffects() {
    const effects = this.#effects;
    this.#effects = {};
    return effects;
  }

  /** @param {Changes} changes */
  set(changes) {
    if (!this.#isOutdated) this.#act(changes);
  }

  /**
   * The part of `ui` that acts.
   * @param {Given} given
   * @returns {import("./types.js").Acts<import("./schema.js").Schema, {type: string}>}
   */
  acts({ nudged = false, boxes = {} }) {
    const { attempt } = this;
    const isMaking = Boolean(this.#figure.isMaking?.(this.now?.state));
    return {
      send: (action, effects) => this.send(action, effects),
      set: (changes) => this.set(changes),
      ask: (name, input, use) => {
        if (!this.#isOutdated) this.#jobs.once(name, input, use);
        this.#change(() => {});
      },
      typed: (box) => ({
        text: boxes[box],
        keep: (text) => this.set({ boxes: { ...boxes, [box]: text }, isIncidental: true }),
      }),
      aid: {
        misses: attempt.misses,
        isNudged: nudged,
        isWatching: attempt.isWatching,
        mark: () => this.#change(() => Object.assign(attempt, { isHelped: true })),
        nudge: () => this.set({ nudged: true }),
        show: (play) => this.send({ type: "show" }, { play }),
        leave: () => this.#swap(() => attempt.leaveAnswer()),
      },
      takeBack: attempt.canTravel("past") ? () => this.#swap(() => attempt.travel("past")) : undefined,
      putBack: attempt.canTravel("future") ? () => this.#swap(() => attempt.travel("future")) : undefined,
      startAgain: attempt.canStartAgain(isMaking) ? () => this.#swap(() => attempt.startAgain(isMaking)) : undefined,
    };
  }

  /** @param {unknown} action */
  #update(action) {
    const now = this.#isOutdated ? undefined : this.now;
    return now && /** @type {Changes} */ (this.#figure.update(now.state, action, this.#jobs.rust));
  }

  /** Counts a miss. A nudge lasts until something else happens. @param {Changes} changes */
  #noted({ missed, isIncidental, isLooking: _, ...changes }) {
    if (missed) this.attempt.misses++;
    return isIncidental ? changes : { nudged: false, ...changes };
  }

  /**
   * @param {Changes} changes
   * @param {boolean} [isSeeking]
   * @param {string} [run]
   */
  #act(changes, isSeeking, run) {
    const isLooking = isSeeking || changes.isLooking;
    this.#change(() => this.attempt.act({ ...this.#noted(changes), touched: true }, { isLooking, run }));
  }

  /** Puts other work on screen. @param {() => void} swap */
  #swap(swap) {
    this.#jobs.drop(({ use }) => use);
    this.#change(() => {
      this.attempt.write({ ...AT_REST, touched: true });
      swap();
    });
  }

  /** @param {() => unknown} change */
  #change(change) {
    const before = this.attempt.attributes;
    change();
    this.reread();
    this.#moved(!isSame(before, this.attempt.attributes));
  }
}
