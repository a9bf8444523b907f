// Where a finger or a mouse is on a picture.

/** @typedef {[across: number, down: number]} Place as shares of an element's width and height */

/** Chrome before 128, and Safari until late 2025, leave CSS `zoom` out of an element's box but not out of a pointer's place. */
function areBoxesZoomed() {
  const probe = document.documentElement.appendChild(document.createElement("div"));
  const widthAt = (/** @type {number} */ zoom) => {
    probe.style.cssText = `position: fixed; width: 100px; zoom: ${zoom}`;
    return probe.getBoundingClientRect().width;
  };
  const growth = widthAt(2) / widthAt(1);
  probe.remove();
  return growth > 1.5;
}

/** @type {(node: Node | null) => number} */
function zoomOf(node) {
  if (node instanceof ShadowRoot) return zoomOf(node.host);
  return node instanceof Element ? (Number(getComputedStyle(node).zoom) || 1) * zoomOf(node.parentNode) : 1;
}

/**
 * @param {Element} element
 * @param {MouseEvent} event
 * @returns {Place}
 */
export function placeOn(element, { clientX, clientY }) {
  const zoom = zoomOf(element);
  const scale = zoom === 1 || areBoxesZoomed() ? 1 : zoom;
  const { x, y, width, height } = element.getBoundingClientRect();
  return [(clientX / scale - x) / width, (clientY / scale - y) / height];
}
