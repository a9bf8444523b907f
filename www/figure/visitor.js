// Brings a reader from a link in the prose to the figure that it has set, and back.

import { html, nothing } from "lit-html";
import { button } from "./controls.js";
import { wantsLessMotion } from "./motion.js";

/** In pixels: the scene's scroll margin. */
const MARGIN = 56;

/** @type {(element: Element, block: ScrollLogicalPosition) => void} */
const scrollTo = (element, block) => element.scrollIntoView({ block, behavior: wantsLessMotion() ? "auto" : "smooth" });

export class Visitor {
  /** The link that was left out of sight. @type {HTMLElement | undefined} */
  #from;
  #isArriving = false;

  /** @param {HTMLElement} link */
  comeFrom(link) {
    [this.#from, this.#isArriving] = [link, true];
  }

  /**
   * For when the figure has been drawn as the link set it.
   * @param {ShadowRoot} root
   * @returns {boolean} whether it has to be drawn again
   */
  arrive(root) {
    const scene = root.querySelector(".scene");
    if (!this.#isArriving || !this.#from || !scene) return false;
    this.#isArriving = false;
    const [link, box] = [this.#from.getBoundingClientRect(), scene.getBoundingClientRect()];
    if (box.top < 0 || box.bottom > innerHeight) scrollTo(scene, "nearest");
    const staysInSight = Math.max(link.bottom, box.bottom) - Math.min(link.top, box.top) + MARGIN <= innerHeight;
    /** @type {HTMLElement | null} */
    const wayBack = root.querySelector(".afloat button");
    if (staysInSight) this.#from = undefined;
    else wayBack?.focus({ preventScroll: true });
    return staysInSight;
  }

  /**
   * @param {import("./words.js").Words} say
   * @param {() => void} refresh
   */
  wayBack(say, refresh) {
    const link = this.#from;
    if (!link) return nothing;
    const leave = () => {
      this.#from = undefined;
      link.focus({ preventScroll: true });
      scrollTo(link, "center");
      refresh();
    };
    return html`<div class="afloat">${button(say("back-to-text"), leave, { icon: "undo" })}</div>`;
  }
}
