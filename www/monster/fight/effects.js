// What is drawn around a swing, of a monster or of tokens: marks, puffs and numbers.

import { html, nothing, svg } from "lit-html";
import { clamp, hump, phase, pop, range } from "../../figure/motion.js";
import { moving } from "../../figure/sprites.js";
import { MOST_IN_FULL, middleOf } from "../anatomy.js";
import { inWords } from "../parts.js";
import { BEATS, sprite } from "./swing.js";

/**
 * @typedef {import("../parts.js").Words} Words
 * @typedef {import("../parts.js").Kind} Kind
 * @typedef {import("./swing.js").Swing} Swing
 * @typedef {import("../anatomy.js").Point} Point
 */

/**
 * Around a part that is about to be cut.
 * @param {Kind} kind
 * @param {number} index
 */
export function ring(kind, index) {
  const [x, y] = middleOf(kind, index);
  const radius = index >= MOST_IN_FULL ? 19 : kind === "heads" ? 33 : 21;
  return svg`<circle class="marked" cx=${x} cy=${y} r=${radius} />`;
}

/**
 * @param {Swing} swing
 * @param {Point} center
 * @param {number} size
 * @param {[number, number]} when
 */
export function puff(swing, center, size, when) {
  const [x, y] = center;
  const balls = range(7).map((index) => {
    const radius = size * (index % 2 ? 0.5 : 0.64);
    return svg`<circle cx=${x + size * Math.cos(index * 0.9)} cy=${y + size * Math.sin(index * 0.9)} r=${radius} />`;
  });
  const billow = (/** @type {number} */ time) => {
    const part = phase(time, ...when);
    return { scale: 0.45 + 0.85 * part, y: -8 * part, opacity: Math.min(1, 2.5 * hump(part)) };
  };
  const cloud = svg`<g class="puff">${balls}<circle cx=${x} cy=${y} r=${size * 1.05} stroke="none" /></g>`;
  return sprite(cloud, swing.move(billow, { pivot: center, isPassing: true }));
}

/**
 * "−2" where parts were cut, and then "+1" where others sprout.
 * @param {Words} say
 * @param {Swing} swing
 * @param {Kind} kind
 * @param {{cutAt: Point, grownAt: Point}} places
 */
export function change(say, swing, kind, { cutAt, grownAt }) {
  const [before = 0, left = 0, after = 0] = [swing.before[kind], swing.left[kind], swing.after[kind]];
  /** @type {(sign: string, count: number, near: Point, from: number, until: number) => unknown} */
  const number = (sign, count, [nearX, nearY], from, until) => {
    if (count === 0) return nothing;
    const text = sign + say.number(count);
    const size = Math.min(30, 280 / text.length);
    const margin = 0.3 * size * text.length;
    const [x, y] = [clamp(nearX, margin - 254, 186 - margin), Math.max(-172, nearY - 34)];
    const appear = (/** @type {number} */ time) => ({
      scale: pop(phase(time, from, from + 0.06)),
      opacity: Number(time < until),
    });
    const drawing = svg`<text class="change ${sign === "+" ? "gain" : "loss"}" x=${x} y=${y} font-size=${size}>${text}</text>`;
    return sprite(drawing, swing.move(appear, { pivot: [x, y], isPassing: true }));
  };
  return [
    number("−", before - left, cutAt, BEATS.fall, BEATS.regrow),
    number("+", after - left, grownAt, BEATS.regrow + 0.03, BEATS.lingered),
  ];
}

/**
 * How many there are of each kind: before the blow, after the cut, and after the regrowth.
 * @param {Words} say
 * @param {Swing} swing
 */
export function counts(say, swing) {
  const { before, left, after, between } = swing;
  const stages = [
    { parts: before, move: between(0, BEATS.fall) },
    { parts: left, move: between(BEATS.fall, BEATS.told) },
    { parts: after, move: between(BEATS.told) },
  ];
  const count = (/** @type {Kind} */ kind) => {
    const staged = (/** @type {(typeof stages)[number]} */ { parts, move }) =>
      html`<span class=${moving(move)} .move=${move}>${inWords(say, parts, [kind])}</span>`;
    const isSteady = before[kind] === left[kind] && left[kind] === after[kind];
    return html`<b class="one-of">${isSteady ? inWords(say, after, [kind]) : stages.map(staged)}</b>`;
  };
  return html`<p class="counts">${swing.kinds.map(count)}</p>`;
}
