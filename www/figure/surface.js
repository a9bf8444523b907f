// Puts a figure's drawing into its shadow root, and sets it moving.

import { render } from "lit-html";
import baseStyles from "./figure.css";
import { FIRST_CONTROL, problemNotice } from "./frame.js";
import largeStyles from "./large.css";
import { makeMoves } from "./moves.js";
import { containEvents, sheetOf } from "./page.js";
import { countDoubleTapsOnce } from "./taps.js";

export class Surface {
  /** Of the scene, in pixels, for pictures whose text must not scale. */
  width = 300;
  /** @type {import("./types.js").Drawing["scene"] | undefined} */
  #scene;
  /** @type {Element | null} */
  #measured = null;
  #resizes;
  #isMeasured;

  /**
   * @param {HTMLElement} element
   * @param {import("./types.js").AnyFigure} figure
   * @param {() => void} resized
   */
  constructor(element, { styles, isMeasured }, resized) {
    this.root = /** @type {ShadowRoot} */ (element.shadowRoot);
    this.root.replaceChildren();
    this.root.adoptedStyleSheets = [baseStyles, largeStyles, ...styles].map(sheetOf);
    containEvents(this.root);
    countDoubleTapsOnce(this.root);
    this.#isMeasured = isMeasured;
    this.#resizes = new ResizeObserver(([entry]) => {
      const width = Math.floor(entry?.contentRect.width ?? 0);
      if (!width || width === this.width) return;
      this.width = width;
      // Redrawing changes the scene's height, which the observer must not see within this frame.
      requestAnimationFrame(resized);
    });
  }

  /**
   * @param {unknown} framed all but the scene
   * @param {import("./types.js").Drawing["scene"]} scene
   * @param {import("./clock.js").Clock} clock
   * @param {import("./types.js").Effects} effects
   */
  show(framed, scene, clock, effects) {
    const [focused, isFirst] = [this.root.activeElement, !this.#scene];
    this.#scene = scene;
    render(framed, this.root);
    this.showFrame(clock.frame);
    const pace = clock.takePace();
    makeMoves(this.root, isFirst ? undefined : pace);
    if (this.#isMeasured) this.#measure(this.root.querySelector(".scene"));
    this.#carryOut(effects, focused);
  }

  /** @param {import("./clock.js").Frame} frame */
  showFrame(frame) {
    const [box, scene] = [this.root.querySelector(".scene"), this.#scene];
    if (box instanceof HTMLElement) render(scene instanceof Function ? scene(frame) : scene, box);
  }

  /** @type {(...notice: Parameters<typeof problemNotice>) => void} */
  showProblem(say, message) {
    render(problemNotice(say, message), this.root);
  }

  stopMeasuring() {
    this.#measure(null);
  }

  /** @param {Element | null} box */
  #measure(box) {
    if (box === this.#measured) return;
    this.#resizes.disconnect();
    this.#measured = box;
    if (box) this.#resizes.observe(box);
  }

  /**
   * @param {import("./types.js").Effects} effects
   * @param {Element | null} focused before the figure was redrawn, which may have removed it
   */
  #carryOut(effects, focused) {
    const { focus = focused?.isConnected === false && FIRST_CONTROL, reveal } = effects;
    /** @type {HTMLElement | null} */ (focus ? this.root.querySelector(focus) : null)?.focus();
    // Later, so that a figure inside this one has been drawn too.
    if (reveal)
      setTimeout(() => this.root.querySelector(reveal)?.scrollIntoView({ block: "nearest", inline: "nearest" }));
  }
}
