// The two small pictures beside the table: a prisoner alone, and all the tables that there could be.

import { html, nothing, svg } from "lit-html";
import { prisoner } from "../art.js";
import { colorName } from "../colors.js";
import { shadeOf, signalBubble } from "../rows.js";

/** @typedef {import("../../figure/types.js").Words} Words */

/**
 * The reader under each hat, saying the same word.
 * @param {Words} say
 * @param {number | undefined} word
 */
export function lonePicture(say, word) {
  const deal = (/** @type {number} */ hat) => {
    const [isFree, color] = [word === hat, colorName(say, hat)];
    const label = say(word === undefined ? "team.alone.deal" : isFree ? "team.alone.free" : "team.alone.caught", {
      color,
    });
    const mark = svg`<text x="128" y="72" font-size="30" font-weight="700">${isFree ? "✓" : "✗"}</text>`;
    return html`<li><svg viewBox="0 0 152 130" role="img" aria-label=${label}>
      <g transform="translate(50)">${prisoner("you", hat, word === undefined ? "thinking" : isFree ? "freed" : "puzzled")}</g>
      <g transform="translate(32 58)">${signalBubble(word, (signal) => colorName(say, signal))}</g>${word === undefined ? nothing : mark}
    </svg></li>`;
  };
  return html`<ol class="lines two alone">${[0, 1].map(deal)}</ol>`;
}

/**
 * @param {Words} say
 * @param {{signals: number[], works: boolean}[]} tables
 */
export function everyTable(say, tables) {
  const tile = (/** @type {number} */ signal, /** @type {number} */ row) =>
    svg`<rect x=${(row % 2) * 9} y=${Math.floor(row / 2) * 9} width="8" height="8" fill=${shadeOf(signal)} />`;
  const small = (/** @type {(typeof tables)[number]} */ { signals, works }, /** @type {number} */ index) =>
    svg`<g transform="translate(${3 + 22 * index} 4)" opacity=${works ? 1 : 0.45}>${signals.map(tile)}
      <text x="8.5" y="33" font-size=${works ? 16 : 11} font-weight="700">${works ? "✓" : "✗"}</text></g>`;
  const label = say("team.rivals", { count: tables.length, working: tables.filter(({ works }) => works).length });
  return html`<svg class="every-table" viewBox="0 0 ${22 * tables.length + 2} 40" role="img" aria-label=${label}>${tables.map(small)}</svg>`;
}
