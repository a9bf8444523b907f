// A table's rows as dots, which fly from a prisoner's hand into a heap for each value of a summary.

import { html, nothing, svg } from "lit-html";
import { hump, mix, phase, range } from "../../figure/motion.js";
import { layersOf } from "../../figure/sprites.js";
import { prisoner } from "../art.js";
import { signalBubble, smallHat } from "../rows.js";
import { drawnValue, LABEL } from "./heap-value.js";
import { drawnPile, pilesOf } from "./piles.js";

/**
 * @typedef {import("./piles.js").Pile} Pile
 *
 * @typedef {object} Options
 * @property {string} label
 * @property {(signal: number) => string} name
 * @property {string | undefined} summary without one, nothing has been sorted yet
 * @property {unknown} cue the dots fly again when it changes
 * @property {boolean} showsPair
 * @property {string[]} [notes] beside the pair of rows
 * @property {(rows: number) => string} [count] over each heap
 */

const [WIDTH, HEIGHT, FLOOR] = [360, 250, 198];
const HAND = { x: 56, y: 40 };
/** The box that shows two rows of one heap. */
const PAIR = { x: 72, y: 5, width: 282, height: 66 };
/** The dots fly in about this many handfuls, each for this part of the time. */
const [HANDFULS, FLIGHT] = [10, 0.28];
/** Its multiples spread the heaps' turns evenly. */
const GOLDEN_RATIO = 0.618;
const { sprite } = layersOf([0, 0, WIDTH, HEIGHT]);

/**
 * @param {number[]} row
 * @param {number} place in the pair
 * @param {Options} options
 */
function pairedRow([signal, ...hats], place, { name, notes }) {
  const pitch = Math.min(23.5, 212 / hats.length);
  const hat = (/** @type {number} */ color, /** @type {number} */ column) =>
    svg`<g transform="translate(${34 + pitch * (column + 0.5)}) scale(${pitch / 25.5})">${smallHat(color)}</g>`;
  return svg`<g transform="translate(${PAIR.x + 30} ${PAIR.y + 18 + 30 * place})">
    ${signalBubble(signal, name)}${hats.map(hat)}<text x="196" y="5" font-size="14">${notes?.[place]}</text></g>`;
}

/**
 * @param {number[][]} pair
 * @param {Pile} pile the one that they are from
 * @param {Options} options
 */
function pairOfRows(pair, { middle, top }, options) {
  const { x, y, width, height } = PAIR;
  return svg`<path class="thread" d="M${x + width / 2} ${y + height}L${middle} ${top - (options.count ? 16 : 3)}" />
    <rect class="pair" x=${x} y=${y} width=${width} height=${height} rx="10" />
    ${pair.map((row, place) => pairedRow(row, place, options))}`;
}

/**
 * Over a pile, how many rows it has. Under it, their value, and whether they clash.
 * @param {Pile} pile
 * @param {string} summary
 * @param {Options["count"]} count
 */
function lettering({ heap: { value, rows, clashes }, middle, top, width }, summary, count) {
  const [look, mark] = clashes ? ["clashing", "✗"] : ["pure", "✓"];
  const verdict =
    value === null ? nothing : svg`<text class=${look} y="30" font-size="14" font-weight="800">${mark}</text>`;
  return svg`<text class="count" x=${middle} y=${top - 4} font-size=${Math.min(12, width / 3.3)}>${count?.(rows)}</text>
    <g transform="translate(${middle} ${FLOOR + 18}) scale(${Math.min(1, width / LABEL)})">${drawnValue(summary, value)}${verdict}</g>`;
}

/**
 * The pose of dots on their arc from the hand.
 * @param {Pile} pile
 * @param {number} flown from 0 to 1
 */
const inFlight = ({ middle }, flown) => ({
  x: (HAND.x - middle) * (1 - flown),
  y: (HAND.y - FLOOR) * (1 - flown) - 30 * hump(flown),
  scale: mix(0.1, 1, flown),
  opacity: Math.min(1, 8 * flown),
});

/**
 * @param {Pile} pile
 * @param {number} place among the piles
 * @param {unknown} cue
 */
function handfulsOf(pile, place, cue) {
  const handfuls = Math.ceil(HANDFULS * pile.share);
  return range(handfuls).map((handful) => {
    const dots = pile.dots.filter((_, index) => index % handfuls === handful);
    const start = ((1 - FLIGHT) * (handful + ((place * GOLDEN_RATIO) % 1))) / handfuls;
    const pose = (/** @type {number} */ time) => inFlight(pile, phase(time, start, start + FLIGHT));
    return sprite(drawnPile({ ...pile, dots }), { cue, seconds: 1.6, pose, pivot: [pile.middle, FLOOR] });
  });
}

/**
 * @param {import("../../../build/hats/core.js").Heaps} sorted
 * @param {Options} options
 */
export function heapPicture({ heaps, separates, pair, telling }, options) {
  const { label, summary, cue, count, showsPair } = options;
  const piles = pilesOf(heaps, { width: WIDTH, floor: FLOOR, tallest: count ? 84 : 110 });
  const mood = !summary ? "thinking" : separates ? "freed" : "puzzled";
  const still = [
    svg`<g transform="translate(6 -10) scale(.85)">${prisoner("you", "none", mood)}</g>`,
    showsPair ? pairOfRows(pair, /** @type {Pile} */ (piles[telling]), options) : nothing,
    summary ? piles.map((pile) => lettering(pile, summary, count)) : nothing,
  ];
  return html`<div class="heaps" role="img" aria-label=${label}><div class="layers">
    ${sprite(still)}${piles.map((pile, place) => handfulsOf(pile, place, cue))}
  </div></div>`;
}
