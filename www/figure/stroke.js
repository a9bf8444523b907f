// Follows a finger or a mouse across a picture.

/** @typedef {[x: number, y: number]} Point in the window */

/** In pixels. A press that moves less is a tap. */
const SHORTEST = 10;

/**
 * A listener for `pointerdown`. The surface needs `touch-action: pan-y`, so that the page still scrolls.
 * @param {object} on
 * @param {(surface: Element, points: Point[]) => void} on.draw with no points once it is over
 * @param {(surface: Element, points: Point[]) => void} on.stroke
 * @param {(surface: Element, point: Point) => void} [on.tap]
 */
export const following =
  ({ draw, stroke, tap }) =>
  (/** @type {PointerEvent} */ press) => {
    if (!press.isPrimary || press.button !== 0) return;
    const surface = /** @type {Element} */ (press.currentTarget);
    /** @type {Point} */
    const start = [press.clientX, press.clientY];
    const [points, listening] = [[start], new AbortController()];

    /** @param {PointerEvent} move */
    function moved({ clientX, clientY }) {
      if (points.length === 1 && Math.hypot(clientX - start[0], clientY - start[1]) < SHORTEST) return;
      // Captured, it is no longer a click on whatever it began on.
      surface.setPointerCapture(press.pointerId);
      points.push([clientX, clientY]);
      draw(surface, points);
    }

    function stop() {
      listening.abort();
      draw(surface, []);
    }

    function lifted() {
      stop();
      if (points.length > 1) stroke(surface, points);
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
