// Under the projected round: the rule that the class agreed, and the rounds so far.

import { html, nothing } from "lit-html";
import { select, selectNumber, tickBox } from "../../figure/controls.js";
import { range } from "../../figure/motion.js";
import { COUNTS } from "../attributes.js";
import { colorName } from "../colors.js";
import { cardInWords } from "../signal/art.js";

/**
 * @typedef {import("./model.js").Class} Class
 * @typedef {import("./view.js").Ui} Ui
 */

/**
 * @param {Class} room
 * @param {Ui} ui
 */
function cardChoice({ count, even }, { say, set }) {
  const rules = COUNTS.flatMap((count, counted) =>
    [0, 1].map((even) => ({ count, even, text: cardInWords(say, { counted, words: [even, 1 - even] }) })),
  );
  const options = [{ count: null, even: null, text: say("class.rule.none") }, ...rules];
  const chosen = rules.findIndex((rule) => rule.count === count && rule.even === even) + 1;
  const choose = (/** @type {number} */ index) => set({ count: options[index]?.count, even: options[index]?.even });
  return select(
    say("class.rule"),
    chosen,
    options.map(({ text }, index) => [index, text]),
    choose,
  );
}

/**
 * @param {Class} room
 * @param {Ui} ui
 */
function pointsChoice({ colors, points }, { say, set }) {
  const isStated = points.length > 0;
  // No two colours may be worth the same, so the one that had these points takes the old ones.
  const box = (/** @type {number} */ had, /** @type {number} */ color) =>
    selectNumber(colorName(say, color), had, [0, colors - 1], (wanted) =>
      set({ points: points.with(points.indexOf(wanted), had).with(color, wanted) }),
    );
  return html`<div class="row fields">
    ${tickBox(say("class.rule.points"), isStated, () => set({ points: isStated ? null : range(colors) }))}${points.map(box)}</div>
    ${isStated ? html`<p class="note">${say("class.rule.remainder", { colors })}</p>` : nothing}`;
}

/**
 * @param {Class} room
 * @param {Ui} ui
 */
function roundsSoFar({ rounds }, { say }) {
  const slipped = (/** @type {number[] | undefined} */ seats) =>
    seats ? seats.join(", ") || say("class.nobody") : "–";
  const row = (/** @type {(typeof rounds)[number]} */ { round, freed, prisoners, seats }) =>
    html`<tr><th scope="row">${round}</th><td>${say("timeline.at", { step: freed, last: prisoners })}</td><td>${slipped(seats)}</td></tr>`;
  const heading = (/** @type {"round" | "freed" | "slipped"} */ name) =>
    html`<th scope="col">${say(`class.table.${name}`)}</th>`;
  return html`<table class="rounds" aria-label=${say("class.table")}>
    <thead><tr>${heading("round")}${heading("freed")}${heading("slipped")}</tr></thead><tbody>${rounds.map(row)}</tbody></table>`;
}

/**
 * @param {Class} room
 * @param {Ui} ui
 */
export function record(room, ui) {
  const rule = room.unplanned
    ? nothing
    : html`<div class="agreed">${(room.colors > 2 ? pointsChoice : cardChoice)(room, ui)}</div>`;
  return [rule, room.rounds.length > 0 ? roundsSoFar(room, ui) : nothing];
}
