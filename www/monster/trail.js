import { html, nothing, svg } from "lit-html";
import { inWords } from "./parts.js";

const MOST_SHOWN = 14;

/**
 * 3H3T → 1H3T → …, cut short at its start when it is long.
 * @param {string} label
 * @param {string[]} names
 */
export function trail(label, names) {
  const skipped = Math.max(0, names.length - MOST_SHOWN);
  const step = (/** @type {string} */ name, /** @type {number} */ index) =>
    html`<li aria-current=${skipped + index === names.length - 1 ? "step" : nothing}>
      ${skipped + index ? html`<span class="note" aria-hidden="true">${index ? "→" : "…"}</span>` : nothing}<b>${name}</b>
    </li>`;
  return html`<ol class="row trail" aria-label=${label}>${names.slice(skipped).map(step)}</ol>`;
}

/**
 * "3H4T means 3 heads and 4 tails."
 * @param {import("./parts.js").Words} say
 * @param {import("./parts.js").Rules} rules
 * @param {{name: string, monster: import("./parts.js").Parts}} example
 */
export const nameKey = (say, { kinds }, { name, monster }) =>
  html`<p class="note">${say("name.key", { name, monster: inWords(say, monster, kinds) })}</p>`;

/** @param {import("./parts.js").Words} say */
export const ownFightKey = (say) =>
  html`<p class="row legend note"><span><svg width="28" height="8" aria-hidden="true">${svg`<path class="mine" d="M2 4h26" />`}</svg>${say("mine")}</span></p>`;
