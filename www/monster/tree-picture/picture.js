// The one drawing of the tree of possibilities, on its side. It draws *twigs*, which opened-layout.js makes of the
// nodes that a reader has opened, and recorded-layout.js of those that a search has visited.

import { nothing, svg } from "lit-html";
import { littleMonster } from "../art.js";

/**
 * @typedef {import("../parts.js").Parts} Parts
 * @typedef {(monster: Parts) => unknown} Likeness
 * @typedef {{x: number, y: number, size: number}} Place its middle, and how wide a thing there is
 *
 * @typedef {object} Growth
 * @property {Place} [from] its parent
 * @property {string} [swing] is written on the branch
 * @property {boolean} [isMine] the reader's fight passes through it
 * @property {boolean} [isCutOff] it ends in a cross
 * @property {string} [whyNot] is written after the cross
 * @property {{name: string, look: string, monster?: Parts}} [card] `look` has its classes in styles.css
 * @property {{monster: Parts, size: number}} [portrait] for a node with no room for a card
 * @property {number} [dot] its width, for a node with no room for that either
 *
 * @typedef {Place & Growth} Twig a node, and the branch to it
 */

export const CARD = { width: 68, height: 44 };
/** A branch that is written on curves for this far, and then runs straight. */
export const BEND = 20;

const leftOf = (/** @type {Place} */ { x, size }) => x - size / 2;
const rightOf = (/** @type {Place} */ { x, size }) => x + size / 2;
const isWrittenOn = (/** @type {Twig} */ { swing, isCutOff }) => Boolean(swing) && !isCutOff;

/** @param {Twig} twig */
export function branchTo(twig) {
  const { from, y } = twig;
  if (!from) return "";
  const [start, end] = [rightOf(from), leftOf(twig)];
  const level = isWrittenOn(twig) ? start + BEND : end;
  const middle = (start + level) / 2;
  return `M${start} ${from.y}C${middle} ${from.y} ${middle} ${y} ${level} ${y}${level === end ? "" : `H${end}`}`;
}

/** The middle of a branch's straight part. @param {Twig} twig */
function swordAt(twig) {
  const [start, end] = [rightOf(twig.from ?? twig) + BEND, leftOf(twig)];
  return Math.min((start + end) / 2, end - 22);
}

const sword = (/** @type {Twig} */ twig) => `M${swordAt(twig) - 16} ${twig.y}h6m0-5v10m1-7.5h16l8 2.5-8 2.5h-16z`;
const cross = (/** @type {Twig} */ { x, y }) => `M${x - 2.5} ${y - 2.5}l5 5m0-5l-5 5`;
const dot = (/** @type {Twig} */ { x, y }) => `M${x} ${y}h0`;

/**
 * All the strokes of a kind are one path, since hundreds of elements would hold the page up.
 * @param {string} look
 * @param {string[]} strokes
 * @param {number} [width]
 */
const path = (look, strokes, width) =>
  strokes.some(Boolean) ? svg`<path class=${look} stroke-width=${width ?? nothing} d=${strokes.join("")} />` : nothing;

/** @param {Twig} twig */
function writing(twig) {
  const { x, y, swing, isCutOff, whyNot } = twig;
  return isCutOff
    ? svg`<text class="swing why-not" x=${x + 8} y=${y + 4}>${swing}: ${whyNot}</text>`
    : svg`<text class="swing" x=${swordAt(twig)} y=${y - 7}>${swing}</text>`;
}

/**
 * @param {Twig[]} twigs
 * @param {number} [thickness]
 */
export function drawnBranches(twigs, thickness) {
  const cutOff = twigs.filter(({ isCutOff }) => isCutOff);
  const mine = twigs.filter(({ isMine }) => isMine);
  const usual = twigs.filter(({ isCutOff, isMine }) => !isCutOff && !isMine);
  return [
    path("branches", usual.map(branchTo), thickness),
    path("cut-off", cutOff.map(branchTo)),
    path("mine", mine.map(branchTo)),
    path("sword", twigs.filter(isWrittenOn).map(sword)),
    path("crosses", cutOff.map(cross)),
    twigs.filter(({ swing, whyNot }) => swing || whyNot).map(writing),
  ];
}

/**
 * @param {Twig} twig
 * @param {NonNullable<Twig["card"]>} card
 * @param {Likeness} [likeness]
 */
const drawnCard = ({ x, y, size }, { name, look, monster }, likeness) =>
  svg`<rect class="node ${look}" x=${x - size / 2 + 1} y=${y - 21} width=${size - 2} height="42" rx="8" />
    ${monster ? littleMonster(monster, [x, y - 6], 45, likeness) : nothing}
    <text x=${x} y=${y + (monster ? 18 : 5)} font-size=${monster ? 11 : 13} font-weight="700">${name}</text>`;

/**
 * @param {Twig[]} twigs
 * @param {Likeness} [likeness]
 */
export function drawnNodes(twigs, likeness) {
  const widths = new Set(twigs.flatMap((twig) => twig.dot ?? []));
  const dotsOf = (/** @type {number} */ width) => twigs.filter((twig) => twig.dot === width).map(dot);
  const large = twigs.flatMap((twig) => {
    const { x, y, card, portrait } = twig;
    if (card) return [drawnCard(twig, card, likeness)];
    return portrait ? [littleMonster(portrait.monster, [x, y], portrait.size, likeness)] : [];
  });
  return [[...widths].map((width) => path("dots", dotsOf(width), width)), large];
}
