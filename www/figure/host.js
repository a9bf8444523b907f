// Runs a figure in its element. Data flows one way: attributes, `read`, `view`, and back to the
// attributes through `update`. All effects are here, so that those three can be pure.

import { html, render } from "lit-html";
import { chunks, languages } from "page";
import { languageOf } from "../loader/languages.js";
import { act, ownWork, removeHiddenHelp } from "./aid.js";
import { Announcer } from "./announcer.js";
import { Attributes } from "./attributes.js";
import { Clock } from "./clock.js";
import baseStyles from "./figure.css";
import { FIRST_CONTROL, framed, openShare, problemNotice, sharePanel } from "./frame.js";
import largeStyles from "./large.css";
import { lightListings } from "./listings.js";
import { wantsLessMotion } from "./motion.js";
import { containEvents, fire, isInCourse, onPage, sheetOf, Width } from "./page.js";
import { attempt, wordProblem } from "./problem.js";
import { COMMON } from "./schema.js";
import { followPageScheme } from "./scheme.js";
import { crossFade, makeMoves } from "./sprites.js";
import { countDoubleTapsOnce } from "./taps.js";
import { wordsFor } from "./words.js";
import { Work } from "./work.js";

/**
 * @typedef {import("./schema.js").Schema} Schema
 * @typedef {import("./schema.js").Given<{}> & Partial<import("./schema.js").Given<ReturnType<typeof import("./schema.js").aid>>>} Given
 * @typedef {import("./types.js").Figure<Schema, unknown, unknown>} AnyFigure
 */

/**
 * What a figure's `index.js` exports as `mount`.
 * @template {Schema} Own
 * @template State, Action
 * @param {import("./types.js").Figure<Own, State, Action>} figure
 */
export const hosted = (figure) => (/** @type {HTMLElement} */ element) =>
  new Host(element, /** @type {AnyFigure} */ (/** @type {unknown} */ (figure)));

class Host {
  /** @type {{given: Given, state: unknown} | undefined} */
  #now;
  /** @type {import("./problem.js").BadInput | undefined} */
  #problem;
  /** @type {import("./types.js").Drawing | undefined} */
  #drawing;
  /** @type {import("./types.js").Effects} */
  #effects = {};
  #isStale = true;
  #isScheduled = false;
  /** The page has changed the figure since it was drawn, so its controls mean nothing. */
  #isOutdated = false;
  /** The page may have brought help and `hide` together. */
  #mayHaveHiddenHelp = true;
  #isSharing = false;
  /** @type {{work: unknown, controller: AbortController} | undefined} */
  #outside;
  #work = new Work(chunks, () => this.refresh());
  #clock = new Clock(this);
  #width = new Width(() => this.refresh());
  #say;
  #element;
  #root;
  #figure;
  #attributes;
  #announcer;
  #followScheme;
  /** Where make.html shows Share. */
  #outlet;

  /**
   * @param {HTMLElement} element
   * @param {AnyFigure} figure
   */
  constructor(element, figure) {
    this.#element = element;
    this.#figure = figure;
    this.#attributes = new Attributes(element, figure.attributes);
    this.#attributes.resume(/** @type {import("./types.js").Resumed} */ (element).resumed ?? {});
    this.#announcer = new Announcer(element);
    this.#say = wordsFor(languages, languageOf(element));
    this.#root = /** @type {ShadowRoot} */ (element.shadowRoot);
    this.#root.replaceChildren();
    this.#root.adoptedStyleSheets = [baseStyles, largeStyles, ...figure.styles].map(sheetOf);
    this.#followScheme = followPageScheme(element);
    this.#outlet = /** @type {import("./types.js").WithOutlet} */ (element).shareOutlet;
    this.#outlet?.adoptedStyleSheets.push(sheetOf(baseStyles));
    this.#isSharing = Boolean(this.#outlet);
    containEvents(this.#root);
    countDoubleTapsOnce(this.#root);
  }

  connect() {
    onPage.add(this);
    this.#followScheme();
    this.#clock.watch(this.#element);
    this.reword();
  }

  disconnect() {
    onPage.delete(this);
    lightListings(this.#element, undefined);
    this.#clock.unwatch();
    this.#width.watch(null);
    this.#work.drop(() => true);
    this.#performOutside(undefined);
  }

  /**
   * @param {string} name
   * @param {boolean} isChanged
   */
  attributeSet(name, isChanged) {
    if (this.#attributes.isWriting) return;
    if (name === "lang") return this.reword();
    this.#attributes.setByPage(name, isChanged);
    if (!isChanged) return;
    this.#mayHaveHiddenHelp = true;
    if (!(name in COMMON)) {
      this.#isOutdated = true;
      this.#attributes.write({ playing: false });
      this.#work.drop(({ use }) => use);
    }
    this.refresh();
  }

  reword() {
    this.#say = wordsFor(languages, languageOf(this.#element));
    this.#work.language = languages.nearestOwn(this.#say.language);
    this.refresh();
  }

  refresh() {
    this.#isStale = true;
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    queueMicrotask(() => {
      try {
        if (this.#element.isConnected) this.#settle();
      } finally {
        this.#isScheduled = false;
      }
      if (this.#element.isConnected) this.#draw();
    });
  }

  /** Takes an action that is not the reader's. @param {unknown} action */
  tell(action) {
    this.#update(action, {});
  }

  drawFrame() {
    const [box, scene] = [this.#root.querySelector(".scene"), this.#drawing?.scene];
    if (box instanceof HTMLElement) render(scene instanceof Function ? scene(this.#clock.frame) : scene, box);
    const [{ visit }, now] = [this.#figure, this.#now];
    if (!visit || !now) return;
    lightListings(this.#element, visit(now.state, this.#clock.frame.step)?.action);
    this.#announcer.visit(this.#clock.frame, (step) => visit(now.state, step));
  }

  comeToRest() {
    this.#clock.catchUp();
  }

  #read() {
    if (!this.#isStale) return this.#now;
    this.#isStale = false;
    if (this.#mayHaveHiddenHelp) removeHiddenHelp(this.#attributes);
    this.#mayHaveHiddenHelp = false;
    const { result, problem } = attempt(() =>
      this.#attributes.read((values) => {
        const given = /** @type {Given} */ (values);
        this.#work.review();
        return { given, state: this.#figure.read(given, this.#work.rust) };
      }),
    );
    [this.#now, this.#problem] = [result, problem];
    return result;
  }

  /** Starts the work that the state asks for, and takes the actions that are due, until nothing more happens. */
  #settle() {
    do {
      const now = this.#read();
      this.#isOutdated = false;
      if (!now) return this.#halt();
      const due = this.#figure.due?.(now.state);
      const timeline = this.#figure.timeline?.(now.state);
      const isPlaying = now.given.playing || now.given.autoplay;
      const isCutOff = timeline?.cannotPause && timeline.step < timeline.last && !isPlaying && !now.given.picture;
      if (due) this.#update(due, {});
      else if (isCutOff) this.#write({ playing: true });
      else if (timeline && isPlaying && timeline.step >= timeline.last)
        this.#write({ playing: false, autoplay: false });
      else {
        this.#sendForWords();
        this.#work.begin();
        this.#performOutside(this.#figure.outsideWork?.(now.state));
        if (timeline) this.#clock.follow(timeline, isPlaying, now.given.speed ?? 1);
        else this.#clock.halt();
      }
    } while (this.#isStale);
  }

  /** Nothing goes on behind an error. */
  #halt() {
    this.#attributes.write({ playing: false });
    this.#clock.halt();
    this.#performOutside(undefined);
    this.#work.review();
    this.#work.drop(({ state }) => state !== "done");
  }

  /**
   * Starts it, and aborts any other that was under way.
   * @param {unknown} work
   */
  #performOutside(work) {
    if (work === this.#outside?.work) return;
    this.#outside?.controller.abort();
    const controller = new AbortController();
    this.#outside = { work, controller };
    if (!work) return;
    const performing = this.#figure.perform?.(/** @type {never} */ (work), controller.signal);
    performing?.then((action) => this.tell(action));
  }

  #sendForWords() {
    return this.#work.hasArrived(this.#element.localName) && this.#isSharing && this.#work.hasArrived("share");
  }

  /**
   * @param {Record<string, unknown>} changes
   * @param {boolean} [isShowing] they are the solution
   */
  #write(changes, isShowing) {
    const isChanged = act(this.#attributes, changes, isShowing);
    this.refresh();
    if (isChanged) fire(this.#element, "change");
  }

  /**
   * @param {unknown} action
   * @param {Record<string, unknown>} usual changes that the action may overrule
   * @param {boolean} [isShowing]
   */
  #update(action, usual, isShowing) {
    const now = this.#isOutdated ? undefined : this.#read();
    if (now) this.#write({ ...usual, ...this.#figure.update(now.state, action, this.#work.rust) }, isShowing);
  }

  /**
   * Does what the reader asked.
   * @param {unknown} action
   * @param {import("./types.js").Effects} [effects]
   * @param {boolean} [isShowing]
   */
  #send(action, effects = {}, isShowing = false) {
    this.#effects = effects;
    this.#work.drop(({ use }) => use);
    this.#work.retry();
    const usual = { playing: effects.play, autoplay: false, touched: true };
    this.#attributes.undoably(() => this.#update(action, usual, isShowing), effects.run);
  }

  /** @param {Record<string, unknown>} changes */
  #set(changes) {
    if (!this.#isOutdated) this.#attributes.undoably(() => this.#write({ ...changes, touched: true }));
  }

  /**
   * @param {Given} given
   * @returns {import("./types.js").Ui<Schema, unknown>}
   */
  #ui({ hide = [], speed = 1, playing, autoplay, picture, quiet, misses = 0, nudged = false, aside }) {
    // Another mode is another way to the answer.
    const hidden = [...hide, (quiet || hide.includes("solution")) && "modes", quiet && "settings"];
    if (quiet || isInCourse || this.#outlet) hidden.push("share");
    return {
      say: this.#say,
      send: (action, effects) => this.#send(action, effects),
      set: (changes) => this.#set(changes),
      aid: {
        misses,
        isNudged: nudged,
        nudge: () => this.#set({ nudged: true }),
        show: (play) => this.#send({ type: "show" }, { play }, true),
        backToOwn: aside ? () => this.#set({ ...ownWork(this.#attributes), playing: false }) : undefined,
      },
      ask: (name, input, use) => {
        if (!this.#isOutdated) this.#work.once(name, input, use);
        this.refresh();
      },
      takeBack: this.#attributes.canTakeBack ? () => this.#takeBack() : undefined,
      openShare: () => openShare(this.#root),
      shows: (control) => !hidden.includes(control),
      waiting: (text = this.#say("work.running")) => (this.#work.state === "running" ? text : ""),
      inherited: { hide, lang: this.#say.language, picture, quiet },
      isPlaying: playing || autoplay,
      speed,
      width: this.#width.pixels,
    };
  }

  #takeBack() {
    this.#work.drop(({ use }) => use);
    this.#write({ ...this.#attributes.takeBack(), playing: false, autoplay: false });
  }

  #draw() {
    const element = this.#element;
    const refresh = () => this.refresh();
    if (this.#problem) {
      const message = wordProblem(this.#say, this.#problem);
      render(problemNotice(this.#say, message), this.#root);
      if (this.#outlet) render(null, this.#outlet);
      element.dispatchEvent(new CustomEvent("invalid", { detail: { message, field: this.#problem.field } }));
    }
    if (!this.#now) return;
    const { given, state } = this.#now;
    const ui = this.#ui(given);
    const isFirst = !this.#drawing;
    this.#drawing = this.#figure.view(state, ui);
    const more = {
      attributes: this.#attributes,
      share: this.#sendForWords() ? chunks.loaded.get("share") : undefined,
      hasOutlet: Boolean(this.#outlet),
      toggleShare: (/** @type {boolean} */ isOpen) => {
        this.#isSharing = isOpen;
        this.refresh();
      },
    };
    const { picture: isPicture, quiet: isQuiet, instruction } = given;
    const hosting = { element, work: this.#work, more, refresh, isPicture, isQuiet, instruction };
    const focused = this.#root.activeElement;
    render(framed(this.#drawing, ui, hosting), this.#root);
    this.drawFrame();
    // After the scene, because Share measures the figure.
    if (this.#outlet) render(html`<div class="figure">${sharePanel(this.#drawing, ui, hosting)}</div>`, this.#outlet);
    const pace = this.#clock.takePace();
    const cued = makeMoves(this.#root, isFirst ? undefined : pace);
    if (!isFirst && wantsLessMotion()) crossFade(cued);
    if (this.#figure.isMeasured) this.#width.watch(this.#root.querySelector(".scene"));
    this.#carryOutEffects(focused);
    const { texts, changed } = this.#attributes;
    this.#announcer.tell(this.#figure.goals?.(state) ?? {}, {
      finish: this.#figure.finish?.(state),
      texts: { ...texts, ...this.#drawing.link },
      changed,
      isHelped: [...this.#attributes.named("help"), "guessed"].some((name) => name in texts),
      isTouched: given.touched,
      isBusy: this.#work.state === "running" || ui.isPlaying,
    });
  }

  /** @param {Element | null} focused before the figure was redrawn, which may have removed it */
  #carryOutEffects(focused) {
    const { focus = focused?.isConnected === false && FIRST_CONTROL, reveal } = this.#effects;
    this.#effects = {};
    /** @type {HTMLElement | null} */ (focus ? this.#root.querySelector(focus) : null)?.focus();
    // Later, so that a figure inside this one has been drawn too.
    if (reveal)
      setTimeout(() => this.#root.querySelector(reveal)?.scrollIntoView({ block: "nearest", inline: "nearest" }));
  }
}
