// <hat-table mode="grow">: the induction, one prisoner at a time.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { slider, transport } from "../../figure/controls.js";
import { mix, phase, pop, range } from "../../figure/motion.js";
import { sentences } from "../../figure/words.js";
import { prisoner } from "../art.js";
import { CELL, rowInWords, signalBadge, smallHat } from "../rows.js";
import { tilePicture } from "./tiles.js";

const ROW_HEIGHT = 31;
const LINE_HEIGHT = 2 * CELL;

/**
 * Each prisoner stands over their own column, and the last one is arriving.
 * @param {number} count
 * @param {number} arrival
 */
const standing = (count, arrival) =>
  range(count).map(
    (
      position,
    ) => svg`<g transform="translate(${position * CELL}) scale(${(CELL / 64) * (position + 1 < count ? 1 : arrival)}) translate(-32 -128)">
      ${prisoner({ position, color: undefined, saved: undefined, time: 0, inTheirShoes: false })}</g>`,
  );

/**
 * The line and some of its rows, caught `time` of the way through splitting from their parents.
 * @param {{row: number[], parentSignal: number, isChosen: boolean}[]} rows
 * @param {number} colors
 * @param {number} time
 * @param {[number, number]} room columns and rows
 */
function splittingRows(rows, colors, time, [columns, lines]) {
  const top = (/** @type {number} */ count) => LINE_HEIGHT + ((lines - count) / 2 + 0.5) * ROW_HEIGHT;
  const [parted, hatted, flipped] = [phase(time, 0, 0.4), phase(time, 0.35, 0.65), phase(time, 0.65, 1)];
  const prisoners = rows[0]?.row.length ?? 1;
  const x = ((columns - prisoners + 2 - parted) / 2) * CELL;
  const floor = mix(top(rows.length / colors), top(rows.length), parted) - ROW_HEIGHT / 2;
  const drawn = rows.map(({ row: [signal = 0, ...hats], parentSignal, isChosen }, index) => {
    const y = mix(
      top(rows.length / colors) + Math.floor(index / colors) * ROW_HEIGHT,
      top(rows.length) + index * ROW_HEIGHT,
      parted,
    );
    const turning = signal === parentSignal ? 1 : Math.abs(1 - 2 * flipped);
    return svg`<g transform="translate(${x} ${y})">
      ${isChosen && time === 1 ? svg`<rect class="chosen" x=${-CELL / 2} y="-15" width=${(hats.length + 1) * CELL} height="30" rx="7" />` : nothing}
      <g transform="scale(${turning} 1)">${signalBadge(flipped < 0.5 ? parentSignal : signal, colors)}</g>
      ${hats.map((hat, column) => svg`<g transform="translate(${(column + 1) * CELL}) scale(${column + 1 < hats.length ? 1 : pop(hatted)})">${smallHat(hat)}</g>`)}
    </g>`;
  });
  return svg`<g transform="translate(${x} ${floor})">${standing(prisoners, pop(parted))}</g>${drawn}`;
}

/**
 * @param {import("./model.js").Grow} grow
 * @param {import("./view.js").Ui} ui
 */
export function byInduction(grow, ui) {
  const { say } = ui;
  const { size, pages, room, tiles, step, row: chosen } = grow;
  const { colors } = size;
  const { count = 1, first = 0, rows: shown = [] } = pages[step] ?? {};
  const choose = (/** @type {number} */ row) => ui.send({ type: "row", row });
  const detail =
    chosen === undefined
      ? say(step === 0 ? "grow.start" : colors === 2 ? "grow.split" : "grow.split.points", { colors })
      : say("hand.row", { number: chosen + 1, row: rowInWords(say, shown[chosen - first]?.[0] ?? []) });
  const listed = say("grow.listed", { first: first + 1, last: first + shown.length, count });
  const inspector = html`<label class="row note ${count > 1 ? "" : "idle"}">
    ${listed}${slider(say("grow.inspect"), chosen ?? 0, count - 1, `${(chosen ?? 0) + 1}`, choose)}</label>`;
  const label = shown.map(([row]) => rowInWords(say, row)).join("; ");
  const picture = tilePicture(say, { tiles, colors, marked: chosen, choose });

  const scene = (/** @type {import("../../figure/types.js").Frame} */ frame) => {
    const rows = (pages[frame.step]?.rows ?? []).map(([row, parentSignal], index) => ({
      row,
      parentSignal,
      isChosen: frame.step === step && first + index === chosen,
    }));
    const columns = Math.max(10, frame.step + 1);
    return html`<div class="split">
      <div class="stack picture">
        <svg class="rows" width=${columns * CELL * 1.1} viewBox="0 0 ${columns * CELL} ${LINE_HEIGHT + room * ROW_HEIGHT}"
          role="img" aria-label=${label}>${splittingRows(rows, colors, frame.time, [columns, room])}</svg>
        ${guard([inspector], () => inspector)}
      </div>
      ${guard([picture], () => picture)}
    </div>`;
  };
  return {
    scene,
    status: sentences(say("grow.size", { prisoners: say("hand.size", { count: step + 1 }), count }), detail),
    controls: transport(ui, grow, { stepLabel: say("grow.add") }),
  };
}
