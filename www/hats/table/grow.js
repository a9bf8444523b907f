// <hat-table mode="grow">: the induction, one prisoner at a time.

import { html } from "lit-html";
import { buttons, slider, transport } from "../../figure/controls.js";
import { sentences } from "../../figure/words.js";
import { rowInWords } from "../rows.js";
import { splittingRows } from "./splitting.js";
import { tilesWithKey } from "./tiles.js";

/**
 * @typedef {import("./model.js").Grow} Grow
 * @typedef {import("./view.js").Ui} Ui
 */

/**
 * @param {Grow} grow
 * @param {Ui} ui
 */
function narrate({ size: { colors }, page: { count, first, rows }, step, row: chosen }, { say }) {
  const size = say("grow.size", { prisoners: say("hand.size", { count: step + 1 }), count });
  if (chosen !== undefined) {
    const [row = []] = rows[chosen - first] ?? [];
    return sentences(size, say("hand.row", { number: chosen + 1, row: rowInWords(say, row) }));
  }
  if (step === 0) return sentences(size, say("grow.start"));
  return sentences(size, say(colors === 2 ? "grow.split" : "grow.split.points", { colors }));
}

/**
 * Says which rows are in the picture, and goes to any other.
 * @param {Grow} grow
 * @param {Ui} ui
 */
function inspector({ page: { count, first, rows }, row: chosen = 0 }, { say, send }) {
  const listed = say("grow.listed", { first: first + 1, last: first + rows.length, count });
  const chooser = slider(say("grow.inspect"), chosen, count - 1, `${chosen + 1}`, (row) => send({ type: "row", row }));
  return html`<label class="row note"><span data-caption>${listed}</span>${chooser}</label>`;
}

/**
 * @param {Grow} grow
 * @param {Ui} ui
 */
export function byInduction(grow, ui) {
  const { say } = ui;
  const label = grow.page.rows.map(([row]) => rowInWords(say, row)).join("; ");
  const { play, step: add, scrub } = transport(ui, grow, { stepLabel: say("grow.add") });
  return {
    scene: html`<div class="split">${splittingRows(grow, label)}${tilesWithKey(ui, grow, grow.row)}</div>`,
    status: narrate(grow, ui),
    controls: buttons(add, play),
    more: [scrub, inspector(grow, ui)],
  };
}
