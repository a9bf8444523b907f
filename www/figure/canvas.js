import { guard } from "lit-html/directives/guard.js";
import { clamp } from "./motion.js";
import { placeOn } from "./pointer.js";

/**
 * A canvas with one pixel for each cell, painted again only when `key` changes.
 * @param {unknown[]} key
 * @param {number} width
 * @param {() => {shades: ArrayLike<number>, palette: number[]}} paint colours are 0xRRGGBBAA
 */
export function cellCanvas(key, width, paint) {
  return guard(key, () => {
    const { shades, palette } = paint();
    const canvas = Object.assign(document.createElement("canvas"), { width, height: shades.length / width });
    const image = new ImageData(width, canvas.height);
    const pixels = new DataView(image.data.buffer);
    for (let cell = 0; cell < shades.length; cell++) pixels.setUint32(4 * cell, palette[shades[cell] ?? 0] ?? 0);
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return canvas;
  });
}

/**
 * A colour part of the way along a row of others, as 0xRRGGBBAA.
 * @param {number[]} stops as 0xRRGGBB
 * @param {number} amount from 0 to 1
 */
export function blend(stops, amount) {
  const place = amount * (stops.length - 1);
  const [from = 0, to = from] = stops.slice(Math.floor(place));
  const channel = (/** @type {number} */ shift) => {
    const [low, high] = [(from >> shift) & 255, (to >> shift) & 255];
    return Math.round(low + (high - low) * (place % 1)) << shift;
  };
  return (channel(16) | channel(8) | channel(0)) * 256 + 255;
}

/** @param {number} color as 0xRRGGBBAA */
export const cssColor = (color) => `#${color.toString(16).padStart(8, "0")}`;

/**
 * The cell that was clicked, as `[across, down]`.
 * @param {MouseEvent} event
 * @param {number} columns
 * @param {number} rows
 * @returns {[number, number]}
 */
export function cellClicked(event, columns, rows) {
  const [across, down] = placeOn(/** @type {Element} */ (event.currentTarget), event);
  const cell = (/** @type {number} */ part, /** @type {number} */ cells) =>
    clamp(Math.floor(part * cells), 0, cells - 1);
  return [cell(across, columns), cell(down, rows)];
}
