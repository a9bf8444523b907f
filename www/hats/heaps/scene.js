// The rows as dots, which fly from the prisoner's hand into heaps.

import { html, nothing, svg } from "lit-html";
import { hump, mix, phase, range } from "../../figure/motion.js";
import { layersOf } from "../../figure/sprites.js";
import { prisoner } from "../art.js";
import { colorName, colorNames } from "../colors.js";
import { smallHat } from "../rows.js";
import { signalWord } from "../signal/art.js";

/**
 * @typedef {import("./model.js").Heaps} Heaps
 * @typedef {import("../../figure/words.js").Words} Words
 */

const [WIDTH, FLOOR, PITCH] = [360, 196, 5.2];
const HAND = { x: 56, y: 40 };
/** The dots fly in about this many handfuls. */
const HANDFULS = 10;
const { sprite } = layersOf([0, 0, WIDTH, 250]);

/**
 * @param {Words} say
 * @param {Heaps["summary"]} summary
 * @param {number | number[]} value
 */
function label(say, summary, value) {
  if (typeof value !== "number") {
    return value.map(
      (hat, index) =>
        svg`<g transform="translate(${((index % 3) - 1) * 10.5} ${Math.floor(index / 3) * 10.5 - 8}) scale(.48)">${smallHat(hat)}</g>`,
    );
  }
  if (summary === "first" || summary === "commonest") return smallHat(value);
  return svg`<text y="8" font-size="20" font-weight="700">${say.number(value)}</text>`;
}

/**
 * @param {Heaps} heaps
 * @param {Words} say
 */
function pairOfRows({ sorted: { pair }, totals }, say) {
  const row = (/** @type {number[]} */ [signal, ...hats], /** @type {number} */ index) =>
    svg`<g transform="translate(102 ${23 + 30 * index})">${signalWord(say, signal)}
      ${hats.map((hat, place) => svg`<g transform="translate(${46 + 23.5 * place}) scale(.92)">${smallHat(hat)}</g>`)}
      ${totals ? svg`<text x="196" y="5" font-size="14">${say("heaps.total", { total: totals[index] ?? 0 })}</text>` : nothing}</g>`;
  return svg`<rect class="pair" x="72" y="5" width="282" height="66" rx="10" />${pair.map(row)}`;
}

/**
 * @param {Heaps} heaps
 * @param {Words} say
 */
export function heapScene(heaps, say) {
  const { summary, recipe, colors, sorted } = heaps;
  const room = WIDTH / sorted.heaps.length;
  const across = Math.min(sorted.heaps.length > 1 ? 18 : 32, Math.floor(room / PITCH));
  const middle = (/** @type {number} */ heap) => (heap + 0.5) * room;
  const cue = summary && [summary, recipe.points, recipe.divisor].join();

  const pile = (/** @type {{signals: number[]}} */ { signals }, /** @type {number} */ heap) => {
    const handfuls = Math.ceil((HANDFULS * signals.length) / heaps.rows);
    const dot = (/** @type {number} */ index) =>
      `M${(middle(heap) + ((index % across) - (across - 1) / 2) * PITCH).toFixed(1)} ${(FLOOR - Math.floor(index / across) * PITCH).toFixed(1)}h0`;
    return range(handfuls).map((handful) => {
      const own = range(signals.length).filter((index) => index % handfuls === handful);
      const shade = (/** @type {number} */ signal) =>
        svg`<path class="dots signal-${signal}" d=${own
          .filter((index) => signals[index] === signal)
          .map(dot)
          .join("")} />`;
      const delay = 0.72 * ((handful + ((heap * 0.618) % 1)) / handfuls);
      const fly = (/** @type {number} */ time) => {
        const flown = phase(time, delay, delay + 0.28);
        const [x, y] = [(HAND.x - middle(heap)) * (1 - flown), (HAND.y - FLOOR) * (1 - flown) - 30 * hump(flown)];
        return { x, y, scale: mix(0.1, 1, flown), opacity: Math.min(1, 8 * flown) };
      };
      return sprite(range(colors).map(shade), { cue, seconds: 1.6, pose: fly, pivot: [middle(heap), FLOOR] });
    });
  };
  const foot = (/** @type {(typeof sorted.heaps)[number]} */ { value, clashes }, /** @type {number} */ heap) =>
    svg`<g transform="translate(${middle(heap)} ${FLOOR + 20})">${label(say, summary, value)}
      <text class=${clashes ? "clashing" : "pure"} y="31" font-size="14" font-weight="800">${clashes ? "✗" : "✓"}</text></g>`;
  const top = FLOOR - ((sorted.heaps[sorted.telling]?.signals.length ?? 0) / across) * PITCH - 6;
  const thread = svg`<path class="thread" d="M213 71L${middle(sorted.telling)} ${top}" />`;
  const mood = !summary ? "thinking" : sorted.separates ? "freed" : "puzzled";
  const [one = "", other = ""] = sorted.pair.map(([signal = 0, ...hats]) =>
    say("heaps.row", { word: colorName(say, signal), hats: colorNames(say, hats) }),
  );
  const clashes = sorted.heaps.filter((heap) => heap.clashes).length;
  return html`<div class="cell" role="img" aria-label=${say("heaps.picture", { count: sorted.heaps.length, clashes, one, other })}>
    <div class="layers">
      ${sprite([
        svg`<g transform="translate(6 -10) scale(.85)">${prisoner(4, "none", mood)}</g>`,
        thread,
        pairOfRows(heaps, say),
        summary ? sorted.heaps.map(foot) : nothing,
      ])}
      ${sorted.heaps.map(pile)}
    </div></div>`;
}
