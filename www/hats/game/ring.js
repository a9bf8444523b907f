// People who stand in a ring, with an arrow from each to the hats that they see.

import { html, nothing, svg } from "lit-html";
import { body, headwear } from "../art.js";
import { colorName } from "../colors.js";
import { described } from "../described.js";
import { signalBubble } from "../rows.js";

/**
 * @typedef {import("../../figure/types.js").Words} Words
 * @typedef {import("../yard.js").Person} Person
 * @typedef {[x: number, y: number]} Point
 * @typedef {object} Ring
 * @property {Person[]} people
 * @property {number[][]} sees
 * @property {number} width
 * @property {number} [watcher] whose sight stands out
 * @property {(who: number) => void} [touch]
 */

export const HEIGHT = 160;
/** Of a head with its hat, at full size. */
const RADIUS = 33;

/** @param {Ring} ring */
const scaleOf = ({ people, width }) => Math.min(1, (0.95 + width / 300) / Math.sqrt(people.length + 1));

/**
 * They go round with the clock, from the left.
 * @param {Ring} ring
 * @param {number} who
 * @returns {Point}
 */
function placeOf(ring, who) {
  const [count, margin] = [ring.people.length, (RADIUS + 4) * scaleOf(ring)];
  const angle = count === 3 ? Math.PI * (5 / 6 + (2 * who) / 3) : Math.PI * (1 + (2 * who) / count);
  const [across, down] = [Math.min(ring.width / 2 - margin, 125), HEIGHT / 2 - margin];
  // Three would leave the bottom of the picture empty.
  const height = count === 3 ? (4 * Math.sin(angle) + 1) / 3 : Math.sin(angle);
  return [ring.width / 2 + across * Math.cos(angle), HEIGHT / 2 + down * height];
}

/** @type {(ring: Ring, who: number, other: number) => unknown} */
function gaze(ring, who, other) {
  const [[x, y], [toX, toY]] = [placeOf(ring, who), placeOf(ring, other)];
  const [gap, degrees] = [(RADIUS + 2) * scaleOf(ring), (Math.atan2(toY - y, toX - x) * 180) / Math.PI];
  const end = Math.hypot(toX - x, toY - y) - gap;
  const look = ring.watcher === undefined ? "" : ring.watcher === who ? "watched" : "faint";
  return svg`<path class="gaze ${look}" transform="translate(${x} ${y}) rotate(${degrees})"
    d="M${gap} 0H${end}m-6-4l6 4-6 4" />`;
}

/** @type {(say: Words, ring: Ring, person: Person) => unknown} */
function bust(say, ring, { position, hat, word, saved, isYou }) {
  const [x, y] = placeOf(ring, position);
  const mood = saved === undefined ? "thinking" : saved ? "freed" : "puzzled";
  const isFacingLeft = x > ring.width / 2 + 1;
  const spoken = svg`<g transform="translate(0 27) scale(.8)">${signalBubble(word, (color) => colorName(say, color))}</g>`;
  return svg`<g transform="translate(${x} ${y}) scale(${scaleOf(ring)})">
    <circle class="seat ${position === ring.watcher ? "watched" : ""}" r=${RADIUS} />
    <g transform="scale(.8)"><svg x="-32" y="-46" width="64" height="80">
      <g transform=${isFacingLeft ? "matrix(-1 0 0 1 64 0)" : nothing}>${body(isYou ? "you" : position, mood)}</g>${headwear(hat, mood)}</svg></g>
    <circle class="inked" fill="#fff" cx="-26" cy="-20" r="10" />
    <text class="on-light" x="-26" y="-15" font-size="15" font-weight="700">${position + 1}</text>
    ${word === undefined ? nothing : [spoken, svg`<text class=${saved ? "right" : "wrong"} x="27" y="-10" font-size="24" font-weight="700">${saved ? "✓" : "✗"}</text>`]}
  </g>`;
}

/** @type {(say: Words, ring: Ring, person: Person) => string} */
function labelOf(say, { sees }, person) {
  const seen = (sees[person.position] ?? []).map((other) => say.number(other + 1));
  const name = say(person.isYou ? "prisoner.you" : "prisoner", { number: person.position + 1 });
  const sight = seen.length > 0 ? say("game.ring.sees", { seen: say.and(seen) }) : say("game.ring.blind");
  return `${described(say, name, person)}, ${sight}`;
}

/**
 * @param {Words} say
 * @param {Ring} ring
 */
export function ringPicture(say, ring) {
  const { people, sees, width, watcher, touch } = ring;
  const seat = (/** @type {Person} */ person) => {
    const [x, y] = placeOf(ring, person.position);
    return svg`<foreignObject x=${x - 30} y=${y - 30} width="60" height="60"><button type="button" data-repeats
      aria-label=${labelOf(say, ring, person)} aria-pressed=${person.position === watcher} @click=${() => touch?.(person.position)}></button></foreignObject>`;
  };
  return html`<div class="ring layers">
    <svg class="sprite" viewBox="0 0 ${width} ${HEIGHT}" role="img" aria-label=${people.map((person) => labelOf(say, ring, person)).join(". ")}>
      ${sees.map((seen, who) => seen.map((other) => gaze(ring, who, other)))}${people.map((person) => bust(say, ring, person))}</svg>
    ${touch ? html`<svg class="sprite touchable" viewBox="0 0 ${width} ${HEIGHT}">${people.map(seat)}</svg>` : nothing}
  </div>`;
}
