// Runs a figure in its element: the reader's attempt, a clock and a drawing. All effects are here.

import { html, render } from "lit-html";
import { chunks, languages } from "page";
import { languageOf } from "../loader/languages.js";
import { Announcer } from "./announcer.js";
import { Attempt } from "./attempt.js";
import { Clock } from "./clock.js";
import baseStyles from "./figure.css";
import { FIRST_CONTROL, framed, problemNotice, sharePanel } from "./frame.js";
import largeStyles from "./large.css";
import { lightListings } from "./listings.js";
import { makeMoves } from "./moves.js";
import { containEvents, fire, isInCourse, onPage, sheetOf, Width } from "./page.js";
import { Player } from "./player.js";
import { wordProblem } from "./problem.js";
import { followPageScheme } from "./scheme.js";
import { openShare } from "./share-menu.js";
import { countDoubleTapsOnce } from "./taps.js";
import { Visitor } from "./visitor.js";
import { wordsFor } from "./words.js";
import { Work } from "./work.js";

/**
 * @typedef {import("./schema.js").Schema} Schema
 * @typedef {import("./types.js").AnyFigure} AnyFigure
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
  /** @type {import("./types.js").Drawing | undefined} */
  #drawing;
  #isScheduled = false;
  /** While true, what happens to the element's attributes is our own doing. */
  #isMirroring = false;
  #isSharing = false;
  /** @type {{work: unknown, controller: AbortController} | undefined} */
  #outside;
  #work = new Work(chunks, () => this.refresh());
  #clock = new Clock(this);
  #width = new Width(() => this.refresh());
  #visitor = new Visitor();
  #say;
  #element;
  #root;
  #figure;
  #player;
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
    const given = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
    const attempt = new Attempt(figure, given, /** @type {import("./types.js").Resumed} */ (element).resumed);
    this.#player = new Player(figure, attempt, this.#work, (isChanged) => {
      this.#mirror();
      this.refresh();
      if (isChanged) fire(element, "change");
    });
    this.#mirror();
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
    this.#listen();
  }

  /** To links in the prose, to Share while it makes a GIF, and to make.html. */
  #listen() {
    const element = this.#element;
    element.addEventListener("steered", (event) => {
      event.preventDefault();
      this.#visitor.comeFrom(/** @type {CustomEvent} */ (event).detail);
      this.#player.playAddedSteps();
    });
    element.addEventListener("seek", (event) =>
      this.tell({ type: "seek", step: /** @type {CustomEvent} */ (event).detail }),
    );
    if (this.#outlet)
      new MutationObserver(() => this.refresh()).observe(element, {
        attributeFilter: ["id", "style", "data-autoplay"],
      });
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

  /** @param {string} name */
  attributeSet(name) {
    if (this.#isMirroring) return;
    if (name === "lang") return this.reword();
    if (!this.#player.setByPage(name, this.#element.getAttribute(name))) return;
    this.#mirror();
    this.refresh();
  }

  reword() {
    this.#say = wordsFor(languages, languageOf(this.#element));
    this.#work.language = languages.nearestOwn(this.#say.language);
    this.refresh();
  }

  refresh() {
    this.#player.reread();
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
    this.#player.tell(action);
  }

  drawFrame() {
    const [box, scene] = [this.#root.querySelector(".scene"), this.#drawing?.scene];
    if (box instanceof HTMLElement) render(scene instanceof Function ? scene(this.#clock.frame) : scene, box);
    const [{ visit }, now] = [this.#figure, this.#player.now];
    if (!visit || !now) return;
    lightListings(this.#element, visit(now.state, this.#clock.frame.step)?.action);
    this.#announcer.visit(this.#clock.frame, (step) => visit(now.state, step));
  }

  comeToRest() {
    this.#clock.catchUp();
  }

  /** The element's attributes are a view of the attempt. */
  #mirror() {
    const [element, { attributes, schema }] = [this.#element, this.#player.attempt];
    this.#isMirroring = true;
    for (const name of Object.keys(schema)) {
      const text = attributes[name];
      if (text === undefined) element.removeAttribute(name);
      else if (text !== element.getAttribute(name)) element.setAttribute(name, text);
    }
    this.#isMirroring = false;
  }

  /** Starts the work that the state asks for, until none of it ends at once. */
  #settle() {
    do {
      const now = this.#player.settle();
      this.#mirror();
      if (!now) return this.#halt();
      this.#sendForWords();
      this.#work.begin();
      this.#performOutside(this.#figure.outsideWork?.(now.state));
      if (now.timeline) this.#clock.follow(now.timeline, now.isPlaying, now.pace);
      else this.#clock.halt();
    } while (this.#player.isStale);
  }

  /** Nothing goes on behind an error. */
  #halt() {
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
   * @param {import("./player.js").Given} given
   * @returns {import("./types.js").Ui<Schema, {type: string}>}
   */
  #ui(given) {
    const { hide = [], speed = 1, playing, autoplay, picture, quiet } = given;
    // Another mode is another way to the answer.
    const hidden = [...hide, (quiet || hide.includes("solution")) && "modes", quiet && "settings"];
    if (quiet || isInCourse || this.#outlet) hidden.push("share");
    return {
      ...this.#player.acts(given),
      say: this.#say,
      openShare: () => openShare(this.#root),
      shows: (control) => !hidden.includes(control),
      waiting: (text = this.#say("work.running")) => (this.#work.state === "running" ? text : ""),
      inherited: { hide, lang: this.#say.language, picture, quiet },
      isPlaying: playing || autoplay,
      speed,
      width: this.#width.pixels,
    };
  }

  #draw() {
    const element = this.#element;
    const refresh = () => this.refresh();
    const { now, problem, attempt } = this.#player;
    if (problem) {
      const message = wordProblem(this.#say, problem);
      render(problemNotice(this.#say, message), this.#root);
      if (this.#outlet) render(null, this.#outlet);
      element.dispatchEvent(
        new CustomEvent("invalid", { detail: { message, field: problem.field, code: problem.code } }),
      );
    }
    if (!now) return;
    const { given, state } = now;
    const ui = this.#ui(given);
    const isFirst = !this.#drawing;
    this.#drawing = this.#figure.view(state, ui);
    const more = {
      attempt,
      share: this.#sendForWords() ? chunks.loaded.get("share") : undefined,
      hasOutlet: Boolean(this.#outlet),
      toggleShare: (/** @type {boolean} */ isOpen) => {
        this.#isSharing = isOpen;
        this.refresh();
      },
    };
    const { picture: isPicture, quiet: isQuiet, instruction } = given;
    const wayBack = this.#visitor.wayBack(this.#say, refresh);
    const timeline = this.#figure.timeline?.(state);
    const hosting = { element, work: this.#work, more, refresh, isPicture, isQuiet, instruction, wayBack, timeline };
    const focused = this.#root.activeElement;
    render(framed(this.#drawing, ui, hosting), this.#root);
    this.drawFrame();
    // After the scene, because Share measures the figure.
    if (this.#outlet) render(html`<div class="figure">${sharePanel(this.#drawing, ui, hosting)}</div>`, this.#outlet);
    const pace = this.#clock.takePace();
    makeMoves(this.#root, isFirst ? undefined : pace);
    if (this.#figure.isMeasured) this.#width.watch(this.#root.querySelector(".scene"));
    this.#carryOutEffects(focused);
    if (this.#visitor.arrive(this.#root)) refresh();
    this.#announcer.tell(this.#figure.goals?.(state) ?? {}, {
      finish: this.#figure.finish?.(state),
      answer: this.#drawing.answer,
      timeline,
      shared: this.#drawing.link?.(attempt.shared()) ?? attempt.shared(),
      given: attempt.given,
      saved: attempt.saved,
      isTouched: given.touched,
      isBusy: this.#work.state === "running" || ui.isPlaying,
    });
  }

  /** @param {Element | null} focused before the figure was redrawn, which may have removed it */
  #carryOutEffects(focused) {
    const { focus = focused?.isConnected === false && FIRST_CONTROL, reveal } = this.#player.effects;
    this.#player.effects = {};
    /** @type {HTMLElement | null} */ (focus ? this.#root.querySelector(focus) : null)?.focus();
    // Later, so that a figure inside this one has been drawn too.
    if (reveal)
      setTimeout(() => this.#root.querySelector(reveal)?.scrollIntoView({ block: "nearest", inline: "nearest" }));
  }
}
