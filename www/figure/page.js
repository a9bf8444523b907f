// How figures get along with the page they are in.

import { languages } from "page";

/** A course platform shows the site in a frame, at an address that nobody else can open. */
export const isInCourse = Boolean(window.frameElement?.hasAttribute("data-course"));

/** @type {Set<{reword(): void, comeToRest(): void}>} */
export const onPage = new Set();

function rewordAll() {
  for (const figure of onPage) figure.reword();
}

export function comeToRest() {
  for (const figure of onPage) figure.comeToRest();
}

languages.addEventListener("change", rewordAll);
new MutationObserver(rewordAll).observe(document, { subtree: true, attributeFilter: ["lang"] });
addEventListener("beforeprint", comeToRest);

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * Adopted sheets need nothing of a content security policy.
 * @param {string} css
 */
export function sheetOf(css) {
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  return sheet;
}

/**
 * @param {Element} element
 * @param {string} type
 * @param {object} [detail]
 */
export function fire(element, type, detail) {
  element.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
}

/**
 * A figure inside another passes on only what the reader achieves.
 * @param {ShadowRoot} root
 */
export function containEvents(root) {
  for (const type of ["ready", "change", "visit"]) root.addEventListener(type, (event) => event.stopPropagation());
}

/**
 * Books and slides turn their pages on these keys, and cannot see that one of our boxes has the focus.
 * @param {KeyboardEvent} event
 */
export function keepOwnKeys(event) {
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
  const isShortcut = event.ctrlKey || event.metaKey || event.key === "Tab" || event.key === "Escape";
  if (!isShortcut && (isTyping || /^(Arrow.*|Home|End|Enter| )$/.test(event.key))) event.stopPropagation();
}
