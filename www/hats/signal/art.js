// Signals, as the words that carry them.

import { html, nothing } from "lit-html";
import { colorName } from "../colors.js";

/**
 * @typedef {import("../../figure/words.js").Words} Words
 * @typedef {import("../../../build/all/core.js").Card} Card
 */

/**
 * A signal in a line of text.
 * @param {Words} say
 * @param {number} signal
 */
export const signalChip = (say, signal) => html`<b class="chip signal-${signal}">${colorName(say, signal)}</b>`;

/**
 * The reader's rule, in their own terms.
 * @param {Words} say
 * @param {Card} card
 * @param {boolean} [tellsListeners] without it, no room is kept for their part
 */
export function ruleCard(say, { counted, words: [even, odd], replies: [same, other] }, tellsListeners) {
  const color = colorName(say, counted);
  const listening = say("card.listen", { color, same: colorName(say, same), other: colorName(say, other) });
  return html`<div class="rule-card">
    <p class="row"><b>${say("card.count", { color })}</b>
      <span class="row"><span>${say("odd")} → ${signalChip(say, odd)}</span>
        <span>${say("even")} → ${signalChip(say, even)}</span></span></p>
    ${tellsListeners === undefined ? nothing : html`<p class=${tellsListeners ? "" : "unearned"}>${listening}</p>`}
  </div>`;
}
