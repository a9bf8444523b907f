// Signals, as the words that carry them.

import { html } from "lit-html";
import { oneOf } from "../../figure/controls.js";
import { colorName } from "../colors.js";

/**
 * @typedef {import("../../figure/words.js").Words} Words
 * @typedef {import("../../../build/hats/core.js").Card} Card
 */

/**
 * A signal in a line of text.
 * @param {Words} say
 * @param {number} signal
 */
export const signalChip = (say, signal) => html`<b class="chip signal-${signal}">${colorName(say, signal)}</b>`;

/**
 * The reader's rule as one line of text.
 * @param {Words} say
 * @param {Card} card
 */
export function cardInWords(say, { counted, words: [even, odd] }) {
  const parts = [say("card.all", { color: colorName(say, counted) }), say("card.odd"), `${colorName(say, odd)}.`];
  return [...parts, say("card.even"), `${colorName(say, even)}.`].join(" ");
}

/**
 * The reader's rule, in their own terms.
 * @param {Words} say
 * @param {Card} card
 * @param {boolean} isForAll and not only for the first speaker
 */
export function ruleCard(say, { counted, words: [even, odd] }, isForAll) {
  const color = colorName(say, counted);
  return html`<p class="rule-card row">
    <b>${oneOf([say("card.first", { color }), say("card.all", { color })], Number(isForAll))}</b>
    <span class="row"><span>${say("card.odd")} ${signalChip(say, odd)}.</span>
      <span>${say("card.even")} ${signalChip(say, even)}.</span></span></p>`;
}
