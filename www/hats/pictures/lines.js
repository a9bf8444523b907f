// A small table to fill in by hand. Each row is a line of prisoners, and a button that changes its signal.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { prisoner } from "../art.js";
import { signalBubble } from "../rows.js";

/**
 * @typedef {object} Table
 * @property {number[][]} hats
 * @property {(number | null)[]} signals
 * @property {{indices: number[], position: number}[]} clashes those to show
 * @property {boolean} works
 * @property {number[]} [kept] rows that come from a smaller table, and cannot be changed
 *
 * @typedef {object} Options
 * @property {(signal: number) => string} name
 * @property {(row: {index: number, hats: number[], signal?: number, isClashing: boolean}) => string} describe
 * @property {(index: number) => void} touch
 * @property {boolean} [isNumbered]
 * @property {boolean} [isAsking] who is stuck is for the reader to say
 * @property {boolean} [isWaiting] only the smaller table is there so far
 */

const [BUBBLE, PLACE] = [50, 44];
/** With more rows than this, there is no room for legs. */
const MOST_AT_FULL_LENGTH = 4;

/**
 * @param {number} position
 * @param {import("../art.js").Headwear} hat
 * @param {import("../art.js").Mood} mood
 */
const person = (position, hat, mood) => svg`<g transform="translate(${BUBBLE + position * PLACE - 4})">
  ${mood === "puzzled" ? svg`<rect class="spotlight" x="9" y="2" width="48" height="124" rx="14" />` : nothing}
  ${prisoner(position === 0 ? "you" : position, hat, mood)}
  <circle class="inked" fill="#fff" cx="32" cy="91" r="9" />
  <text class="on-light" x="32" y="96" font-size="14" font-weight="700">${position + 1}</text></g>`;

/**
 * @param {Table} table
 * @param {Options} options
 * @param {number} index
 */
function line({ hats: rows, signals, clashes, works, kept }, options, index) {
  const { name, describe, touch, isNumbered, isAsking, isWaiting } = options;
  const isKept = kept?.includes(index);
  if (isWaiting && !isKept) return html`<li class="room"></li>`;
  const [all = [], signal] = [rows[index], signals[index] ?? undefined];
  const hats = isWaiting ? all.slice(0, -1) : all;
  const stuck = clashes.find(({ indices }) => indices.includes(index))?.position;
  const listener = (/** @type {number} */ hat, /** @type {number} */ place) => {
    const mood = place + 1 === stuck && !isAsking ? "puzzled" : works ? "freed" : "waiting";
    return guard([hat, mood], () => person(place + 1, hat, mood));
  };
  const [width, height] = [BUBBLE + (all.length + 1) * PLACE + 14, rows.length > MOST_AT_FULL_LENGTH ? 102 : 130];
  return html`<li><button type="button" data-repeats class=${stuck ? "clash" : works ? "works" : isAsking ? "aside" : ""}
    aria-disabled=${isKept ? "true" : nothing} @click=${() => touch(index)}>
    <span class="unseen">${describe({ index, hats, signal, isClashing: Boolean(stuck) })}</span>
    ${isNumbered ? html`<span class="note number" aria-hidden="true">${index + 1}</span>` : nothing}
    <svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
      ${person(0, "hidden", "speaking")}${hats.map(listener)}
      <g transform="translate(30 58)">${signalBubble(signal, name)}</g>
    </svg></button></li>`;
}

/**
 * @param {Table} table
 * @param {Options} options
 */
export function linePicture(table, options) {
  const { hats, kept } = table;
  const layout = hats.length === 2 ? "two" : hats.length === 4 || hats.length === 8 ? "" : "many";
  return html`<ol class="lines ${layout} ${kept?.length ? "grown" : ""}">
    ${hats.map((_, index) => line(table, options, index))}</ol>`;
}
