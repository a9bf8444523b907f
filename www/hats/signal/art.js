// Signals, as the words that carry them. Their shades differ in lightness too, for a grey printer.

import { html, nothing, svg } from "lit-html";
import { colorName } from "../colors.js";

/**
 * @typedef {import("../../figure/words.js").Words} Words
 * @typedef {import("../../../build/all/core.js").Card} Card
 */

/**
 * A speech bubble about the origin, 50 wide.
 * @param {Words} say
 * @param {number | undefined} signal
 */
export function signalWord(say, signal) {
  const outline = "M-16-13h32q9 0 9 9v2l5 5-6 2q-2 8-8 8h-32q-9 0-9-9v-8q0-9 9-9z";
  const word = signal === undefined ? "?" : colorName(say, signal);
  return svg`<g class="signal-${signal ?? "none"}">
    <path class=${signal === undefined ? "unknown" : "shaded"} d=${outline} />
    <text y="5" font-size=${word.length > 4 ? 12.5 : 15} font-weight="700">${word}</text></g>`;
}

/**
 * The same, in a line of text.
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
