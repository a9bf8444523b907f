// <hat-table mode="grow">: the induction, one prisoner at a time.

import { html, nothing, svg } from "lit";
import { slider, transport } from "../figure/controls.js";
import { countHats, Tiles } from "../figure/core.js";
import { mix, phase, pop, range } from "../figure/motion.js";
import { prisoner } from "./art.js";
import { CELL, rowInWords, signalBadge, smallHat } from "./rows.js";
import { tilePicture } from "./tiles.js";

const MOST_ROWS_LISTED = 9;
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
 * @param {import("./table.js").HatTable} figure
 * @param {import("./settings.js").Size} size
 * @returns {() => import("../figure/figure.js").Drawing}
 */
export function byInduction(figure, { colors, prisoners: most }) {
  const { say, given, timeline } = figure;
  const step = given.whole("step", 0, most - 1) ?? 0;
  const rowsAt = (/** @type {number} */ step) => countHats({ prisoners: step + 1, colors }, false);
  const chosen = given.whole("row", 0, rowsAt(step) - 1);
  timeline.follow(step, most - 1, ["grow", colors, most]);
  const tilesAt = (/** @type {number} */ step) =>
    figure.remember(`tiles ${step}`, colors, () => new Tiles({ prisoners: step + 1, colors }));
  const page = MOST_ROWS_LISTED - (MOST_ROWS_LISTED % colors);

  const sentences = [say("grow.size", { prisoners: say("hand.size", { count: step + 1 }), count: rowsAt(step) })];
  if (chosen !== undefined)
    sentences.push(say("hand.row", { number: chosen + 1, row: rowInWords(say, tilesAt(step).row(chosen)) }));
  else sentences.push(say(step === 0 ? "grow.start" : colors === 2 ? "grow.split" : "grow.split.points", { colors }));

  const scene = () => {
    const frame = timeline.frame;
    const [tiles, count] = [tilesAt(frame.step), rowsAt(frame.step)];
    const marked = frame.step === step ? chosen : undefined;
    const first = Math.floor((marked ?? 0) / page) * page;
    const rows = range(Math.min(page, count - first)).map((index) => ({
      row: tiles.row(first + index),
      parentSignal: tilesAt(Math.max(0, frame.step - 1)).row(Math.floor((first + index) / colors))[0] ?? 0,
      isChosen: first + index === marked,
    }));
    const columns = Math.max(10, frame.step + 1);
    const choose = (/** @type {number} */ row) => frame.step === step && figure.change({ row });
    const listed = say("grow.listed", { first: first + 1, last: first + rows.length, count });
    return html`<div class="split">
        <div class="stack picture">
          <svg class="rows" width=${columns * CELL * 1.1} viewBox="0 0 ${columns * CELL} ${LINE_HEIGHT + page * ROW_HEIGHT}" role="img"
            aria-label=${rows.map(({ row }) => rowInWords(say, row)).join("; ")}>${splittingRows(rows, colors, frame.time, [columns, page])}</svg>
          <label class="row note ${count > 1 ? "" : "idle"}">${listed}${slider(say("grow.inspect"), marked ?? 0, count - 1, `${(marked ?? 0) + 1}`, choose)}</label>
        </div>
        ${tilePicture(say, { tiles, colors, marked, choose })}
      </div>`;
  };
  return () => ({
    scene,
    status: sentences.join(" "),
    controls: transport(figure, timeline, { stepLabel: say("grow.add") }),
  });
}
