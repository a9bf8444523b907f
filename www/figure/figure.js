// What every figure is. All of its state is in its attributes, so a link is just those attributes.
// Data flows one way: attributes, then `read` (which calls Rust), then `draw`.

import { html, LitElement, nothing, render, unsafeCSS } from "lit";
import { ShareMenu } from "../share/menu.js";
import { wordsFor } from "../words/words.js";
import { Attributes, asBadInput, mirrorAttributes, oneOf, wordProblem } from "./attributes.js";
import { progress } from "./controls.js";
import { start } from "./core.js";
import styles from "./figure.css";
import { figuresInPage, keepOwnKeys, languageOf } from "./page.js";
import { Work } from "./work.js";

/**
 * @typedef {Record<string, string | number | boolean | null | undefined>} Changes
 * @typedef {Record<string, import("./attributes.js").Type>} Settings
 * @typedef {Figure<unknown>} AnyFigure
 * @typedef {{top?: unknown, scene: unknown, status: string, controls?: unknown, footer?: unknown}} Drawing an animated scene is a function
 * @typedef {"hat-line" | "hat-plans" | "hat-table" | "hat-patterns" | "monster-fight" | "monster-search" | "monster-map" | "monster-maker"} Tag
 */

/** @type {Settings} */
const SHARED_SETTINGS = { theme: "text", hide: "text", speed: "number", autoplay: "flag" };
const HIDEABLE = /** @type {const} */ (["solution", "hints", "verdict", "share", "settings", "modes"]);
const BASE_STYLES = unsafeCSS(styles);

/** @param {string[]} own */
export const withStyles = (...own) => [BASE_STYLES, ...own.map(unsafeCSS)];

/** Figures start one to a task, so that a page of many never blocks. */
let queue = Promise.resolve();

/** @template Model */
export class Figure extends LitElement {
  /** @type {Settings} */
  static settings = {};
  /** When the page changes an attribute in `puzzle`, the reader's own `progress` no longer applies. */
  static resets = { puzzle: /** @type {string[]} */ ([]), progress: /** @type {string[]} */ ([]) };

  static get observedAttributes() {
    return [...super.observedAttributes, ...Object.keys({ ...this.settings, ...SHARED_SETTINGS }), "lang"];
  }

  /** @param {Tag} tag */
  static define(tag) {
    mirrorAttributes(this, { ...this.settings, ...SHARED_SETTINGS });
    customElements.define(tag, this);
  }

  given = new Attributes(this);
  work = new Work(this);
  say = wordsFor("en");
  pace = 1;
  /** @type {import("./attributes.js").BadInput | undefined} */
  problem;
  /** The latest narration. */
  status = "";
  /** @type {Model | undefined} */
  #model;
  /** @type {"loading" | "failed" | "started" | "ready"} */
  #stage = "loading";
  #stale = true;
  #changing = false;
  /** @type {boolean | undefined} */
  #wasOver;
  /** @type {string[]} */
  #hidden = [];
  /** @type {Set<string>} */
  #setByReader = new Set();
  /** @type {Map<string, {key: string, value: unknown}>} */
  #remembered = new Map();
  /** @type {() => unknown} */
  #drawScene = () => nothing;
  #share = new ShareMenu(this);

  /**
   * Turns the attributes into data, or throws bad input.
   * @abstract
   * @returns {Model}
   */
  read() {
    throw new TypeError("read");
  }

  /**
   * @abstract
   * @param {Model} _model
   * @returns {Drawing}
   */
  draw(_model) {
    throw new TypeError("draw");
  }

  get #kind() {
    return /** @type {typeof Figure} */ (this.constructor);
  }

  get figureName() {
    return this.say(`${/** @type {Tag} */ (this.localName)}.name`);
  }

  /** What a picture of the figure shows. */
  get scene() {
    return this.renderRoot.querySelector(".scene");
  }

  /** The attributes that would restore this figure. */
  get state() {
    const present = Object.entries({ ...this.#kind.settings, ...SHARED_SETTINGS }).filter(([name]) =>
      this.hasAttribute(name),
    );
    const state = Object.fromEntries(
      present.map(([name, type]) => [name, type === "flag" ? "" : (this.given.text(name) ?? "")]),
    );
    return this.say.language === "en" ? state : { ...state, lang: this.say.language };
  }

  /** @param {(typeof HIDEABLE)[number]} control */
  shows(control) {
    return !this.#hidden.includes(control);
  }

  /**
   * Records something that the reader did. Empty values remove their attributes.
   * @param {Changes} changes
   */
  change(changes) {
    this.#changing = true;
    for (const [name, value] of Object.entries(changes)) {
      Reflect.set(this, name, value === "" ? null : value);
      this.#setByReader.add(name);
    }
    this.#changing = false;
    this.fire("change");
  }

  /**
   * Changes the puzzle, and drops the reader's progress in the old one.
   * @param {Changes} changes
   */
  restart(changes) {
    this.change({ ...Object.fromEntries(this.#kind.resets.progress.map((name) => [name, null])), ...changes });
  }

  /**
   * @param {string} type
   * @param {object} [detail]
   */
  fire(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { bubbles: true, detail }));
  }

  /**
   * Fires `finish` when the figure reaches its end, but not if it opens there.
   * @param {boolean} isOver
   * @param {object} detail
   */
  finishWhen(isOver, detail) {
    if (isOver && this.#wasOver === false) this.updateComplete.then(() => this.fire("finish", detail));
    this.#wasOver = isOver;
  }

  /**
   * The value made for `inputs`, kept until they change. A wasm object is freed when it is dropped.
   * @template Value
   * @param {string} name
   * @param {unknown} inputs
   * @param {() => Value} make
   */
  remember(name, inputs, make) {
    const key = JSON.stringify(inputs);
    if (this.#remembered.get(name)?.key !== key) {
      const value = make();
      this.#forget(name);
      this.#remembered.set(name, { key, value });
    }
    return /** @type {Value} */ (this.#remembered.get(name)?.value);
  }

  /** @param {string} name */
  #forget(name) {
    /** @type {{free?: () => void} | undefined} */ (this.#remembered.get(name)?.value)?.free?.();
    this.#remembered.delete(name);
  }

  /**
   * Moves the focus once the figure is redrawn, for when the control that had it goes away.
   * @param {string} selector
   */
  async focusOn(selector) {
    await this.updateComplete;
    /** @type {HTMLElement | null} */ (this.renderRoot.querySelector(selector))?.focus();
  }

  /** Brings the figure inside this one into view, once that has been drawn too. */
  async scrollToInner() {
    await this.updateComplete;
    setTimeout(() => this.renderRoot.querySelector("[data-inner]")?.scrollIntoView({ block: "nearest" }));
  }

  refresh() {
    this.#stale = true;
    this.requestUpdate();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    this.refresh();
    if (this.#changing) return;
    this.#setByReader.delete(name);
    const { puzzle, progress } = this.#kind.resets;
    if (!puzzle.includes(name)) return;
    this.#changing = true;
    for (const stale of progress) if (this.#setByReader.delete(stale)) this.removeAttribute(stale);
    this.#changing = false;
  }

  connectedCallback() {
    // A property set before the script loaded would hide ours.
    for (const name of this.#kind.observedAttributes.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    super.connectedCallback();
    figuresInPage.add(this);
    this.refresh();
    if (this.#stage === "loading") this.#start();
  }

  async #start() {
    const outcome = await start().then(
      () => /** @type {const} */ ("started"),
      () => /** @type {const} */ ("failed"),
    );
    // A figure inside another must appear with it.
    if (this.getRootNode() === document) {
      queue = queue.then(() => new Promise((resolve) => setTimeout(resolve)));
      await queue;
    }
    if (this.#stage === "loading") this.#stage = outcome;
    this.refresh();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    figuresInPage.delete(this);
    for (const name of this.#remembered.keys()) this.#forget(name);
  }

  shouldUpdate() {
    return this.isConnected;
  }

  willUpdate() {
    if (!this.#stale) return;
    this.#stale = false;
    this.say = wordsFor(languageOf(this));
    if (this.#stage === "loading" || this.#stage === "failed") return;
    try {
      this.given.choice("theme", ["light", "dark", "auto"]);
      this.#hidden = this.given.list("hide").map((control) => oneOf(control, "hide", HIDEABLE));
      this.pace = this.given.whole("speed", 1, 1000) ?? 1;
      [this.#model, this.problem] = [this.read(), undefined];
    } catch (error) {
      [this.#model, this.problem] = [undefined, asBadInput(error)];
    }
  }

  render() {
    const { say, problem } = this;
    if (this.#model === undefined) {
      const message = problem ? wordProblem(say, problem) : this.#stage === "failed" && say("no-wasm");
      return html`${message ? html`<p class="figure alert" role="alert" lang=${say.language}>${message}</p>` : nothing}<slot></slot>`;
    }
    const { top, scene, status, controls, footer } = this.draw(this.#model);
    this.status = status;
    this.#drawScene = scene instanceof Function ? () => scene() : () => scene;
    return html`<div class="figure stack" role="group" aria-label=${this.figureName} lang=${say.language} @keydown=${keepOwnKeys}>
      ${top}
      <div class="scene"></div>
      <p role="status">${status}</p>
      ${controls}
      ${progress(say, this.work)}
      <div class="footer">${footer}${this.shows("share") ? this.#share.render() : nothing}</div>
    </div>`;
  }

  /** Redraws only the scene, for a frame of animation. */
  drawFrame() {
    const scene = this.renderRoot.querySelector(".scene");
    if (scene instanceof HTMLElement) render(this.#drawScene(), scene);
  }

  updated() {
    this.drawFrame();
    if (this.problem) this.dispatchEvent(new Event("invalid"));
    if (this.#stage !== "started" || this.#model === undefined) return;
    this.#stage = "ready";
    this.attachInternals().states.add("ready");
    this.fire("ready");
  }
}
