// Every deal under a plan, won or lost. While they are few, each shows who was right and who was wrong.

import { html, nothing, svg } from "lit-html";
import { smallHat } from "../rows.js";
import { HEIGHT } from "./ring.js";

/** @typedef {import("../../../build/game/core.js").PlayedDeal} Deal */

const [WIDTH, HAT, ROW] = [160, 24, 40];
const MOST_IN_FULL = 16;

/** @param {Deal} deal */
function inFull({ hats, said }) {
  const mark = (/** @type {number} */ hat, /** @type {number} */ who) => {
    const [look, sign] = said[who] === null ? ["", "–"] : said[who] === hat ? ["right", "✓"] : ["wrong", "✗"];
    return svg`<g transform="translate(${4 + (who + 0.5) * HAT} 13)"><g transform="scale(.85)">${smallHat(hat)}</g>
      <text class=${look} y="22" font-size="14" font-weight="700">${sign}</text></g>`;
  };
  return hats.map(mark);
}

/**
 * @param {import("../../figure/types.js").Words} say
 * @param {Deal[]} deals
 * @param {number} enough right words, in a game that has no such thing as winning a deal
 */
export function dealsBoard(say, deals, enough) {
  const isGood = (/** @type {Deal} */ { isWon, right }) => isWon ?? right >= enough;
  const isFull = deals.length <= MOST_IN_FULL;
  const [wide, tall] = isFull ? [(deals[0]?.hats.length ?? 0) * HAT + 8, ROW] : [20, 20];
  const columns = Math.max(1, Math.round(Math.sqrt((deals.length * tall) / wide)));
  const [width, height] = [columns * wide, Math.ceil(deals.length / columns) * tall];
  const cell = (/** @type {Deal} */ deal, /** @type {number} */ index) =>
    svg`<g transform="translate(${(index % columns) * wide} ${Math.floor(index / columns) * tall})">
      <rect class=${isGood(deal) ? "won" : "lost"} x="1" y="1" width=${wide - 2} height=${tall - 2} rx="5" />
      ${isFull ? inFull(deal) : isGood(deal) ? nothing : svg`<text class="wrong" x="10" y="15" font-size="14">✗</text>`}</g>`;
  const [spareWidth, spareHeight] = [Math.max(0, WIDTH - width), Math.max(0, HEIGHT - height)];
  return html`<svg class="deals" viewBox="${-spareWidth / 2} ${-spareHeight / 2} ${width + spareWidth} ${height + spareHeight}"
    role="img" aria-label=${say("game.deals", { count: deals.length, good: deals.filter(isGood).length })}>${deals.map(cell)}</svg>`;
}
