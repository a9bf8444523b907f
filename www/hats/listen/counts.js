// Why listening works: the first speaker's count and the reader's own, which differ by just the reader's hat.

import { html, svg } from "lit-html";
import { smallHat, strip } from "../rows.js";
import { placesOf } from "../signal/line.js";

/** @typedef {import("./model.js").Listening} Listening */

/** @param {Listening} listening */
export function twoCounts({ hats, you, card }) {
  const places = placesOf(hats, card.counted).filter((place) => place > 0);
  return { first: places.length, own: places.filter((place) => place !== you).length };
}

/**
 * @param {Listening} listening
 * @param {import("../../figure/types.js").Words} say
 */
export function countsPicture(listening, say) {
  const { hats, you, card, answer, tried, streak, isLastRound } = listening;
  const [{ first, own }, isAnswered] = [twoCounts(listening), answer !== undefined];
  const parity = (/** @type {number} */ count) => say(count % 2 ? "odd" : "even");
  const drawn = (/** @type {number} */ hat) => svg`<g opacity=${hat === card.counted ? 1 : 0.3}>${smallHat(hat)}</g>`;
  const row = (/** @type {unknown} */ yours) =>
    strip(
      hats
        .map((hat, place) =>
          place === you
            ? [svg`<rect class="yours" x="-13" y="-13" width="26" height="26" rx="5" />`, yours]
            : drawn(hat),
        )
        .slice(1),
    );
  const isEarned = isAnswered || (!isLastRound && (tried.length > 0 || streak.length > 0));
  return html`<div class="counts ${isEarned ? "" : "unearned"}">
    <span>${say("listen.theirs")}</span>${row(isAnswered ? drawn(hats[you] ?? 0) : smallHat(undefined))}
    <b>${isAnswered ? `${say.number(first)}, ` : ""}${parity(first)}</b>
    <span>${say("listen.yours")}</span>${row("")}<b>${say.number(own)}, ${parity(own)}</b>
  </div>`;
}
