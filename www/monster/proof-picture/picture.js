// A proof by a count: the monster hops along one bank, and every win is on the other. It is not to scale.

import { html, nothing, svg } from "lit-html";
import { FLOWER, littleMonster, monster } from "../art.js";
import { tokensOf } from "../own-names/index.js";
import { quantity } from "../verdict/proof.js";
import { marksOf } from "./marks.js";

/**
 * @typedef {import("../parts.js").Words} Words
 * @typedef {import("./marks.js").Marks} Marks
 * @typedef {{start: number, hops: number[], bank: number[], winBank: number[], wins: number[], height: number}} Places
 *   a bank is a box, and the rest are distances from the left
 */

const [WIDTH, TOP, DEPTH] = [360, 92, 36];
const WIDEST_STEP = 72;

/**
 * Falls go to the left and rises to the right. The wins are across a river.
 * @param {Marks} marks
 * @returns {Places}
 */
function inRemainders({ hops, wins }) {
  const falls = hops.filter(({ change }) => change < 0n).length;
  const rises = hops.filter(({ change }) => change > 0n).length;
  const step = Math.min(WIDEST_STEP, (WIDTH - 70) / Math.max(1, falls + rises));
  const start = (WIDTH + (falls - rises) * step) / 2;
  const offset = (/** @type {bigint} */ change, /** @type {number} */ index) =>
    change > 0n ? rises - (hops.length - 1 - index) : change < 0n ? index - falls : 0;
  return {
    start,
    hops: hops.map(({ change }, index) => start + step * offset(change, index)),
    bank: [0, TOP, WIDTH, DEPTH],
    winBank: [0, TOP + 90, WIDTH, DEPTH],
    wins: wins.map(
      (_, index) => WIDTH / 2 + Math.min(WIDEST_STEP, 320 / wins.length) * (index - (wins.length - 1) / 2),
    ),
    height: TOP + 90 + DEPTH,
  };
}

/**
 * Every hop leads away from the wins.
 * @param {Marks} marks
 * @returns {Places}
 */
function oneWay({ kind, hops, wins }) {
  const turned = (/** @type {number} */ x, width = 0) => (kind === "never-rises" ? WIDTH - x - width : x);
  const stays = Number(hops[0]?.change === 0n);
  const step = Math.min(WIDEST_STEP, 196 / Math.max(1, hops.length - stays));
  return {
    start: turned(140),
    hops: hops.map((_, index) => turned(140 + step * (index + 1 - stays))),
    bank: [turned(112, WIDTH - 112), TOP, WIDTH - 112, DEPTH],
    winBank: [turned(0, 70), TOP, 70, DEPTH],
    wins: wins.map(() => turned(40)),
    height: TOP + DEPTH + 26,
  };
}

/** @type {(kind: string, box: number[]) => unknown} */
const bank = (kind, [x, y, width, height]) =>
  svg`<rect class="bank ${kind}" x=${x} y=${y} width=${width} height=${height} rx="8" />`;

/** @type {(text: string) => number} */
const sizeFor = (text) => Math.min(14, 56 / text.length);

/** @type {(text: string, x: number, top: number) => unknown} */
const stone = (text, x, top) => svg`<g transform="translate(${x} ${top + DEPTH / 2})">
  <rect class="stone" x="-17" y="-13" width="34" height="26" rx="9" />
  <text class="ink" y="4.5" font-size=${sizeFor(text)} font-weight="700">${text}</text></g>`;

/**
 * @param {Words} say
 * @param {Marks["hops"][number]} hop
 * @param {number} from
 * @param {number} to
 */
function arc(say, { change, lands }, from, to) {
  const label = `${change < 0n ? "−" : change > 0n ? "+" : ""}${say.number(change < 0n ? -change : change)}`;
  const path = `M${from} ${TOP + 4}Q${(from + to) / 2} ${TOP - 24 - Math.abs(to - from) / 3} ${to} ${TOP + 2}`;
  return svg`${from === to ? nothing : [svg`<path class="leap" d=${path} />`, stone(say.number(lands), to, TOP)]}
    <text x=${to} y=${TOP + DEPTH + 16} font-size=${sizeFor(label)} font-weight="700">${label}</text>`;
}

/**
 * @param {Words} say
 * @param {import("../parts.js").Rules} rules
 * @param {import("../art.js").Mood} mood
 * @param {[number, number]} place
 */
export const likeness = (say, rules, mood, place) =>
  littleMonster(rules.puzzle.start, place, 120, tokensOf(say, rules) ?? ((parts) => monster(parts, mood)));

/**
 * @param {Words} say
 * @param {import("../parts.js").Rules} rules
 * @param {import("../parts.js").Solved | undefined} solved
 */
export function proofPicture(say, rules, solved) {
  const marks = marksOf(solved);
  if (!marks) return nothing;
  const { kind, weights, modulus = 0, sum, start, hops, wins } = marks;
  const places = modulus ? inRemainders(marks) : oneWay(marks);
  const [, winTop = 0] = places.winBank;
  const win = (/** @type {bigint} */ value, /** @type {number} */ index) => {
    const x = places.wins[index] ?? 0;
    return [
      stone(say.number(value), x, winTop),
      svg`<g transform="translate(${x} ${winTop + 5}) scale(.6)">${FLOWER}</g>`,
    ];
  };
  const needed = say.or(wins.map((value) => say.number(value)));
  return html`<div class="proof-picture">
    <p>${say("banks.title", { quantity: quantity(say, weights), sum: say.number(sum) })}</p>
    <svg viewBox="0 0 ${WIDTH} ${places.height}" aria-hidden="true">
      ${bank("reached", places.bank)}${bank("won", places.winBank)}
      ${likeness(say, rules, "smug", [places.start, TOP - 44])}
      ${hops.map((hop, index) => arc(say, hop, places.start, places.hops[index] ?? 0))}
      ${stone(say.number(start), places.start, TOP)}${wins.map(win)}
    </svg>
    <p><i class="reached"></i>${say(`banks.${kind}`, { modulus, start: say.number(start) })}</p>
    <p><i class="won"></i>${say(needed ? `banks.${kind}.win` : "banks.other-win", { needed })}</p>
  </div>`;
}
