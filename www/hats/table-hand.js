// <hat-table mode="hand">: the reader sets the signal of each row.

import { html, nothing } from "lit";
import { badInput } from "../figure/attributes.js";
import { button, choices } from "../figure/controls.js";
import { countHats, hatLimits, judgeTable, tryEveryTable } from "../figure/core.js";
import { range } from "../figure/motion.js";
import { rowInWords, signalBadge, smallHat, strip, tableRow } from "./rows.js";
import { colorName, colorNames } from "./settings.js";

/**
 * @param {import("../words/words.js").Words} say
 * @param {import("../figure/core.js").Clash} clash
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
 * @param {import("./table.js").HatTable} figure
 * @param {import("./settings.js").Size} size
 * @returns {() => import("../figure/figure.js").Drawing}
 */
export function byHand(figure, { colors, prisoners: asked }) {
  const { say, given } = figure;
  const sizes = range(hatLimits({ colors }).hand - 1).map((index) => index + 2);
  const rowsFor = (/** @type {number} */ prisoners) => countHats({ prisoners, colors }, false);
  const blank = (/** @type {number} */ prisoners) => "-".repeat(rowsFor(prisoners));
  const text =
    given.text("signals")?.replace(/[\s,]/g, "") ??
    blank(sizes.includes(asked) ? asked : Math.min(3, sizes.length + 1));
  const prisoners = sizes.find((prisoners) => rowsFor(prisoners) === text.length);
  if (!prisoners || !new RegExp(`^[-0-${colors - 1}]+$`).test(text)) {
    throw badInput("signals", "signals", { lengths: say.or(sizes.map((size) => `${rowsFor(size)}`)), max: colors - 1 });
  }
  const signals = [...text].map((signal) => (signal === "-" ? null : Number(signal)));
  const { hats, clashes, works } = judgeTable({ prisoners, colors, signals });
  const showsAll = figure.hasAttribute("all");
  if (!showsAll) figure.work.cancel("every");
  const every = showsAll
    ? figure.work.result("every", [prisoners, colors], (run) => run(tryEveryTable({ prisoners, colors })))
    : undefined;

  const row = (/** @type {number[]} */ ahead, /** @type {number} */ index) => {
    const signal = signals[index] ?? undefined;
    const isClashing = clashes.some(({ indices }) => indices.includes(index));
    const next = signal === undefined ? "0" : signal + 1 < colors ? `${signal + 1}` : "-";
    const words =
      signal === undefined ? say("row.blank", { hats: colorNames(say, ahead) }) : rowInWords(say, [signal, ...ahead]);
    return html`<li><button type="button" class=${isClashing ? "clash" : works ? "works" : ""}
      @click=${() => figure.change({ signals: [...text].with(index, next).join(""), all: false })}>
      <span class="unseen">${say(isClashing ? "hand.row.clash" : "hand.row", { number: index + 1, row: words })}</span>
      <span class="note" aria-hidden="true">${index + 1}</span>${strip([signalBadge(signal, colors), ...ahead.map(smallHat)])}${isClashing ? html`<b aria-hidden="true">!</b>` : nothing}
    </button></li>`;
  };
  const workingTable = (/** @type {number[]} */ signals) =>
    html`<div class="card stack">${signals.map((signal, index) => tableRow(say, [signal, ...(hats[index] ?? [])], colors))}</div>`;

  const narrate = () => {
    if (every) {
      const count = say("hand.every", { possible: BigInt(every.possible), count: every.working });
      return every.working > every.examples.length
        ? `${count} ${say("hand.every.some", { count: every.examples.length })}`
        : count;
    }
    if (clashes[0]) return wordClash(say, clashes[0]);
    return works ? say("hand.works") : say("hand.start", { count: signals.filter((signal) => signal === null).length });
  };
  const options = sizes.map((count) => /** @type {const} */ ([`${count}`, say("hand.size", { count })]));
  return () => ({
    top: choices(say("prisoners"), `${prisoners}`, options, (count) =>
      figure.change({ signals: blank(Number(count)), all: false }),
    ),
    scene: html`<div class="stack"><p class="note">${say("table.columns")}</p><ol class="hand ${hats.length > 4 ? "" : "few"}">${hats.map(row)}</ol>
      ${every && html`<div class="row working">${every.examples.map(workingTable)}</div>`}</div>`,
    status: narrate(),
    controls: figure.shows("solution")
      ? html`<div class="row">${button(say("hand.all"), () => figure.change({ all: !showsAll }), { pressed: showsAll })}</div>`
      : nothing,
  });
}
