// Follows a finger or a mouse across a picture.

import { clamp } from "./motion.js";
import { placeOn } from "./pointer.js";

/** @typedef {import("./pointer.js").Place} Place on the surface */

/** In pixels. A press that moves less is a tap. */
const SHORTEST = 10;

/**
 * A listener for `pointerdown`. The surface needs `touch-action: pan-y`, so that the page still scrolls.
 * @param {object} on
 * @param {(surface: Element, points: Place[]) => void} on.draw with no points once it is over
 * @param {(surface: Element, points: Place[]) => void} [on.stroke]
 * @param {(surface: Element, point: Place) => void} [on.tap]
 */
export const following =
  ({ draw, stroke, tap }) =>
  (/** @type {PointerEvent} */ press) => {
    if (!press.isPrimary || press.button !== 0) return;
    const surface = /** @type {Element} */ (press.currentTarget);
    const start = placeOn(surface, press);
    const [points, listening] = [[start], new AbortController()];

    /** @param {PointerEvent} move */
    function moved(move) {
      const distance = Math.hypot(move.clientX - press.clientX, move.clientY - press.clientY);
      if (points.length === 1 && distance < SHORTEST) return;
      // Captured, it is no longer a click on whatever it began on.
      surface.setPointerCapture(press.pointerId);
      points.push(placeOn(surface, move));
      draw(surface, points);
    }

    function stop() {
      listening.abort();
      draw(surface, []);
    }

    function lifted() {
      stop();
      if (points.length > 1) stroke?.(surface, points);
      else tap?.(surface, start);
    }

    /** @type {(type: "pointermove" | "pointerup" | "pointercancel", hear: (event: PointerEvent) => void) => void} */
    const listen = (type, hear) =>
      addEventListener(type, (event) => event.pointerId === press.pointerId && hear(event), {
        signal: listening.signal,
      });
    listen("pointermove", moved);
    listen("pointerup", lifted);
    listen("pointercancel", stop);
  };

/**
 * A listener for `pointerdown` on a strip of equal cells, which goes to the one that is touched or dragged over.
 * @param {number} cells
 * @param {(cell: number) => void} seek
 */
export function seeking(cells, seek) {
  const go = (/** @type {Place | undefined} */ place) =>
    place && seek(clamp(Math.floor(place[0] * cells), 0, cells - 1));
  return following({ draw: (_, points) => go(points.at(-1)), tap: (_, point) => go(point) });
}

/** @param {EventTarget} node */
function scrolls(node) {
  // What is around a frame cannot be seen from inside it.
  if (node === window) return parent !== window && !frameElement?.hasAttribute("data-course");
  if (!(node instanceof Element) || node.scrollHeight <= node.clientHeight + 1) return false;
  return node === document.scrollingElement || /auto|scroll/.test(getComputedStyle(node).overflowY);
}

/** A listener for `touchmove`. Where there is nothing to scroll, a stroke may go up or down too. */
export const unlessItScrolls = {
  passive: false,
  /** @param {TouchEvent} event */
  handleEvent(event) {
    const isZoomedIn = (visualViewport?.scale ?? 1) > 1;
    if (event.touches.length === 1 && !isZoomedIn && !event.composedPath().some(scrolls)) event.preventDefault();
  },
};
