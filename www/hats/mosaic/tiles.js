// The table with a tile for each row. A new prisoner's half slides in, and rows that are ruled out fade.

import { html, nothing, svg } from "lit-html";
import { mix, phase, range } from "../../figure/motion.js";
import { layersOf } from "../../figure/sprites.js";
import { colorName } from "../colors.js";

const [WIDTH, HEIGHT] = [320, 96];
const MOST_WORDED = 16;
const { sprite } = layersOf([0, 0, WIDTH, HEIGHT]);

/**
 * @param {import("./model.js").Mosaic} mosaic
 * @param {import("../../figure/words.js").Words} say
 */
export function tiles({ tiles, columns, prisoners, clues, left, isHalving }, say) {
  const rows = tiles.length / columns;
  const [wide, tall] = [WIDTH / columns, HEIGHT / rows];
  const all = tiles.map(([signal, fits], index) => ({
    signal,
    fits,
    x: (index % columns) * wide,
    y: Math.floor(index / columns) * tall,
  }));
  const joints = [
    ...range(columns).map((x) => `M${x * wide} 0V${HEIGHT}`),
    ...range(rows).map((y) => `M0 ${y * tall}H${WIDTH}`),
  ];
  const laid = (/** @type {(tile: (typeof all)[number]) => boolean} */ isIn) => {
    const shade = (/** @type {number} */ signal) => {
      const some = all.filter((tile) => tile.signal === signal && isIn(tile));
      const words = some.map(
        ({ x, y }) => svg`<text x=${x + wide / 2} y=${y + tall / 2 + 5}>${colorName(say, signal)}</text>`,
      );
      return svg`<g class="signal-${signal}" font-size="14" font-weight="700"><path class="shaded" d=${some.map(({ x, y }) => `M${x} ${y}h${wide}v${tall}h${-wide}z`).join("")} />
        ${tiles.length > MOST_WORDED ? nothing : words}</g>`;
    };
    return svg`${shade(0)}${shade(1)}<path class="joints" d=${joints.join("")} />`;
  };

  const halving = () => {
    const fade = { cue: clues.length || undefined, seconds: 0.6, isPassing: true };
    return [
      sprite(svg`<g class="ruled-out">${laid(() => true)}</g>${laid(({ fits }) => fits === clues.length)}`),
      sprite(
        laid(({ fits }) => fits === clues.length - 1),
        { ...fade, pose: (time) => ({ opacity: 1 - time }) },
      ),
    ];
  };
  const doubling = () => {
    const squeeze = (/** @type {number} */ time) => ({
      [prisoners % 2 ? "tall" : "wide"]: mix(2, 1, phase(time, 0, 1)),
    });
    return sprite(
      laid(() => true),
      { cue: prisoners, seconds: 0.8, pose: squeeze },
    );
  };
  return html`<div class="layers tiles" role="img" aria-label=${say("mosaic.picture", { count: left })}>
    ${isHalving ? halving() : doubling()}</div>`;
}
