// The figure as it will be received, when more is hidden from its receiver than from its sharer.
// Pictures and descriptions are taken from it, so that they give no more away than the link.

import { html, nothing } from "lit-html";

/** @type {WeakMap<Element, {state: string, twin: HTMLElement}>} */
const twins = new WeakMap();

/**
 * @param {import("./index.js").Menu} menu
 * @param {Record<string, string>} state
 */
function twinOf({ element, say, refresh }, state) {
  const known = twins.get(element);
  if (known?.state === JSON.stringify(state)) return known.twin;
  const twin = document.createElement(element.localName);
  const texts = { ...state, lang: say.language, "data-inner": "" };
  for (const [name, text] of Object.entries(texts)) twin.setAttribute(name, text);
  twin.addEventListener("standing", refresh);
  for (const type of ["goal", "finish"]) twin.addEventListener(type, (event) => event.stopPropagation());
  twins.set(element, { state: JSON.stringify(state), twin });
  return twin;
}

/**
 * @param {import("./index.js").Menu} menu
 * @param {Record<string, string>} state that is shared
 * @returns {{figure: HTMLElement, status: string, unseen: unknown}} `unseen` has to be drawn with the menu
 */
export function asReceived(menu, { instruction: _, ...state }) {
  const { element, attributes, status } = menu;
  if (state.hide === attributes.texts.hide) return { figure: element, status, unseen: nothing };
  const figure = twinOf(menu, state);
  const narration = figure.shadowRoot?.querySelector(".figure > .speech [role=status]")?.textContent;
  return { figure, status: narration ?? "", unseen: html`<div class="twin" inert aria-hidden="true">${figure}</div>` };
}
