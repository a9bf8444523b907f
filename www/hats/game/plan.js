// Plans on show: the reader's, as a button for each thing that can happen, and the best, as a rule.

import { html, nothing, svg } from "lit-html";
import { range } from "../../figure/motion.js";
import { colorName, colorNames } from "../colors.js";
import { smallHat, strip } from "../rows.js";
import { signalChip } from "../signal/art.js";

/**
 * @typedef {import("./model.js").HatGame} HatGame
 * @typedef {import("./view.js").Ui} Ui
 * @typedef {import("../../figure/types.js").Words} Words
 */

/** @type {(say: Words, word: number | null) => string} */
const wordInWords = (say, word) => (word === null ? say("game.silence") : colorName(say, word));

/** A hat over its wearer's number. @type {(who: number, hat: number | undefined) => unknown} */
const hatOf = (who, hat) =>
  svg`<g transform="translate(0 -5) scale(.85)">${smallHat(hat)}</g><text y="15" font-size="12">${who + 1}</text>`;

/**
 * @param {NonNullable<HatGame["own"]>} own
 * @param {number[][]} sees
 * @param {boolean} isBeaten the rows that lose the worst deal are marked
 * @param {Ui} ui
 */
export function ownPlan({ rows }, sees, isBeaten, { say, send }) {
  /** @type {(who: number, keyed: (typeof rows)[number][number]) => unknown} */
  function situation(who, { key, row, isUsed }) {
    const heard = row.heard.map((word) => wordInWords(say, word)).join(", ");
    const wearer = (/** @type {number} */ place) => sees[who]?.[place] ?? 0;
    const worn = (/** @type {number} */ hat, /** @type {number} */ place) =>
      say("game.worn", { color: colorName(say, hat), number: wearer(place) + 1 });
    const values = {
      number: who + 1,
      hats: row.seen.map(worn).join(", ") || say("row.empty"),
      heard,
      word: wordInWords(say, row.say),
    };
    const known = [
      heard ? html`<q>${heard}</q>` : nothing,
      row.seen.length > 0 ? strip(row.seen.map((hat, place) => hatOf(wearer(place), hat))) : nothing,
    ];
    const said = row.say === null ? html`<span class="chip silence">${values.word}</span>` : signalChip(say, row.say);
    return html`<button type="button" data-repeats class=${isBeaten && isUsed ? "used" : ""}
      @click=${() => send({ type: "row", key, say: row.say })}>
      <span class="unseen">${say(heard ? "game.row.heard" : "game.row", values)}</span>
      <span class="known" aria-hidden="true">${known}</span>
      <span aria-hidden="true">${said}</span>
    </button>`;
  }
  const person = (/** @type {(typeof rows)[number]} */ own, /** @type {number} */ who) =>
    html`<li><b aria-hidden="true">${who + 1}</b><div>${own.map((keyed) => situation(who, keyed))}</div></li>`;
  const isHeard = rows.flat().some(({ row }) => row.heard.length > 0);
  return html`<ol class="plan ${isHeard ? "heard" : ""}" aria-label=${say("game.plan")}>${rows.map(person)}</ol>`;
}

/**
 * A Hamming code's parity checks: each has those whose number has one of the binary digits.
 * @param {Words} say
 * @param {number} size
 * @param {(number | undefined)[]} hats
 */
function clubs(say, size, hats) {
  const club = (/** @type {number} */ digit) => {
    const members = range(size).filter((who) => ((who + 1) >> digit) & 1);
    const label = say("game.club", {
      members: members.map((who) => who + 1).join(", "),
      hats: colorNames(
        say,
        members.map((who) => hats[who]),
      ),
    });
    return html`<li>${strip(
      members.map((who) => hatOf(who, hats[who])),
      label,
    )}</li>`;
  };
  return html`<ul class="clubs">${range(Math.log2(size + 1)).map(club)}</ul>`;
}

/**
 * @param {Words} say
 * @param {HatGame} game
 * @param {(number | undefined)[]} hats as far as the reader sees them
 */
export function bestRule(say, { best, colors, isAsked }, hats) {
  const rule = best?.solved.plan.rule;
  if (!rule) return nothing;
  if (rule.kind === "hamming" && isAsked)
    return html`<div class="rule-card">${say("game.rule.clubs")}${clubs(say, rule.size, hats)}</div>`;
  return html`<p class="rule-card">${say(`game.rule.${rule.kind}`, { colors, size: rule.kind === "hamming" ? rule.size : 0 })}</p>`;
}
