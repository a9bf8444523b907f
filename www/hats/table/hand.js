// <hat-table mode="hand">: the reader sets the signal of each row.

import { html } from "lit-html";
import { choices } from "../../figure/controls.js";
import { helpButton } from "../../figure/help.js";
import { sentences } from "../../figure/words.js";
import { colorName, colorNames } from "../colors.js";
import { linePicture } from "../pictures/lines.js";
import { rowInWords, tableRow } from "../rows.js";

/**
 * @param {import("../../figure/words.js").Words} say
 * @param {import("../../../build/hats/core.js").Clash} clash
 */
function wordClash(say, { position, rows: [one, other], indices }) {
  const rest = one.slice(1).filter((_, index) => index + 1 !== position);
  return say(rest.length > 0 ? "hand.clash" : "hand.clash.alone", {
    first: indices[0] + 1,
    second: indices[1] + 1,
    number: position + 1,
    signal: one[0] ?? 0,
    others: colorNames(say, rest),
    options: say.or([one, other].map((row) => colorName(say, row[position] ?? 0))),
  });
}

/**
 * @param {import("../../figure/words.js").Words} say
 * @param {import("./model.js").Hand} hand
 */
function narrate(say, { every, signals, table: { clashes, works } }) {
  if (every) {
    return sentences(
      say("hand.every", { possible: BigInt(every.possible), count: every.working }),
      every.working > every.examples.length && say("hand.every.some", { count: every.examples.length }),
    );
  }
  if (clashes[0]) return wordClash(say, clashes[0]);
  return works ? say("hand.works") : say("hand.start", { count: signals.filter((signal) => signal === null).length });
}

/**
 * @param {import("./model.js").Hand} hand
 * @param {import("./view.js").Ui} ui
 */
export function byHand(hand, ui) {
  const { say, send, set } = ui;
  const { offered, signals, all, every } = hand;
  const { hats } = hand.table;
  const picture = linePicture(
    { ...hand.table, signals },
    {
      name: String,
      isNumbered: true,
      touch: (row) => send({ type: "row", row }),
      describe: ({ index, hats, signal, isClashing }) => {
        const row =
          signal === undefined ? say("row.blank", { hats: colorNames(say, hats) }) : rowInWords(say, [signal, ...hats]);
        return say(isClashing ? "hand.row.clash" : "hand.row", { number: index + 1, row });
      },
    },
  );
  const workingTable = (/** @type {number[]} */ signals) =>
    html`<div class="card stack">${signals.map((signal, index) => tableRow(say, [signal, ...(hats[index] ?? [])]))}</div>`;
  const sizes = offered.map(([count, rows]) => /** @type {const} */ ([`${rows}`, say("hand.size", { count })]));
  return {
    top: choices(say("prisoners"), `${hats.length}`, sizes, (rows) => send({ type: "blank", rows: Number(rows) })),
    scene: html`<div class="stack"><p class="note">${say("table.columns")}</p>${picture}</div>`,
    status: narrate(say, hand),
    help: helpButton(ui, "solution", say("hand.all"), () => set({ all: !all }), { pressed: all }),
    below: every && html`<div class="row working">${every.examples.map(workingTable)}</div>`,
  };
}
