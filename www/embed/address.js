// Keeps a page's state in its address, so that a reload loses nothing. What is never shared goes in the
// history's entry, which an address does not carry.

/**
 * @typedef {import("../figure/saved.js").Texts} Texts
 * @typedef {{given: Texts, saved?: import("../figure/saved.js").Saved}} Opening what a figure starts with
 */

const RETRY_MS = 1000;
let retry = 0;
/** As the page last knew it. A new link is in the address a moment before the page is told of it. */
let known = location.hash;

/**
 * @param {Texts} state
 * @param {unknown} [unshared]
 */
export function keepInAddress(state, unshared = null) {
  const hash = `#${new URLSearchParams(state)}`;
  const isKept = () => location.hash === hash && JSON.stringify(history.state) === JSON.stringify(unshared);
  clearTimeout(retry);
  if (location.hash !== known) return;
  try {
    if (!isKept()) history.replaceState(unshared, "", hash);
  } catch {
    // Browsers allow only so many changes in a row. Safari then throws, and Chrome does nothing.
  }
  known = location.hash;
  if (!isKept()) retry = window.setTimeout(() => keepInAddress(state, unshared), RETRY_MS);
}

function arrive() {
  clearTimeout(retry);
  known = location.hash;
}
addEventListener("hashchange", arrive, { capture: true });

/** @returns {Texts} */
export const stateInAddress = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/**
 * A figure, with the reader's attempt in it.
 * @param {string} tag
 * @param {Opening} opening
 * @returns {{element: HTMLElement, strays: string[]}} and the keys that mean nothing to it
 */
export function figureFrom(tag, { given, saved }) {
  const element = Object.assign(document.createElement(tag), { resumed: saved });
  /** @type {string[]} */
  const known = Reflect.get(element.constructor, "observedAttributes");
  for (const [name, text] of Object.entries(given)) if (known.includes(name)) element.setAttribute(name, text);
  return { element, strays: Object.keys(given).filter((name) => !known.includes(name)) };
}
