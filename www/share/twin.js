// The figure as it will be received, when that is not what its sender sees. Pictures and descriptions are
// taken from it, so that they give no more away than the link.

import { html, nothing } from "lit-html";
import { isSame, only } from "../figure/saved.js";

/** @param {Record<string, string>} state */
const withoutWording = (state) => only(state, (name) => name !== "lang" && name !== "instruction");

/**
 * A figure of the same kind, of which the page hears nothing.
 * @param {Element} element
 * @param {Record<string, string>} state
 */
export function makeTwin(element, state) {
  const twin = document.createElement(element.localName);
  for (const [name, text] of Object.entries({ ...state, "data-inner": "" })) twin.setAttribute(name, text);
  for (const type of ["goal", "finish", "ready", "change"])
    twin.addEventListener(type, (event) => event.stopPropagation());
  return twin;
}

/** @type {WeakMap<Element, {state: string, twin: HTMLElement}>} */
const twins = new WeakMap();

/**
 * @param {import("./index.js").Menu} menu
 * @param {Record<string, string>} state
 */
function twinOf({ element, say, refresh }, state) {
  const known = twins.get(element);
  if (known?.state === JSON.stringify(state)) return known.twin;
  const twin = makeTwin(element, { ...state, lang: say.language });
  twin.addEventListener("standing", refresh);
  twins.set(element, { state: JSON.stringify(state), twin });
  return twin;
}

/**
 * @param {import("./index.js").Menu} menu
 * @param {Record<string, string>} shared
 * @returns {{figure: HTMLElement, status: string, preview: unknown}} `preview` has to be drawn with the menu
 */
export function asReceived(menu, shared) {
  const { element, say, attempt, status, link = (shared) => shared } = menu;
  const state = withoutWording(shared);
  if (isSame(state, withoutWording(link(attempt.shared())))) return { figure: element, status, preview: nothing };
  const figure = twinOf(menu, state);
  const narration = figure.shadowRoot?.querySelector(".figure > .speech [role=status]")?.textContent ?? "";
  const preview = html`<figure class="twin"><figcaption class="note">${say("share.preview")}
    <span class="unseen">${narration}</span></figcaption><div inert aria-hidden="true">${figure}</div></figure>`;
  return { figure, status: narration, preview };
}
