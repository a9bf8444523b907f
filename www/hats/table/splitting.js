// A table that has just grown by one prisoner. Each prisoner stands over their own column.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { phase, pop, range } from "../../figure/motion.js";
import { happening, layersOf } from "../../figure/sprites.js";
import { prisoner } from "../art.js";
import { CELL, signalBadge, smallHat } from "../rows.js";

/**
 * @typedef {import("./model.js").Grow} Grow
 * @typedef {ReturnType<typeof sheetFor>} Sheet
 */

const ROW_HEIGHT = 31;
const LINE_HEIGHT = 2 * CELL;
const LEAST_COLUMNS = 10;

// How far along each part of the move is: rows part from their twins, get a hat, and may turn their signal over.
const parting = (/** @type {number} */ time) => phase(time, 0, 0.4);
const arriving = (/** @type {number} */ time) => phase(time, 0.3, 0.55);
const turningAway = (/** @type {number} */ time) => phase(time, 0.5, 0.7);
const turningUp = (/** @type {number} */ time) => phase(time, 0.7, 1);

const middleOfRow = (/** @type {number} */ row) => LINE_HEIGHT + (row + 0.5) * ROW_HEIGHT;

/** What the picture is drawn on. @param {Grow} grow */
function sheetFor({ step, room }) {
  const [width, height] = [Math.max(LEAST_COLUMNS, step + 1) * CELL, LINE_HEIGHT + room * ROW_HEIGHT];
  const middleOfColumn = (/** @type {number} */ column) => (width - step * CELL) / 2 + column * CELL;
  /** @type {(column: number, y: number, drawing: unknown) => unknown} */
  const at = (column, y, drawing) => svg`<g transform="translate(${middleOfColumn(column)} ${y})">${drawing}</g>`;
  const { move } = happening({ cue: step || undefined, seconds: 1.3 });
  return { ...layersOf([0, 0, width, height]), width, height, middleOfColumn, at, move };
}

/**
 * @param {Sheet} sheet
 * @param {number} position
 */
function standing({ at }, position) {
  const drawn = () =>
    svg`<g transform="scale(${CELL / 64}) translate(-32 -128)">${prisoner(position, "hidden", "waiting")}</g>`;
  return at(position, LINE_HEIGHT, guard([position], drawn));
}

/**
 * @param {Sheet} sheet
 * @param {number} y
 * @param {{from: number, to: number}} signals
 */
function turningSignal({ sprite, at, move, middleOfColumn }, y, { from, to }) {
  /** @type {[number, number]} */
  const pivot = [middleOfColumn(0), y];
  const away = move((time) => ({ wide: 1 - turningAway(time) }), { pivot, isPassing: true });
  const up = move((time) => ({ wide: pop(turningUp(time)) }), { pivot });
  return [sprite(at(0, y, signalBadge(from)), away), sprite(at(0, y, signalBadge(to)), up)];
}

/**
 * A row without its newest hat. It sets out from where its parent was.
 * @param {Sheet} sheet
 * @param {Grow} grow
 * @param {number} index on the page
 */
function partingRow(sheet, { size, page, step, row: chosen }, index) {
  const { sprite, group, at, move } = sheet;
  const [[signal = 0, ...hats] = [], parentSignal = 0] = page.rows[index] ?? [];
  const [y, parentY] = [middleOfRow(index), middleOfRow(Math.floor(index / size.colors))];
  const lit = svg`<rect class="chosen" x=${-CELL / 2} y="-15" width=${(step + 1) * CELL} height="30" rx="7" />`;
  const olderHats = hats.slice(0, -1).map((hat) => guard([hat], () => smallHat(hat)));
  const turns = signal !== parentSignal;
  const kept = sprite([
    page.first + index === chosen ? at(0, y, lit) : nothing,
    olderHats.map((hat, column) => at(column + 1, y, hat)),
    turns ? nothing : at(0, y, signalBadge(signal)),
  ]);
  const turning = turns ? turningSignal(sheet, y, { from: parentSignal, to: signal }) : nothing;
  const part = move((time) => ({ y: (parentY - y) * (1 - parting(time)) }));
  return group([kept, turning], part);
}

/**
 * @param {Grow} grow
 * @param {string} label
 */
export function splittingRows(grow, label) {
  const { page, step } = grow;
  const sheet = sheetFor(grow);
  const { sprite, group, at, move, width, height } = sheet;
  const oldLine = sprite(range(step).map((position) => standing(sheet, position)));
  const rows = page.rows.map((_, index) => partingRow(sheet, grow, index));
  const newHats = page.rows.map(([row], index) => at(step, middleOfRow(index), smallHat(row.at(-1))));
  const makeRoom = move((time) => ({ x: (CELL / 2) * (1 - parting(time)) }));
  const arrive = move((time) => ({ opacity: arriving(time), x: CELL * (1 - arriving(time)) }));
  return html`<div class="layers rows" role="img" aria-label=${label}>
    ${group([oldLine, rows], makeRoom)}
    ${sprite([standing(sheet, step), step > 0 ? newHats : nothing], arrive)}
    <svg viewBox="0 0 ${width} ${height}"></svg>
  </div>`;
}
