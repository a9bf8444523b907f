// A figure is light or dark as the page around it is. Many pages declare no `color-scheme`, but the
// colour of their text tells. figure.css copies that colour, and announces each change with a transition.

import dark from "./dark.css";
import light from "./light.css";
import { sheetOf } from "./page.js";

/** @param {Element} element */
function isOnDark(element) {
  const mixed = getComputedStyle(element, "::before").borderTopColor;
  const [red = 0, green = 0, blue = 0] = mixed.match(/[\d.]+(e-\d+)?/g)?.map(Number) ?? [];
  return 0.3 * red + 0.6 * green + 0.1 * blue > 0.5;
}

/**
 * The scheme is the figure's first sheet, so that `theme` and printing outrank it.
 * @param {HTMLElement} element
 * @returns {() => void} looks again, for when the figure has been moved
 */
export function followPageScheme(element) {
  const { adoptedStyleSheets } = /** @type {ShadowRoot} */ (element.shadowRoot);
  adoptedStyleSheets.unshift(sheetOf(light));
  function follow() {
    const wanted = sheetOf(isOnDark(element) ? dark : light);
    if (adoptedStyleSheets[0] !== wanted) adoptedStyleSheets[0] = wanted;
  }
  element.addEventListener("transitionend", follow);
  return follow;
}
