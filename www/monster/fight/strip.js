// The fight so far, as stations on a line: 3H3T → 3H4T → … It is touched or dragged to go to one.

import { html, nothing, svg } from "lit-html";
import { clamp, range } from "../../figure/motion.js";
import { layersOf } from "../../figure/sprites.js";
import { seeking } from "../../figure/stroke.js";
import { BEATS } from "./swing.js";

/** @typedef {import("./swing.js").FightView["beats"]} Beats */

/** In pixels, as all here are. */
const [HEIGHT, RAIL, LETTER] = [44, 22, 7.6];
const ROWS = [12, 41];

const widthOf = (/** @type {string} */ text) => LETTER * text.length + 12;

/**
 * As many names as fit: all in one row, or in two by turns, or only some.
 * @param {Beats} beats
 * @param {number} room
 */
function layoutOf(beats, room) {
  const widest = Math.max(...beats.map(({ name }) => widthOf(name)));
  const cells = Math.max(beats.length, Math.floor(room / Math.max(64, widest + 20)));
  const pitch = room / cells;
  const rows = pitch >= widest ? 1 : 2;
  const every = Math.ceil(widest / pitch / rows);
  const middle = (/** @type {number} */ step) => (step + 0.5) * pitch;
  const label = (/** @type {number} */ step) => {
    const name = beats[step]?.name ?? "";
    const half = widthOf(name) / 2;
    const row = Math.floor(step / every) % rows;
    return { step, name, half, x: clamp(middle(step), half - 4, room - half + 4), y: ROWS[row] ?? 0 };
  };
  return {
    cells,
    pitch,
    middle,
    label,
    labels: range(Math.ceil(beats.length / every)).map((index) => label(index * every)),
  };
}

/**
 * @param {import("../parts.js").Words} say
 * @param {Beats} beats
 * @param {ReturnType<typeof layoutOf>} layout
 */
function rail(say, beats, { pitch, middle }) {
  const arrow = (/** @type {number} */ step) => {
    const [x, times = 1] = [middle(step) + pitch / 2, beats[step + 1]?.run.times];
    const text = `× ${say.number(times)}`;
    return times > 1 && widthOf(text) < pitch + 14
      ? svg`<text class="times" x=${x} y=${RAIL + 4}>${text}</text>`
      : svg`<path d="M${x - 2} ${RAIL - 3}l3 3-3 3" />`;
  };
  const stations = pitch < 5 ? "" : beats.map((_, step) => `M${middle(step)} ${RAIL}h0`).join("");
  return svg`<path d="M${middle(0)} ${RAIL}H${middle(beats.length - 1)}" /><path class="stations" d=${stations} />
    ${pitch < 18 ? nothing : range(beats.length - 1).map(arrow)}`;
}

/**
 * @param {import("../parts.js").Words} say
 * @param {{beats: Beats, step: number}} fight
 * @param {import("./swing.js").Swing} swing the mark moves on once that is over
 * @param {number} room
 * @param {(step: number) => void} seek
 */
export function strip(say, { beats, step }, swing, room, seek) {
  const layout = layoutOf(beats, room);
  // The name that a swing has only just led to waits for the picture.
  const isAheadKnown = step < beats.length - 1;
  const { sprite } = layersOf([0, 0, room, HEIGHT]);
  const written = (/** @type {ReturnType<typeof layout.label>} */ { name, x, y }) =>
    svg`<text x=${x} y=${y}>${name}</text>`;
  /** The names, with one of them marked, which pushes aside any that it would overlap. */
  const names = (/** @type {number} */ step) => {
    const label = layout.label(step);
    const { x, y, half } = label;
    const others = layout.labels.filter((other) => other.y !== y || Math.abs(other.x - x) > half + other.half - 8);
    return svg`${others.filter((other) => other.step <= step || isAheadKnown).map(written)}
      <g class="present"><circle cx=${layout.middle(step)} cy=${RAIL} r="6" />
        <rect x=${x - half} y=${y - 13} width=${2 * half} height="17" rx="8.5" />${written(label)}</g>`;
  };
  const drag = seeking(layout.cells, (step) => seek(Math.min(step, beats.length - 1)));
  return html`<div class="track layers" @pointerdown=${drag}>
    ${sprite(rail(say, beats, layout))}
    ${step > 0 ? sprite(names(step - 1), swing.between(0, BEATS.told)) : nothing}
    ${sprite(names(step), swing.between(BEATS.told))}
  </div>`;
}
