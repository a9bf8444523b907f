// Hands a text or a file over, and says what came of it.

import { html, nothing } from "lit-html";
import { button, oneOf } from "../figure/controls.js";

/**
 * @typedef {import("../figure/words.js").Key} Key
 * @typedef {import("./index.js").Menu} Menu
 */

const COPIED_MS = 2500;

/**
 * What came of the last press in each figure's menu. It is shown at that button, while it is `about` the same text.
 * @type {WeakMap<Element, {key: Key, values?: Record<string, number>, about?: string}>}
 */
const outcomes = new WeakMap();

/**
 * @param {Menu} menu
 * @param {ReturnType<typeof outcomes.get>} outcome
 * @returns {undefined}
 */
export function report({ element, refresh }, outcome) {
  if (outcome) outcomes.set(element, outcome);
  else outcomes.delete(element);
  refresh();
}

/**
 * @param {Menu} menu
 * @param {string} about
 */
async function copy(menu, about) {
  try {
    await navigator.clipboard.writeText(about);
  } catch {
    return report(menu, { key: "share.not-copied", about });
  }
  const outcome = /** @type {const} */ ({ key: "share.copied", about });
  report(menu, outcome);
  setTimeout(() => outcomes.get(menu.element) === outcome && report(menu, undefined), COPIED_MS);
}

/**
 * @param {Menu} menu
 * @param {string} label
 * @param {string} text
 * @param {string} [note] on where it goes
 */
export function copyable(menu, label, text, note) {
  const { say, element } = menu;
  const outcome = outcomes.get(element);
  const key = outcome?.about === text ? outcome.key : undefined;
  const word = oneOf([say("share.copy"), say("share.copied")], Number(key === "share.copied"));
  const selectAll = (/** @type {Event} */ event) => /** @type {HTMLTextAreaElement} */ (event.target).select();
  return html`<div class="copyable" role="group" aria-label=${label}>
    <label class="field"><span>${label}</span><textarea readonly rows="2" .value=${text} @focus=${selectAll}></textarea></label>
    <div aria-live="polite">${button(word, () => copy(menu, text))}</div>
  </div>${note ? html`<p class="note">${note}</p>` : nothing}${key === "share.not-copied" ? html`<p class="alert" role="alert">${say(key)}</p>` : nothing}`;
}

/**
 * @param {Menu} menu
 * @param {string} extension
 * @param {() => Blob | Promise<Blob | undefined>} make
 */
export async function save(menu, extension, make) {
  report(menu, undefined);
  try {
    const file = await make();
    if (!file) return;
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: `${menu.element.localName}.${extension}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  } catch (error) {
    const cause = error instanceof Error && error.name;
    if (cause !== "AbortError") report(menu, { key: cause === "NotArrived" ? "part.missing" : "share.not-saved" });
  }
}

/** @param {Menu} menu */
export function whyNotSaved({ element, say }) {
  const outcome = outcomes.get(element);
  return outcome && !outcome.about
    ? html`<p class="alert" role="alert">${say(outcome.key, outcome.values)}</p>`
    : nothing;
}
