// <hat-table mode="hand">: the reader sets the signal of each row.

import { html, nothing } from "lit-html";
import { button, choices } from "../../figure/controls.js";
import { sentences } from "../../figure/words.js";
import { colorName, colorNames } from "../colors.js";
import { rowInWords, signalBadge, smallHat, strip, tableRow } from "../rows.js";

/**
 * @param {import("../../figure/words.js").Words} say
 * @param {import("../../../build/all/core.js").Clash} clash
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
export function byHand(hand, { say, send, set, shows }) {
  const { size, offered, signals, all, every } = hand;
  const { hats, clashes, works } = hand.table;
  const row = (/** @type {number[]} */ ahead, /** @type {number} */ index) => {
    const signal = signals[index] ?? undefined;
    const isClashing = clashes.some(({ indices }) => indices.includes(index));
    const words =
      signal === undefined ? say("row.blank", { hats: colorNames(say, ahead) }) : rowInWords(say, [signal, ...ahead]);
    return html`<li><button type="button" class=${isClashing ? "clash" : works ? "works" : ""}
      @click=${() => send({ type: "row", row: index })}>
      <span class="unseen">${say(isClashing ? "hand.row.clash" : "hand.row", { number: index + 1, row: words })}</span>
      <span class="note" aria-hidden="true">${index + 1}</span>
      ${strip([signalBadge(signal, size.colors), ...ahead.map(smallHat)])}
      ${isClashing ? html`<b aria-hidden="true">!</b>` : nothing}
    </button></li>`;
  };
  const workingTable = (/** @type {number[]} */ signals) =>
    html`<div class="card stack">${signals.map((signal, index) => tableRow(say, [signal, ...(hats[index] ?? [])], size.colors))}</div>`;
  const sizes = offered.map(([count, rows]) => /** @type {const} */ ([`${rows}`, say("hand.size", { count })]));
  return {
    top: choices(say("prisoners"), `${hats.length}`, sizes, (rows) => send({ type: "blank", rows: Number(rows) })),
    scene: html`<div class="stack"><p class="note">${say("table.columns")}</p>
      <ol class="hand ${hats.length > 4 ? "" : "few"}">${hats.map(row)}</ol></div>`,
    status: narrate(say, hand),
    help: shows("solution") ? button(say("hand.all"), () => set({ all: !all }), { pressed: all }) : nothing,
    below: every && html`<div class="row working">${every.examples.map(workingTable)}</div>`,
  };
}
