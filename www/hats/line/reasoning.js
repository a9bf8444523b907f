// The speaker's reasoning, in the picture: what they see, what counts, and where the dial stops.

import { html, nothing, svg } from "lit-html";
import { hump, phase, pop, range } from "../../figure/motion.js";
import { layersOf } from "../../figure/sprites.js";
import { hat } from "../art.js";
import { bubbleRise, sprite } from "../standing.js";

/**
 * @typedef {import("../../figure/words.js").Words} Words
 * @typedef {import("./model.js").Line} Line
 * @typedef {import("./turn.js").Turn} Turn
 * @typedef {Turn["ticks"][number]} Tick
 */

const thinking = layersOf([-80, -50, 160, 100]);
/** Half the width and height of the oval that the dial's places lie on. */
const OVAL = { across: 53, down: 33 };
/** No place in the line is wider than this, in a prisoner's units. */
const WIDEST_PLACE = 76;

/** @param {Line} line */
const hasDial = ({ reasoning }) => reasoning?.reason === "signal" || reasoning?.reason === "deduce";

/**
 * The number on a clue: the count so far, or its points where colours have them.
 * @param {Words} say
 * @param {Line} line
 * @param {Tick} tick
 */
export function labelOf(say, line, { worth, total }) {
  if (hasDial(line) && line.colors > 2) return `${worth < 0 ? "−" : "+"}${say.number(Math.abs(worth))}`;
  return worth > 0 ? say.number(total) : "";
}

/**
 * A move that pops something up. After the last turn, it makes way for the ending.
 * @param {Turn} turn
 * @param {{from: number, until: number}} when
 * @param {[number, number]} pivot
 */
export function popping({ happening, beats, isLast }, { from, until }, pivot) {
  const pose = (/** @type {number} */ time) => ({
    scale: pop(phase(time, from, until)),
    ...(isLast && { opacity: 1 - phase(time, beats.face, beats.end) }),
  });
  return happening.move(pose, { pivot, isPassing: isLast });
}

/**
 * @param {Turn} turn
 * @param {number} ahead how many are in view
 */
export function sight({ happening, beats, isLast }, ahead) {
  if (ahead === 0 || isLast) return nothing;
  const reach = 70 + ahead * WIDEST_PLACE;
  const opening = happening.move((time) => ({ wide: phase(time, 0, beats.look) }), { pivot: [46, 50] });
  return sprite(svg`<path class="sight" d="M46 50L76 2H${reach}V54H76z" />`, opening);
}

/**
 * The light on a word or a hat that counts, to go under the prisoner, and its number, to go over.
 * @param {Words} say
 * @param {Line} line
 * @param {Turn} turn
 * @param {Tick} tick
 * @param {boolean} isRaised their word
 */
export function clue(say, line, turn, tick, isRaised) {
  const isWord = tick.position < turn.position;
  const middle = isWord ? 2 - bubbleRise(isRaised) : 26;
  const light = isWord
    ? svg`<rect class="counted" x="3" y=${middle - 18} width="58" height="36" rx="16" />`
    : svg`<circle class="counted" cx="32" cy=${middle} r="24" />`;
  const label = labelOf(say, line, tick);
  // A word's number hangs from its bubble, clear of the hat below.
  const [x, y] = isWord ? [isRaised ? 32 : 50, middle + (isRaised ? 23 : 17)] : [32, -9];
  const half = Math.max(11.5, 3 + 4.8 * label.length);
  const badge = svg`<rect class="inked count" x=${x - half} y=${y - 11.5} width=${2 * half} height="23" rx="11.5" />
    <text class="on-light" x=${x} y=${y + 6} font-size="17" font-weight="700">${label}</text>`;
  return {
    under: sprite(light, popping(turn, tick, [32, middle])),
    over: label ? sprite(badge, popping(turn, tick, [x, y])) : nothing,
  };
}

/**
 * In pairs, from the word just behind to the hat that it names.
 * @param {Turn} turn
 * @param {boolean} isToldNow
 */
export function namingArrow(turn, isToldNow) {
  const from = isToldNow ? turn.beats.word + 0.15 : turn.beats.look;
  const arrow = "M2-8Q30-26 33 0M24-8l9 9 7-11";
  const drawing = svg`<path class="arrow edge" d=${arrow} /><path class="arrow" d=${arrow} />`;
  return sprite(drawing, popping(turn, { from, until: from + 0.25 }, [2, -8]));
}

/** @param {number} colors */
const coinOf = (colors) => svg`<circle class="inked coin" r="13" /><circle class="rim" r="10.5" />
  <text class="on-light" y="4" font-size="11.5" font-weight="700">1/${colors}</text>`;

/**
 * The first speaker's word is the signal, and their own fate is a toss of a coin.
 * @param {Words} say
 * @param {Line} line
 * @param {Pick<Turn, "happening" | "beats">} turn
 */
export function signalAndCoin(say, { colors }, { happening, beats }) {
  const toss = (/** @type {number} */ time) => {
    const flown = phase(time, beats.word, beats.face);
    return { y: -56 * hump(flown), tall: Math.cos(6 * Math.PI * flown), opacity: Number(time > beats.word) };
  };
  const tag = svg`<rect class="signal" x="2" y="-36" width="54" height="19" rx="6" />
    <text class="on-signal" x="29" y="-22" font-size="14" font-weight="700">${say("line.signal")}</text>`;
  return [
    sprite(tag, happening.between(beats.lift)),
    sprite(svg`<g transform="translate(15 112)">${coinOf(colors)}</g>`, happening.move(toss, { pivot: [15, 112] })),
  ];
}

/**
 * Where a colour is on the dial. Red is at the left, and the rest follow clockwise.
 * @param {number} color
 * @param {number} colors
 * @returns {[number, number]}
 */
function placeOf(color, colors) {
  const angle = Math.PI * (1 + (2 * color) / colors);
  const [across, down] = [Math.cos(angle), Math.sin(angle)];
  const reach = 1 / Math.hypot(across / OVAL.across, down / OVAL.down);
  return [reach * across, reach * down];
}

/**
 * @param {Words} say
 * @param {number} color
 * @param {number} colors
 */
function place(say, color, colors) {
  const parity = say(color ? "odd" : "even");
  const drawing =
    colors === 2
      ? svg`<g transform="translate(0 2) scale(.8)">${hat(color)}</g>
        <text y="21" font-size=${Math.min(17, 96 / parity.length)} font-weight="700">${parity}</text>`
      : svg`<g transform="scale(${colors > 4 ? 0.62 : 0.8}) translate(0 14)">${hat(color)}</g>
        <g transform="translate(${colors > 4 ? 8 : 15} 6)"><circle class="cloudy" r=${colors > 4 ? 7.5 : 10} />
          <text y=${colors > 4 ? 4.5 : 6} font-size=${colors > 4 ? 13 : 17} font-weight="700">${color}</text></g>`;
  return svg`<g data-place=${color} transform="translate(${placeOf(color, colors)})">${drawing}</g>`;
}

/**
 * How far the needle has turned from red, in degrees.
 * @param {Tick[]} ticks
 * @param {number} colors
 * @param {number} time
 */
export const needleAt = (ticks, colors, time) =>
  ticks.reduce((angle, { worth, from, until }) => angle + (360 / colors) * worth * phase(time, from, until), 0);

/**
 * @param {Words} say
 * @param {Line} line
 * @param {Turn} turn
 */
function dial(say, { colors, reasoning }, turn) {
  const { ticks, beats, happening } = turn;
  const stop = needleAt(ticks, colors, Infinity);
  const turning = happening.move((time) => ({ turn: needleAt(ticks, colors, time) - stop }));
  const needle = svg`<g transform="rotate(${stop})">
    <path class="needle" d="M4-4L-12-4v-6L${colors === 2 ? -29 : -23} 0-12 10V4H4a4 4 0 0 0 0-8z" /></g>`;
  const [x, y] = placeOf(reasoning?.meant ?? 0, colors);
  const chosen = svg`<circle class="counted" cx=${x} cy=${y} r=${colors === 2 ? 28 : 18} />`;
  return [
    colors > 2 ? thinking.sprite(svg`<ellipse class="round" rx=${OVAL.across} ry=${OVAL.down} />`) : nothing,
    thinking.sprite(chosen, popping(turn, { from: beats.counted, until: beats.word }, [x, y])),
    thinking.sprite(range(colors).map((color) => place(say, color, colors))),
    thinking.sprite(needle, turning),
  ];
}

/**
 * A plan with no dial leads straight to a hat, or to a guess.
 * @param {Line} line
 * @param {Turn} turn
 */
function conclusion({ reasoning, colors }, turn) {
  const drawing =
    reasoning?.reason === "guess"
      ? svg`<g transform="scale(2.2)">${coinOf(colors)}</g>`
      : svg`<g transform="scale(1.5) translate(0 14)">${hat(reasoning?.meant ?? 0)}</g>`;
  return thinking.sprite(drawing, popping(turn, { from: turn.beats.counted, until: turn.beats.word }, [0, 0]));
}

/**
 * The bubble in the sky over the speaker. It leans inwards at the ends of the line.
 * @param {Words} say
 * @param {Line} line
 * @param {Turn} turn
 * @param {"left" | "middle" | "right"} end of the view that they stand at
 */
export function thought(say, line, turn, end) {
  const half = hasDial(line) ? 84 : 48;
  const cloud = svg`<rect class="cloudy" x=${-half} y="-49" width=${2 * half} height="98" rx="44" />`;
  const content = [thinking.sprite(cloud), hasDial(line) ? dial(say, line, turn) : conclusion(line, turn)];
  const opening = popping(turn, { from: 0, until: Math.min(0.3, turn.beats.look) }, [0, 50]);
  return html`<div class="thought at-${end}">${thinking.group(content, opening)}</div>`;
}

/** From the speaker's head up to their thought. @param {Turn} turn */
export const thoughtTrail = (turn) =>
  sprite(
    svg`<circle class="cloudy" cx="40" cy="-35" r="6.5" /><circle class="cloudy" cx="35" cy="-20" r="4.5" />
      <circle class="cloudy" cx="33" cy="-7" r="3" />`,
    popping(turn, { from: 0, until: 0.05 }, [33, 0]),
  );
