// A table with a tile for each row. Rows that clues rule out fade.

import { html, nothing, svg } from "lit-html";
import { cellCanvas, cellClicked } from "../../figure/canvas.js";
import { mix, phase, range } from "../../figure/motion.js";
import { layersOf } from "../../figure/sprites.js";
import { inkFor, SHADES } from "../rows.js";

/**
 * @typedef {import("../../../build/hats/core.js").Tiles} Tiles
 *
 * @typedef {object} Options
 * @property {(signal: number) => string} name
 * @property {string} label
 * @property {number} tall the picture's height, if it is 320 wide
 * @property {number} [clues] how many have been used
 * @property {boolean} [grows] whether a larger table slides in
 * @property {number} [marked] a tile
 * @property {(tile: number) => void} [choose]
 */

const WIDE = 320;
const MOST_JOINTS = 32;
const MOST_NAMED = 16;
/** The shades, and then the same again, nearly transparent. */
const PALETTE = [...SHADES, ...SHADES.map((shade) => shade - 0xe0)];

/**
 * @param {Tiles} tiles
 * @param {number} clues
 */
const painted = ({ width, signals, fitted }, clues) =>
  cellCanvas([signals, fitted, clues], width, () => ({
    shades: Uint8Array.from(signals, (signal, tile) => ((fitted[tile] ?? 0) < clues ? SHADES.length + signal : signal)),
    palette: PALETTE,
  }));

/**
 * @param {Tiles} tiles
 * @param {Options} options
 */
export function tilePicture(tiles, { name, label, tall, clues = 0, grows, marked, choose }) {
  const { width, height, colors, signals, fitted } = tiles;
  const { sprite, group } = layersOf([0, 0, WIDE, tall]);
  const [across, down] = [WIDE / width, tall / height];
  const corner = (/** @type {number} */ tile) =>
    `translate(${(tile % width) * across} ${Math.floor(tile / width) * down})`;

  const joints = () => [
    ...range(width - 1).map((x) => `M${(x + 1) * across} 0v${tall}`),
    ...range(height - 1).map((y) => `M0 ${(y + 1) * down}h${WIDE}`),
  ];
  const named = (/** @type {number} */ signal, /** @type {number} */ tile) =>
    (fitted[tile] ?? 0) < clues
      ? nothing
      : svg`<text class=${inkFor(signal)} transform=${corner(tile)} x=${across / 2} y=${down / 2}
          dy=".35em" font-size=${Math.max(14, tall / 8)} font-weight="700">${name(signal)}</text>`;
  const lettering = sprite([
    width > MOST_JOINTS ? nothing : svg`<path class="joints" d=${joints().join("")} />`,
    signals.length > MOST_NAMED ? nothing : signals.map(named),
  ]);
  // In two colours, so that it shows on any shade.
  const frame = (/** @type {number} */ tile) => svg`<g fill="none" transform=${corner(tile)}>
    <rect stroke="#2a2440" stroke-width="7" width=${across} height=${down} />
    <rect stroke="#f7cb2e" stroke-width="3" width=${across} height=${down} /></g>`;
  const fade = { cue: clues, seconds: 0.6, isPassing: true, pose: (time = 0) => ({ opacity: 1 - time }) };
  // The old table is squeezed into its share, and the newcomer's copies slide in.
  const squeeze = (/** @type {number} */ time) => ({
    [width === height ? "tall" : "wide"]: mix(colors, 1, phase(time, 0, 1)),
  });
  const arrive = grows ? { cue: signals.length, seconds: 0.8, pose: squeeze } : undefined;
  const clicked = (/** @type {MouseEvent} */ event) => {
    const [x, y] = cellClicked(event, width, height);
    choose?.(y * width + x);
  };
  return html`<div class="layers tiles" role="img" aria-label=${label} @click=${clicked}>
    ${clues > 0 ? group(painted(tiles, clues - 1), fade) : nothing}
    ${group([painted(tiles, clues), lettering], arrive)}
    <svg viewBox="0 0 ${WIDE} ${tall}">${marked === undefined ? nothing : frame(marked)}</svg>
  </div>`;
}
