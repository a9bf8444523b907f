// A box for each of a figure's attributes. The figure itself holds their values.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";

/** @typedef {import("./catalogue.js").Documented} Documented */

/** @param {string} text with `code` and [links](…) as in Markdown */
const prose = (text) =>
  text
    .replace(/\[(.*?)\]\(.*?\)/g, "$1")
    .split("`")
    .map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));

/**
 * @param {Documented} attribute
 * @param {string | null} text
 * @param {(text: string | null) => void} set
 */
function box({ name, type, choices }, text, set) {
  const [id, help] = [`set-${name}`, `about-${name}`];
  const changed = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    set(type === "flag" ? (target.checked ? "" : null) : target.value || null);
  if (type === "flag")
    return html`<input id=${id} type="checkbox" aria-describedby=${help} .checked=${live(text !== null)} @input=${changed}>`;
  const option = (/** @type {string} */ value) =>
    html`<option value=${value} .selected=${live(value === (text ?? ""))}>${value || "default"}</option>`;
  if (choices)
    return html`<select id=${id} aria-describedby=${help} @input=${changed}>${["", ...choices].map(option)}</select>`;
  return html`<textarea id=${id} aria-describedby=${help} rows=${Math.min(12, (text ?? "").split("\n").length)}
    inputmode=${type === "number" ? "numeric" : "text"} autocapitalize="off" spellcheck="false"
    .value=${live(text ?? "")} @input=${changed}></textarea>`;
}

/**
 * @param {Documented[]} attributes
 * @param {Element} figure
 */
export function boxesFor(attributes, figure) {
  return attributes.map((attribute) => {
    const { name, meaning } = attribute;
    const set = (/** @type {string | null} */ text) => {
      if (text === null) figure.removeAttribute(name);
      else figure.setAttribute(name, text);
    };
    return html`<div class="attribute"><label for="set-${name}">${name}</label>${box(attribute, figure.getAttribute(name), set)}
      <small id="about-${name}">${prose(meaning)}</small></div>`;
  });
}
