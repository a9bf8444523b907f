// The recipe for a search, with the line that is being followed lit.

import { html, nothing } from "lit-html";

/** @typedef {"dead" | "limit" | "swing"} Line */

/**
 * @param {import("../parts.js").Words} say
 * @param {Line[]} lines
 * @param {Line | undefined} current
 */
export function recipe(say, lines, current) {
  const line = (/** @type {Line} */ one) =>
    html`<li aria-current=${one === current ? "step" : nothing}>${say(`recipe.${one}`)}</li>`;
  return html`<div class="recipe"><b>${say("recipe")}</b><ol>${lines.map(line)}</ol></div>`;
}
