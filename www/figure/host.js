// Runs a figure in its element: when the reader, the page, the clock or a job changes anything, it is read and drawn again.

import { chunks, languages } from "page";
import { languageOf } from "../loader/languages.js";
import { Announcer } from "./announcer.js";
import { Attempt } from "./attempt.js";
import { Clock } from "./clock.js";
import { Errands } from "./errands.js";
import { framed } from "./frame.js";
import { Jobs } from "./jobs.js";
import { lightListings } from "./listings.js";
import { Mirror } from "./mirror.js";
import { openShare } from "./open-share.js";
import { fire, onPage } from "./page.js";
import { Player } from "./player.js";
import { wordProblem } from "./problem.js";
import { followPageScheme } from "./scheme.js";
import { ShareMenu } from "./share-menu.js";
import { Surface } from "./surface.js";
import { Visitor } from "./visitor.js";
import { wordsFor } from "./words.js";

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
  #isScheduled = false;
  #jobs = new Jobs(chunks, () => this.refresh());
  #clock = new Clock(this);
  #visitor = new Visitor();
  #element;
  #figure;
  #say;
  #player;
  #mirror;
  #errands;
  #surface;
  #share;
  #announcer;
  #followScheme;

  /**
   * @param {HTMLElement} element
   * @param {AnyFigure} figure
   */
  constructor(element, figure) {
    const given = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
    const attempt = new Attempt(figure, given, /** @type {import("./types.js").Resumed} */ (element).resumed);
    this.#element = element;
    this.#figure = figure;
    this.#say = wordsFor(languages, languageOf(element));
    this.#player = new Player(figure, attempt, this.#jobs, (isChanged) => {
      this.#mirror.write();
      this.refresh();
      if (isChanged) fire(element, "change");
    });
    this.#mirror = new Mirror(element, attempt);
    this.#mirror.write();
    this.#errands = new Errands(figure, (action) => this.tell(action));
    this.#surface = new Surface(element, figure, () => this.refresh());
    this.#share = new ShareMenu(element, attempt, () => this.refresh());
    this.#announcer = new Announcer(element);
    this.#followScheme = followPageScheme(element);
    this.#listen();
  }

  /** To links in the prose, and to Share while it makes a GIF. */
  #listen() {
    this.#element.addEventListener("steered", (event) => {
      event.preventDefault();
      this.#visitor.comeFrom(/** @type {CustomEvent} */ (event).detail);
      this.#player.playAddedSteps();
    });
    this.#element.addEventListener("seek", (event) =>
      this.tell({ type: "seek", step: /** @type {CustomEvent} */ (event).detail }),
    );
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
    this.#surface.stopMeasuring();
    this.#jobs.drop(() => true);
    this.#errands.stop();
  }

  /** @param {string} name */
  attributeSet(name) {
    if (this.#mirror.isWriting) return;
    if (name === "lang") return this.reword();
    if (!this.#player.setByPage(name, this.#element.getAttribute(name))) return;
    this.#mirror.write();
    this.refresh();
  }

  reword() {
    this.#say = wordsFor(languages, languageOf(this.#element));
    this.#jobs.language = languages.nearestOwn(this.#say.language);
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
    this.#surface.showFrame(this.#clock.frame);
    this.#announceVisit();
  }

  comeToRest() {
    this.#clock.catchUp();
  }

  /** Starts all that the state asks for, until none of it ends at once. */
  #settle() {
    do {
      const now = this.#player.settle();
      this.#mirror.write();
      if (!now) return this.#halt();
      // Its words, if the language has changed.
      this.#jobs.hasArrived(this.#element.localName);
      this.#share.sendFor(this.#jobs);
      this.#jobs.begin();
      this.#errands.follow(this.#figure.errand?.(now.state));
      if (now.timeline) this.#clock.follow(now.timeline, now.isPlaying, now.pace);
      else this.#clock.halt();
    } while (this.#player.isStale);
  }

  /** Nothing goes on behind an error. */
  #halt() {
    this.#clock.halt();
    this.#errands.stop();
    this.#jobs.review();
    this.#jobs.drop(({ state }) => state !== "done");
  }

  /**
   * @param {import("./player.js").Given} given
   * @returns {import("./types.js").Ui<Schema, {type: string}>}
   */
  #ui(given) {
    const { hide = [], speed = 1, playing, autoplay, picture, quiet } = given;
    // Another mode is another way to the answer.
    const hidden = [...hide, (quiet || hide.includes("solution")) && "modes", quiet && "settings"];
    if (quiet || !this.#share.isUnderMore) hidden.push("share");
    return {
      ...this.#player.acts(given),
      say: this.#say,
      openShare: () => openShare(this.#surface.root),
      shows: (control) => !hidden.includes(control),
      waiting: (text = this.#say("work.running")) => (this.#jobs.state === "running" ? text : ""),
      inherited: { hide, lang: this.#say.language, picture, quiet },
      isPlaying: playing || autoplay,
      speed,
      width: this.#surface.width,
    };
  }

  #draw() {
    const { now, problem } = this.#player;
    if (problem) this.#drawProblem(problem);
    if (!now) return;
    const { given, state } = now;
    const refresh = () => this.refresh();
    const ui = this.#ui(given);
    const drawing = this.#figure.view(state, ui);
    const hosting = {
      element: this.#element,
      jobs: this.#jobs,
      share: this.#share,
      described: this.#described(drawing),
      refresh,
      isPicture: given.picture,
      isQuiet: given.quiet,
      instruction: given.instruction,
      wayBack: this.#visitor.wayBack(this.#say, refresh),
      timeline: this.#figure.timeline?.(state),
    };
    this.#surface.show(framed(drawing, ui, hosting), drawing.scene, this.#clock, this.#player.takeEffects());
    // After the scene, because Share measures the figure.
    this.#share.fillOutlet(drawing, hosting.described);
    if (this.#visitor.arrive(this.#surface.root)) refresh();
    this.#announceVisit();
    this.#announce(now, drawing, {
      timeline: hosting.timeline,
      isBusy: this.#jobs.state === "running" || ui.isPlaying,
    });
  }

  /** @param {import("./types.js").Drawing} drawing */
  #described({ name, status }) {
    const say = this.#say;
    return {
      say,
      name: name || say(/** @type {"hat-line.name"} */ (`${this.#element.localName}.name`)),
      status: this.#jobs.state === "stopped" ? say("work.stopped") : status,
    };
  }

  /** @param {import("./problem.js").BadInput} problem */
  #drawProblem(problem) {
    const message = wordProblem(this.#say, problem);
    this.#surface.showProblem(this.#say, message);
    this.#share.clearOutlet();
    const detail = { message, field: problem.field, code: problem.code };
    this.#element.dispatchEvent(new CustomEvent("invalid", { detail }));
  }

  #announceVisit() {
    const [{ visit }, now] = [this.#figure, this.#player.now];
    if (!visit || !now) return;
    lightListings(this.#element, visit(now.state, this.#clock.frame.step)?.action);
    this.#announcer.visit(this.#clock.frame, (step) => visit(now.state, step));
  }

  /**
   * @param {NonNullable<Player["now"]>} now
   * @param {import("./types.js").Drawing} drawing
   * @param {Pick<import("./types.js").Standing, "timeline" | "isBusy">} progress
   */
  #announce({ given, state }, { answer, link }, { timeline, isBusy }) {
    const [figure, { attempt }] = [this.#figure, this.#player];
    this.#announcer.tell(figure.goals?.(state) ?? {}, {
      finish: figure.finish?.(state),
      answer,
      timeline,
      shared: link?.(attempt.shared()) ?? attempt.shared(),
      given: attempt.given,
      saved: attempt.saved,
      isTouched: given.touched,
      isBusy,
    });
  }
}
