// <hat-table mode="grow">: the induction, one prisoner at a time.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { buttons, slider, transport } from "../../figure/controls.js";
import { phase, pop, range } from "../../figure/motion.js";
import { layersOf } from "../../figure/sprites.js";
import { sentences } from "../../figure/words.js";
import { prisoner } from "../art.js";
import { CELL, rowInWords, signalBadge, smallHat } from "../rows.js";
import { tilesWithKey } from "./tiles.js";

const ROW_HEIGHT = 31;
const LINE_HEIGHT = 2 * CELL;

/**
 * Each prisoner stands over their own column. Rows part from their twins, get a hat, and may turn their signal.
 * @param {import("./model.js").Grow} grow
 * @param {string} label
 */
function splittingRows({ size: { colors }, page, room, step, row: chosen }, label) {
  const { first, rows } = page;
  const [width, height] = [Math.max(10, step + 1) * CELL, LINE_HEIGHT + room * ROW_HEIGHT];
  const { sprite, group } = layersOf([0, 0, width, height]);
  const across = (/** @type {number} */ column) => (width - step * CELL) / 2 + column * CELL;
  const down = (/** @type {number} */ index) => LINE_HEIGHT + (index + 0.5) * ROW_HEIGHT;
  /** @type {(pose: import("../../figure/sprites.js").Move["pose"], pivot?: [number, number]) => import("../../figure/sprites.js").Move} */
  const move = (pose, pivot) => ({ cue: step || undefined, seconds: 1.3, pose, pivot });
  const at = (/** @type {number} */ column, /** @type {number} */ y, /** @type {unknown} */ drawing) =>
    svg`<g transform="translate(${across(column)} ${y})">${drawing}</g>`;
  const standing = (/** @type {number} */ position) =>
    guard(
      [position],
      () => svg`<g transform="scale(${CELL / 64}) translate(-32 -128)">${prisoner(position, "hidden", "waiting")}</g>`,
    );

  const row = (
    /** @type {(typeof rows)[number]} */ [[signal = 0, ...hats], parentSignal],
    /** @type {number} */ index,
  ) => {
    const y = down(index);
    const part = (/** @type {number} */ time) => ({
      y: (down(Math.floor(index / colors)) - y) * (1 - phase(time, 0, 0.4)),
    });
    const turn = move((time) => ({ wide: pop(phase(time, 0.7, 1)) }), [across(0), y]);
    const turnAway = { ...move((time) => ({ wide: 1 - phase(time, 0.5, 0.7) }), [across(0), y]), isPassing: true };
    const lit = svg`<rect class="chosen" x=${-CELL / 2} y="-15" width=${(step + 1) * CELL} height="30" rx="7" />`;
    const badge = (/** @type {number} */ signal) => at(0, y, signalBadge(signal));
    const older = hats.slice(0, -1).map((hat, column) =>
      at(
        column + 1,
        y,
        guard([hat], () => smallHat(hat)),
      ),
    );
    const kept = sprite([
      first + index === chosen ? at(0, y, lit) : nothing,
      older,
      signal === parentSignal ? badge(signal) : nothing,
    ]);
    const turning =
      signal === parentSignal ? nothing : [sprite(badge(parentSignal), turnAway), sprite(badge(signal), turn)];
    return group([kept, turning], move(part));
  };
  const newHats = rows.map(([row], index) => at(step, down(index), smallHat(row.at(-1))));
  const slide = move((time) => ({ x: (CELL / 2) * (1 - phase(time, 0, 0.4)) }));
  const arrive = move((time) => ({ opacity: phase(time, 0.3, 0.55), x: CELL * (1 - phase(time, 0.3, 0.55)) }));
  return html`<div class="layers rows" role="img" aria-label=${label}>
    ${group([sprite(range(step).map((position) => at(position, LINE_HEIGHT, standing(position)))), rows.map(row)], slide)}
    ${sprite([at(step, LINE_HEIGHT, standing(step)), step > 0 ? newHats : nothing], arrive)}
    <svg viewBox="0 0 ${width} ${height}"></svg>
  </div>`;
}

/**
 * @param {import("./model.js").Grow} grow
 * @param {import("./view.js").Ui} ui
 */
export function byInduction(grow, ui) {
  const { say } = ui;
  const { size, page, step, row: chosen } = grow;
  const { colors } = size;
  const { count, first, rows: shown } = page;
  const choose = (/** @type {number} */ row) => ui.send({ type: "row", row });
  const detail =
    chosen === undefined
      ? say(step === 0 ? "grow.start" : colors === 2 ? "grow.split" : "grow.split.points", { colors })
      : say("hand.row", { number: chosen + 1, row: rowInWords(say, shown[chosen - first]?.[0] ?? []) });
  const listed = say("grow.listed", { first: first + 1, last: first + shown.length, count });
  const inspector = html`<label class="row note">
    <span data-caption>${listed}</span>${slider(say("grow.inspect"), chosen ?? 0, count - 1, `${(chosen ?? 0) + 1}`, choose)}</label>`;
  const label = shown.map(([row]) => rowInWords(say, row)).join("; ");
  const { play, step: add, scrub } = transport(ui, grow, { stepLabel: say("grow.add") });
  return {
    scene: html`<div class="split">${splittingRows(grow, label)}${tilesWithKey(ui, grow, chosen)}</div>`,
    status: sentences(say("grow.size", { prisoners: say("hand.size", { count: step + 1 }), count }), detail),
    controls: buttons(add, play),
    more: [scrub, inspector],
  };
}
