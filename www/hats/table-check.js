// <hat-table mode="check">: one prisoner narrows the table down to a single row.

import { html, nothing, svg } from "lit";
import { button, selectNumber, transport } from "../figure/controls.js";
import { countHats, Tiles } from "../figure/core.js";
import { CELL, rowInWords, signalBadge, smallHat, strip } from "./rows.js";
import { colorName } from "./settings.js";
import { tilePicture } from "./tiles.js";

const cover = svg`<rect class="cover" x=${-CELL / 2} y=${-CELL / 2 - 2} width=${CELL} height=${CELL + 4} />`;

/**
 * @param {import("./table.js").HatTable} figure
 * @param {import("./settings.js").Size} size
 * @returns {() => import("../figure/figure.js").Drawing}
 */
export function theCheck(figure, size) {
  const { say, given, timeline } = figure;
  const { colors, prisoners } = size;
  const count = countHats(size, false);
  const tiles = figure.remember("tiles", size, () => new Tiles(size));
  // Strides that are an irrational part of the table wander all over it.
  const stride = Math.floor(count * 0.618) | 1;
  const row = given.whole("row", 0, count - 1) ?? stride % count;
  const you = given.whole("you", 0, prisoners - 1) ?? Math.min(3, prisoners - 1);
  const { clues, left } = figure.remember("narrowed", [size, row, you], () => tiles.narrow(row, you));
  const fitted = figure.remember("fitted", [size, row, you], () => tiles.fitted(row, you));
  const step = given.whole("step", 0, clues.length) ?? 0;
  timeline.follow(step, clues.length, ["check", size, row, you]);

  const truth = tiles.row(row);
  const [remaining = 0, examples = []] = left[step] ?? [];
  const isSettled = step === clues.length;
  const covered = (/** @type {number[]} */ row) =>
    row.map((entry, column) => (column === you && !isSettled ? undefined : entry));
  const cells = (/** @type {(number | undefined)[]} */ row) =>
    row.map((entry, column) => [
      column === you ? cover : nothing,
      column === 0 ? signalBadge(entry, colors) : smallHat(entry),
    ]);
  const known = truth.map((entry, column) => (clues.slice(0, step).includes(column) ? entry : undefined));
  const knownCells = cells(known).map((cell, column) =>
    known[column] === undefined && column !== you ? svg`<circle class="shadow" r="3" />` : cell,
  );

  const column = clues[step - 1];
  const values = { number: (column ?? you) + 1, signal: truth[0] ?? 0, color: colorName(say, truth[column ?? 0] ?? 0) };
  const sentences = [
    say(
      column === undefined
        ? "check.start"
        : column === 0
          ? "check.signal"
          : column < you
            ? "check.heard"
            : "check.seen",
      values,
    ),
    say("check.left", { count: remaining }),
    isSettled
      ? say(you === 0 ? "check.end.first" : "check.end", {
          signal: values.signal,
          color: colorName(say, truth[you] ?? 0),
        })
      : "",
  ];
  const choose = (/** @type {number} */ row) => figure.change({ row, step: null });
  const narrowed = {
    key: `${[row, you, step]}`,
    isLeft: (/** @type {number} */ tile) => (fitted[tile] ?? 0) >= step,
  };

  return () => ({
    scene: html`<div class="split">
      <div class="stack clues">
        <span class="note">${say("check.known", { number: you + 1 })}</span>${strip(truth.map((_, column) => svg`<text y="10" font-size="12">${column + 1}</text>`))}${strip(knownCells)}
        <span class="note">${say("check.left", { count: remaining })}</span>
        ${examples.map(covered).map((example) => strip(cells(example), rowInWords(say, example)))}
        ${remaining > examples.length ? html`<span class="note">${say("more", { count: remaining - examples.length })}</span>` : nothing}
      </div>
      ${tilePicture(say, { tiles, colors, marked: isSettled ? row : undefined, choose, narrowed })}
    </div>`,
    status: sentences.join(" ").trim(),
    controls: html`${transport(figure, timeline, { stepLabel: say("check.next") })}
      <div class="row">
        ${selectNumber(say("check.who"), you + 1, [1, prisoners], (number) => figure.change({ you: number - 1, step: null }))}
        ${button(say("line.deal"), () => choose((row + stride) % count), { icon: "restart" })}
      </div>`,
  });
}
