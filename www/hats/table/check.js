// <hat-table mode="check">: one prisoner narrows the table down to a single row.

import { html, nothing, svg } from "lit-html";
import { button, buttons, selectNumber, transport } from "../../figure/controls.js";
import { sentences } from "../../figure/words.js";
import { colorName } from "../colors.js";
import { cellsOf, rowInWords, strip } from "../rows.js";
import { tilesWithKey } from "./tiles.js";

/**
 * @param {import("../../figure/words.js").Words} say
 * @param {import("./model.js").Check} check
 */
function narrate(say, { truth, clues, left, you, step, last }) {
  const [column, [signal = 0]] = [clues[step - 1], truth];
  const values = { number: (column ?? you) + 1, signal, color: colorName(say, truth[column ?? 0] ?? 0) };
  const clue = column === undefined ? "start" : column === 0 ? "signal" : column < you ? "heard" : "seen";
  return sentences(
    say(`check.${clue}`, values),
    say("check.left", { count: left[step]?.[0] ?? 0 }),
    step === last &&
      say(you === 0 ? "check.end.first" : "check.end", { signal, color: colorName(say, truth[you] ?? 0) }),
  );
}

/**
 * What the prisoner has used so far, and the first few rows that fit it.
 * @param {import("../../figure/words.js").Words} say
 * @param {import("./model.js").Check} check
 */
function clueList(say, { truth, clues, left, you, step, last }) {
  const [remaining = 0, examples = []] = left[step] ?? [];
  const covered = (/** @type {number[]} */ row) =>
    row.map((entry, column) => (column === you && step < last ? undefined : entry));
  const known = truth.map((entry, column) => (clues.slice(0, step).includes(column) ? entry : undefined));
  const knownCells = cellsOf(known, you).map((cell, column) =>
    known[column] === undefined && column !== you ? svg`<circle class="shadow" r="3" />` : cell,
  );
  return html`<div class="stack clues">
    <span class="note">${say("check.known", { number: you + 1 })}</span>
    ${strip(truth.map((_, column) => svg`<text y="10" font-size="12">${column + 1}</text>`))}${strip(knownCells)}
    <span class="note">${say("check.left", { count: remaining })}</span>
    ${examples.map(covered).map((example) => strip(cellsOf(example, you), rowInWords(say, example)))}
    ${remaining > examples.length ? html`<span class="note">${say("more", { count: remaining - examples.length })}</span>` : nothing}
  </div>`;
}

/**
 * @param {import("./model.js").Check} check
 * @param {import("./view.js").Ui} ui
 */
export function theCheck(check, ui) {
  const { say, send } = ui;
  const { size, row, you, step, last } = check;
  const { play, step: next, scrub } = transport(ui, check, { stepLabel: say("check.next") });
  return {
    scene: html`<div class="split">${clueList(say, check)}${tilesWithKey(ui, check, step === last ? row : undefined)}</div>`,
    status: narrate(say, check),
    controls: buttons(
      next,
      button(say("line.deal"), () => send({ type: "row", row: check.nextRow }), { icon: "restart" }),
    ),
    more: html`<div class="row fields">${play}
      ${selectNumber(say("check.who"), you + 1, [1, size.prisoners], (number) => send({ type: "you", you: number - 1 }))}
    </div>${scrub}`,
  };
}
