// A table's rows as dots, which fly from a prisoner's hand into a heap for each value of a summary.

import { html, nothing, svg } from "lit-html";
import { clamp, hump, mix, phase, range } from "../../figure/motion.js";
import { layersOf } from "../../figure/sprites.js";
import { prisoner } from "../art.js";
import { shadeOf, signalBubble, smallHat } from "../rows.js";

/**
 * @typedef {import("../../../build/hats/core.js").Heap} Heap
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

const [WIDTH, FLOOR, LABEL] = [360, 198, 31];
const HAND = { x: 56, y: 40 };
/** The dots fly in about this many handfuls. */
const HANDFULS = 10;
const { sprite } = layersOf([0, 0, WIDTH, 250]);

const digits = (/** @type {number | string} */ text) =>
  svg`<text y="7" font-size="19" font-weight="700">${text}</text>`;

/**
 * Drawn about the origin. A list is drawn as a block.
 * @param {string} summary
 * @param {Heap["value"]} value
 */
function drawnValue(summary, value) {
  if (value === null) return digits("…");
  if (typeof value === "number") return ["first", "commonest"].includes(summary) ? smallHat(value) : digits(value);
  const tally = (/** @type {number} */ count, /** @type {number} */ color) =>
    count ? [digits(count), smallHat(color)] : [];
  const cells = summary === "counts" ? value.flatMap(tally) : value.map(smallHat);
  const columns = cells.length > 9 ? 4 : summary === "counts" ? 2 : 3;
  const size = LABEL / Math.max(columns, Math.ceil(cells.length / columns));
  return cells.map((cell, index) => {
    const [x, y] = [(index % columns) - (columns - 1) / 2, Math.floor(index / columns) + 0.5];
    return svg`<g transform="translate(${x * size} ${y * size - LABEL / 2}) scale(${size / 23})">${cell}</g>`;
  });
}

/**
 * @param {number[][]} pair
 * @param {Options} options
 */
function pairOfRows(pair, { name, notes }) {
  const row = (/** @type {number[]} */ [signal, ...hats], /** @type {number} */ index) => {
    const pitch = Math.min(23.5, 212 / hats.length);
    return svg`<g transform="translate(102 ${23 + 30 * index})">${signalBubble(signal, name)}
      ${hats.map((hat, place) => svg`<g transform="translate(${34 + pitch * (place + 0.5)}) scale(${pitch / 25.5})">${smallHat(hat)}</g>`)}
      <text x="196" y="5" font-size="14">${notes?.[index]}</text></g>`;
  };
  return svg`<rect class="pair" x="72" y="5" width="282" height="66" rx="10" />${pair.map(row)}`;
}

/**
 * @param {import("../../../build/hats/core.js").Heaps} sorted
 * @param {Options} options
 */
export function heapPicture({ heaps, separates, pair, telling }, options) {
  const { label, summary, cue, count, showsPair } = options;
  const total = heaps.reduce((total, { rows }) => total + rows, 0);
  const largest = Math.max(...heaps.map(({ rows }) => rows));
  const [room, pitch] = [WIDTH / heaps.length, clamp(117 / Math.sqrt(total), 5.2, 14)];
  const across = clamp(Math.floor((room - 3) / pitch), 1, Math.ceil(Math.sqrt(2 * largest)));
  const tallest = count ? 84 : 110;
  // In a large table, a dot stands for several rows.
  const rowsInDot = Math.max(1, largest / across / Math.floor(tallest / pitch));

  const pile = (/** @type {Heap} */ { value, signals, rows, clashes }, /** @type {number} */ heap) => {
    const middle = (heap + 0.5) * room;
    const dots = signals.flatMap((rows, signal) => range(Math.ceil(rows / rowsInDot)).map(() => signal));
    const left = middle - ((Math.min(across, dots.length) - 1) * pitch) / 2;
    const top = FLOOR - Math.ceil(dots.length / across) * pitch;
    const dot = (/** @type {number} */ index) =>
      `M${(left + (index % across) * pitch).toFixed(1)} ${(FLOOR - (Math.floor(index / across) + 0.5) * pitch).toFixed(1)}h0`;

    const handfuls = Math.ceil((HANDFULS * rows) / total);
    const flying = range(handfuls).map((handful) => {
      const shaded = signals.map((_, signal) => {
        const own = range(dots.length).filter((index) => dots[index] === signal && index % handfuls === handful);
        return svg`<path stroke=${shadeOf(signal)} stroke-width=${0.88 * pitch} d=${own.map(dot).join("")} />`;
      });
      const delay = 0.72 * ((handful + ((heap * 0.618) % 1)) / handfuls);
      const fly = (/** @type {number} */ time) => {
        const flown = phase(time, delay, delay + 0.28);
        const [x, y] = [(HAND.x - middle) * (1 - flown), (HAND.y - FLOOR) * (1 - flown) - 30 * hump(flown)];
        return { x, y, scale: mix(0.1, 1, flown), opacity: Math.min(1, 8 * flown) };
      };
      return sprite(shaded, { cue, seconds: 1.6, pose: fly, pivot: [middle, FLOOR] });
    });

    const thread = svg`<path class="thread" d="M213 71L${middle} ${top - (count ? 16 : 3)}" />`;
    const verdict = svg`<text class=${clashes ? "clashing" : "pure"} y="30" font-size="14" font-weight="800">${clashes ? "✗" : "✓"}</text>`;
    const lettering = svg`<text class="count" x=${middle} y=${top - 4} font-size=${Math.min(12, room / 3.3)}>${count?.(rows)}</text>
      <g transform="translate(${middle} ${FLOOR + 18}) scale(${Math.min(1, room / LABEL)})">
        ${summary && drawnValue(summary, value)}${value === null ? nothing : verdict}</g>`;
    return { flying, still: [showsPair && heap === telling ? thread : nothing, summary ? lettering : nothing] };
  };
  const piles = heaps.map(pile);
  const mood = !summary ? "thinking" : separates ? "freed" : "puzzled";
  const sorter = svg`<g transform="translate(6 -10) scale(.85)">${prisoner("you", "none", mood)}</g>`;
  return html`<div class="heaps" role="img" aria-label=${label}><div class="layers">
    ${sprite([sorter, piles.map(({ still }) => still), showsPair ? pairOfRows(pair, options) : nothing])}
    ${piles.map(({ flying }) => flying)}
  </div></div>`;
}
