// Pupils from the chest up, each with their seat's number.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { phrases } from "../../figure/words.js";
import { bubble, prisoner } from "../art.js";
import { colorName } from "../colors.js";
import { described } from "../described.js";

/**
 * @typedef {import("../../figure/types.js").Words} Words
 * @typedef {object} Pupil
 * @property {number} seat from 1
 * @property {number} [hat] hidden without one
 * @property {number} [word]
 * @property {boolean} [saved]
 * @property {"lit" | "broke"} [mark]
 */

/**
 * @param {Words} say
 * @param {Pupil} pupil
 * @param {number} top of the picture
 */
function bust(say, pupil, top) {
  const { seat, hat, word, saved } = pupil;
  const label = phrases(
    described(say, say("class.seat", { seat }), pupil),
    pupil.mark === "broke" && say("class.broke"),
  );
  const mood = saved === undefined ? (pupil.mark ? "thinking" : "waiting") : saved ? "freed" : "caught";
  return html`<svg viewBox="0 ${top} 64 ${102 - top}" role="img" aria-label=${label}>${svg`
    ${prisoner(seat, hat ?? "hidden", mood)}
    ${saved === false ? svg`<path class="bars" d="M6 42v60M23 42v60M41 42v60M58 42v60M6 42h52" />` : nothing}
    <rect class="seat-tag" x="13" y="78" width="38" height="23" rx="8" />
    <text x="32" y="97" font-size="20" font-weight="700">${seat}</text>
    ${word === undefined ? nothing : svg`<g transform="translate(32 7)">${bubble(colorName(say, word), word, 5)}</g>`}`}</svg>`;
}

/** So that a small class fills a projector too. @param {number} count */
const sizeOf = (count) => (count <= 10 ? "one-row" : count <= 20 ? "two-rows" : "");

/**
 * @param {Words} say
 * @param {Pupil[]} all
 * @param {{canSpeak: boolean}} options whether to leave room for words
 */
export function pupils(say, all, { canSpeak }) {
  const item = (/** @type {Pupil} */ pupil) =>
    html`<li class=${pupil.mark ?? ""}>${guard([say, JSON.stringify(pupil)], () => bust(say, pupil, canSpeak ? -22 : 2))}</li>`;
  return html`<ol class="pupils ${canSpeak ? sizeOf(all.length) : ""}">${all.map(item)}</ol>`;
}
