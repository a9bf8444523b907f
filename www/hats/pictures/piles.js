// Heaps of rows, as piles of dots side by side. A dot has the shade of its row's signal.

import { svg } from "lit-html";
import { clamp, range } from "../../figure/motion.js";
import { shadeOf } from "../rows.js";

/**
 * @typedef {import("../../../build/hats/core.js").Heap} Heap
 * @typedef {{signal: number, x: number, y: number}} Dot
 *
 * @typedef {object} Pile
 * @property {Heap} heap
 * @property {number} share of all the rows
 * @property {number} middle
 * @property {number} top
 * @property {number} width of its room
 * @property {number} pitch from one dot to the next
 * @property {Dot[]} dots from the bottom up
 */

/** The dots would make a square of about this side, unless that made them too small or too large. */
const SQUARE = 117;
const [LEAST_PITCH, MOST_PITCH] = [5.2, 14];
const GAP = 3;

/**
 * @param {Heap[]} heaps
 * @param {{width: number, floor: number, tallest: number}} room
 * @returns {Pile[]}
 */
export function pilesOf(heaps, room) {
  const sizes = heaps.map(({ rows }) => rows);
  const [total, largest] = [sizes.reduce((sum, rows) => sum + rows, 0), Math.max(...sizes)];
  const width = room.width / heaps.length;
  const pitch = clamp(SQUARE / Math.sqrt(total), LEAST_PITCH, MOST_PITCH);
  // With room to spare, the largest is twice as wide as it is tall.
  const columns = clamp(Math.floor((width - GAP) / pitch), 1, Math.ceil(Math.sqrt(2 * largest)));
  // In a large table, a dot stands for several rows.
  const rowsInDot = Math.max(1, largest / columns / Math.floor(room.tallest / pitch));

  return heaps.map((heap, place) => {
    const signals = heap.signals.flatMap((rows, signal) => range(Math.ceil(rows / rowsInDot)).map(() => signal));
    const middle = (place + 0.5) * width;
    const left = middle - ((Math.min(columns, signals.length) - 1) * pitch) / 2;
    const dots = signals.map((signal, index) => ({
      signal,
      x: left + (index % columns) * pitch,
      y: room.floor - (Math.floor(index / columns) + 0.5) * pitch,
    }));
    const top = room.floor - Math.ceil(dots.length / columns) * pitch;
    return { heap, share: heap.rows / total, middle, top, width, pitch, dots };
  });
}

/**
 * All the dots of a shade are one path, since hundreds of elements would hold the page up.
 * @param {Pile} pile
 */
export const drawnPile = ({ heap, dots, pitch }) =>
  heap.signals.map((_, signal) => {
    const strokes = dots.filter((dot) => dot.signal === signal).map(({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}h0`);
    return svg`<path stroke=${shadeOf(signal)} stroke-width=${0.88 * pitch} d=${strokes.join("")} />`;
  });
