// Takes the frames of one step: the figure is copied once, at rest, and each layer is then put where its move has it.

import { range } from "../../figure/motion.js";
import { inFull } from "../../figure/moves.js";
import { asImage, snapshot } from "../snapshot.js";

/** @param {Element} layer */
const moveOf = (layer) =>
  /** @type {import("../../figure/sprites.js").Move | undefined} */ (Reflect.get(layer, "move"));

/**
 * @param {Element} layer
 * @param {Element} group its copy
 * @returns {() => void} poses the copy as the layer then is
 */
function follower(layer, group) {
  const { x, y } = layer.getBoundingClientRect();
  return () => {
    const { transform, opacity } = getComputedStyle(layer);
    group.setAttribute("transform", `translate(${x} ${y}) ${new DOMMatrix(transform)} translate(${-x} ${-y})`);
    group.setAttribute("opacity", opacity);
  };
}

export class Camera {
  /** @type {WeakMap<Element, unknown>} */
  #cues = new WeakMap();
  /** Its size is that of the first frame. @type {OffscreenCanvasRenderingContext2D | null | undefined} */
  #film;
  #root;

  /** @param {ShadowRoot} root of the figure */
  constructor(root) {
    this.#root = root;
  }

  /** The figure at rest, without its words, which at the start ask the reader to press something. */
  async opening() {
    const { picture, layers } = this.#copy();
    for (const [layer, group] of layers) if (layer.closest(".speech")) group.remove();
    return this.#develop(await asImage(picture));
  }

  /**
   * The last is the figure at rest.
   * @param {number} interval milliseconds of its moves between two frames
   */
  async *frames(interval) {
    const { picture, cued } = this.#copy();
    const followers = cued.map(([layer, group]) => follower(layer, group));
    const animations = cued.flatMap(([layer]) => {
      const move = moveOf(layer);
      return (move && inFull(layer, move)) ?? [];
    });
    const length = Math.max(0, ...animations.map(({ effect }) => Number(effect?.getComputedTiming().endTime)));
    for (const time of [...range(Math.ceil(length / interval)).map((index) => index * interval), length]) {
      for (const animation of animations) {
        animation.pause();
        animation.currentTime = time;
      }
      for (const follow of followers) follow();
      yield this.#develop(await asImage(picture));
    }
  }

  #copy() {
    /** @type {import("../snapshot.js").Layers} */
    const layers = new Map();
    const pieces = /** @type {[Element]} */ ([...this.#root.querySelectorAll(".figure > :is(.scene, .speech)")]);
    const picture = snapshot(pieces, "", [], layers);
    return { picture, layers, cued: [...layers].filter(([layer]) => this.#isCued(layer)) };
  }

  /** Whether its move belongs to this step, and not to an earlier one. @param {Element} layer */
  #isCued(layer) {
    const [cue, before] = [moveOf(layer)?.cue, this.#cues.get(layer)];
    this.#cues.set(layer, cue);
    return cue !== undefined && cue !== before;
  }

  /** @param {HTMLImageElement} image */
  #develop(image) {
    this.#film ??= new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
    const film = /** @type {OffscreenCanvasRenderingContext2D} */ (this.#film);
    film.drawImage(image, 0, 0);
    return film.getImageData(0, 0, film.canvas.width, film.canvas.height);
  }
}
