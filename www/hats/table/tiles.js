// The table as a picture, with a tile for each row.

import { html, nothing, svg } from "lit-html";
import { cellCanvas, cellClicked } from "../../figure/canvas.js";
import { range } from "../../figure/motion.js";
import { inkFor, signalBadge, signalPalette, strip } from "../rows.js";

const MOST_GRID_LINES = 32;
const MOST_DIGITS_ACROSS = 4;

/**
 * @param {import("../../figure/words.js").Words} say
 * @param {object} picture
 * @param {import("../../../build/all/core.js").Tiles} picture.tiles
 * @param {number} picture.colors
 * @param {number | undefined} picture.marked a row
 * @param {(row: number) => void} picture.choose
 * @param {{key: unknown, isLeft: (tile: number) => boolean}} [picture.narrowed] fades the rows that are ruled out
 */
export function tilePicture(say, { tiles, colors, marked, choose, narrowed }) {
  const { width, height } = tiles;
  const paint = () => {
    const palette = signalPalette(colors);
    const isLeft = narrowed?.isLeft ?? (() => true);
    return {
      shades: tiles.signals.map((signal, tile) => (isLeft(tile) ? signal : colors + signal)),
      palette: [...palette, ...palette.map((color) => color - 0xe8)],
    };
  };
  // The picture is always 100 by 64, whatever the shape of its tiles.
  const [across, down] = [100 / width, 64 / height];
  const grid =
    width > MOST_GRID_LINES
      ? []
      : [...range(width).map((x) => `M${x * across} 0v64`), ...range(height).map((y) => `M0 ${y * down}h100`)];
  const digit = (/** @type {number} */ signal, /** @type {number} */ tile) =>
    svg`<text class=${inkFor(signal, colors)} x=${((tile % width) + 0.5) * across} y=${(Math.floor(tile / width) + 0.5) * down + 2.5} font-size="7" font-weight="700">${signal}</text>`;
  const digits = narrowed || width > MOST_DIGITS_ACROSS ? nothing : [...tiles.signals].map(digit);
  const tile = marked === undefined ? undefined : tiles.rows.indexOf(marked);
  const clicked = (/** @type {MouseEvent} */ event) => {
    const [x, y] = cellClicked(event, width, height);
    choose(tiles.rows[y * width + x] ?? 0);
  };
  return html`<div class="stack picture">
    <div class="tiles ${narrowed ? "" : "growing"}" role="img" aria-label=${say("table.picture", { count: width * height })} @click=${clicked}>
      ${cellCanvas([width, height, colors, narrowed?.key], width, paint)}
      <svg viewBox="0 0 100 64">${svg`<path d=${grid.join("")} />${digits}
        ${tile === undefined ? nothing : svg`<rect x=${(tile % width) * across} y=${Math.floor(tile / width) * down} width=${across} height=${down} />`}`}
      </svg>
    </div>
    <p class="row key note">${say("table.key")}${strip(range(colors).map((signal) => signalBadge(signal, colors)))}</p>
  </div>`;
}
