// A figure's Share, whose code is fetched when it is opened. It is under More, or in make.html's *outlet* for it.

import { html, render } from "lit-html";
import { chunks } from "page";
import baseStyles from "./figure.css";
import { isInCourse, sheetOf } from "./page.js";

/** @typedef {Pick<import("../share/index.js").Menu, "name" | "status" | "say">} Described */

export class ShareMenu {
  #isOpen = false;
  /** Once it has arrived, and while the menu is open. @type {typeof import("../share/index.js") | undefined} */
  #chunk;
  #element;
  #attempt;
  #refresh;
  #outlet;

  /**
   * @param {import("./types.js").WithOutlet & HTMLElement} element
   * @param {import("./attempt.js").Attempt} attempt
   * @param {() => void} refresh
   */
  constructor(element, attempt, refresh) {
    this.#element = element;
    this.#attempt = attempt;
    this.#refresh = refresh;
    this.#outlet = element.shareOutlet;
    if (!this.#outlet) return;
    this.#isOpen = true;
    this.#outlet.adoptedStyleSheets.push(sheetOf(baseStyles));
    // make.html's snippets hold these too.
    new MutationObserver(refresh).observe(element, { attributeFilter: ["id", "style", "data-autoplay"] });
  }

  get isUnderMore() {
    return !this.#outlet && !isInCourse;
  }

  /** @param {import("./jobs.js").Jobs} jobs */
  sendFor(jobs) {
    const isHere = this.#isOpen && jobs.hasArrived("share");
    this.#chunk = isHere ? /** @type {never} */ (chunks.loaded.get("share")) : undefined;
  }

  /**
   * @param {import("./types.js").Drawing} drawing
   * @param {Described} described
   */
  underMore(drawing, described) {
    const toggled = (/** @type {{target: HTMLDetailsElement}} */ { target }) => {
      this.#isOpen = target.open;
      this.#refresh();
    };
    return html`<details class="share" @toggle=${toggled}>
      <summary>${described.say("share")}</summary>${this.#panel(drawing, described)}</details>`;
  }

  /**
   * @param {import("./types.js").Drawing} drawing
   * @param {Described} described
   */
  fillOutlet(drawing, described) {
    if (this.#outlet) render(html`<div class="figure">${this.#panel(drawing, described)}</div>`, this.#outlet);
  }

  clearOutlet() {
    if (this.#outlet) render(null, this.#outlet);
  }

  /**
   * @param {import("./types.js").Drawing} drawing
   * @param {Described} described
   */
  #panel({ link, film, otherLink, whyNoLink }, described) {
    if (whyNoLink) return html`<p class="alert">${whyNoLink}</p>`;
    const figure = { element: this.#element, attempt: this.#attempt, refresh: this.#refresh };
    return this.#chunk?.panel({ ...described, ...figure, link, film, otherLink, hasForm: Boolean(this.#outlet) });
  }
}
