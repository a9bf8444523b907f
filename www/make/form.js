// A box for each of a figure's attributes. The figure itself holds their values.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { HIDEABLE, hiddenBy } from "../figure/schema.js";
import { attributeLabel, choiceLabel, MAIN } from "./labels.js";

/**
 * @typedef {import("./catalogue.js").Documented} Documented
 * @typedef {(text: string | null) => void} Setter
 * @typedef {{target: HTMLInputElement}} Input
 */

/** Those that are written on several lines, each with an example. @type {Record<string, string>} */
const LONG = { rules: "5 heads, 2 tails\n2 heads -> nothing\n1 tail -> 1 head", code: "" };
/** Each with the colour that a light figure has anyway. */
export const COLORS = {
  accent: ["Buttons", "#0e6b5c"],
  background: ["Background", "#fffdf8"],
  text: ["Text", "#2a2440"],
};

/** The preview would play `autoplay` away, so that waits under another name. @param {string} name */
export const heldAs = (name) => (name === "autoplay" ? "data-autoplay" : name);

/** @param {string} text with `code` and [links](…) as in Markdown */
const prose = (text) =>
  text
    .replace(/\[(.*?)\]\(.*?\)/g, "$1")
    .split("`")
    .map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));

/**
 * @param {Documented} attribute
 * @param {string | null} text
 * @param {Setter} set
 */
function box({ name, type, choices }, text, set) {
  const [id, help, value] = [`set-${name}`, `about-${name}`, live(text ?? "")];
  const typed = (/** @type {Input} */ { target }) => set(target.value || null);
  const ticked = (/** @type {Input} */ { target }) => set(target.checked ? "" : null);
  const option = (/** @type {string} */ choice) =>
    html`<option value=${choice} .selected=${live(choice === (text ?? ""))}>${choiceLabel(choice)}</option>`;
  if (type === "flag")
    return html`<input id=${id} type="checkbox" aria-describedby=${help} .checked=${live(text !== null)} @input=${ticked}>`;
  if (choices)
    return html`<select id=${id} aria-describedby=${help} @input=${typed}>${["", ...choices].map(option)}</select>`;
  if (name in LONG)
    return html`<textarea id=${id} aria-describedby=${help} rows="5" placeholder=${LONG[name]}
      autocapitalize="off" spellcheck="false" .value=${value} @input=${typed}></textarea>`;
  return html`<input id=${id} type=${type} min="0" aria-describedby=${help} autocapitalize="off" .value=${value} @input=${typed}>`;
}

/**
 * @param {string | null} text
 * @param {Setter} set
 */
function hiding(text, set) {
  const hidden = hiddenBy(text ?? "");
  const tickBox = (/** @type {string} */ kind) => {
    const toggle = () => set(HIDEABLE.filter((one) => hidden.includes(one) !== (one === kind)).join(" ") || null);
    return html`<label><input type="checkbox" .checked=${live(hidden.includes(kind))} @input=${toggle}>${choiceLabel(kind)}</label>`;
  };
  return html`<fieldset><legend>${attributeLabel("hide")}</legend>${HIDEABLE.map(tickBox)}</fieldset>`;
}

/**
 * @param {HTMLElement} figure
 * @param {() => void} changed
 */
function colors({ style }, changed) {
  const set = (/** @type {string} */ name, value = "") => {
    style.setProperty(`--hh-${name}`, value);
    changed();
  };
  const well = (/** @type {[string, string[]]} */ [name, [label, usual]]) =>
    html`<label><input type="color" .value=${live(style.getPropertyValue(`--hh-${name}`) || usual)}
      @input=${(/** @type {Input} */ { target }) => set(name, target.value)}>${label}</label>`;
  const reset = () => Object.keys(COLORS).map((name) => set(name));
  return html`<fieldset><legend>Your page’s colours</legend>${Object.entries(COLORS).map(well)}
    <button type="button" ?disabled=${style.length === 0} @click=${reset}>Usual colours</button></fieldset>`;
}

/**
 * @param {Documented[]} attributes
 * @param {HTMLElement} figure
 * @param {() => void} changed
 */
export function form(attributes, figure, changed) {
  const row = (/** @type {Documented} */ attribute) => {
    const { name, type, meaning } = attribute;
    /** @type {Setter} */
    const set = (text) => {
      if (text === null) figure.removeAttribute(heldAs(name));
      else figure.setAttribute(heldAs(name), text);
      changed();
    };
    const text = figure.getAttribute(heldAs(name));
    if (name === "hide") return hiding(text, set);
    return html`<div class="attribute ${name in LONG ? "long" : type}"><label for="set-${name}">${attributeLabel(name)}</label>
      ${box(attribute, text, set)}<small id="about-${name}">${prose(meaning)}</small></div>`;
  };
  const main = Object.keys(MAIN).flatMap((name) => attributes.find((attribute) => attribute.name === name) ?? []);
  const rest = attributes.filter(({ name }) => !(name in MAIN));
  return html`${main.map(row)}<details><summary>More settings</summary>${colors(figure, changed)}${rest.map(row)}</details>`;
}
