import { html, nothing, svg } from "lit-html";
import { exerciseView } from "../../code/exercise-view.js";
import { button } from "../../figure/controls.js";
import { clamp, range } from "../../figure/motion.js";
import { sentences } from "../../figure/words.js";
import { prisoner } from "../art.js";
import { colorNames } from "../colors.js";
import { peopleIn } from "../people.js";
import { drawnPile, pilesOf } from "../pictures/piles.js";
import { tableRow } from "../rows.js";
import { yard } from "../yard.js";
import { NAMES } from "./colors.js";
import { wantsNames } from "./model.js";

/**
 * @typedef {import("./model.js").HatCode} HatCode
 * @typedef {import("./judge.js").Found} Found
 * @typedef {import("../../figure/types.js").Words} Words
 */

const [MOST_HEAPS, MOST_ROWS] = [10, 4];

/**
 * Until there is a result, they wait for their hats.
 * @param {HatCode} figure
 * @param {Words} say
 */
function worstLine({ size, step, runs, found: { plan } }, say) {
  const bareheaded = range(size.prisoners).map((position) => ({ position, hat: /** @type {const} */ ("none") }));
  const people = plan ? peopleIn({ hats: plan.score.worst, played: plan.played }, step) : bareheaded;
  const guardMood = !plan ? "watching" : plan.score.guaranteed === plan.best ? "dismayed" : "gleeful";
  return yard(say, { people, deal: runs, guardMood });
}

/**
 * Some heaps, among them the one that the pair of rows is from.
 * @param {Found["summary"]} summary
 */
function someHeaps({ heaps, labels, telling }) {
  const first = clamp(telling - MOST_HEAPS / 2, 0, Math.max(0, heaps.length - MOST_HEAPS));
  const piles = pilesOf(heaps.slice(first, first + MOST_HEAPS), { width: 300, floor: 60, tallest: 56 });
  const labelled = piles.map((pile, place) => {
    const [label = "", fits] = [labels[first + place], Math.floor(pile.width / 9)];
    const text = label.length > fits ? `${label.slice(0, fits - 1)}…` : label;
    return svg`${drawnPile(pile)}
      <text class=${pile.heap.clashes ? "clashing" : ""} x=${pile.middle} y="76" font-size="14" font-weight="700">${text}</text>`;
  });
  return html`<svg class="piles" viewBox="0 0 300 80" aria-hidden="true">${labelled}</svg>`;
}

/**
 * @param {HatCode} figure
 * @param {Words} say
 */
function picture(figure, say) {
  const { table, summary } = figure.found;
  const rows = summary?.pair ?? table?.clash?.rows ?? table?.rows.slice(0, MOST_ROWS);
  if (!rows) return worstLine(figure, say);
  const mood = table?.valid || summary?.separates ? "freed" : "puzzled";
  return html`<div class="findings"><svg viewBox="0 20 64 108" aria-hidden="true">${prisoner("you", "none", mood)}</svg>
    <div>${rows.map((row) => tableRow(say, row))}${summary && someHeaps(summary)}</div></div>`;
}

/**
 * @param {HatCode} figure
 * @param {import("../../figure/types.js").Ui} ui
 */
function narrate({ size, found: { plan, table, summary } }, { say, shows }) {
  const rows = size.rows.length;
  if (plan) {
    const { guaranteed: count, lines } = plan.score;
    const best = shows("verdict") && say(count === plan.best ? "hat-code.best" : "hat-code.could", { best: plan.best });
    return sentences(say("hat-code.saves", { count, lines }), best);
  }
  if (table?.clash)
    return say(table.clash.position ? "hat-code.clash" : "hat-code.twice", { number: table.clash.position + 1 });
  if (table)
    return table.missing
      ? say("hat-code.missing", { hats: colorNames(say, table.missing) })
      : say("hat-code.works", { rows });
  if (summary?.separates) {
    const [heaps, { colors }] = [summary.heaps.length, size];
    return sentences(say("hat-code.separates", { rows, heaps }), heaps > colors && say("hat-code.fewer", { colors }));
  }
  return summary && say("hat-code.mixes", { value: summary.labels[summary.telling] ?? "" });
}

/**
 * @param {HatCode} figure
 * @param {Words} say
 */
function legend({ task, size }, say) {
  if (size.named && task !== "table") return say("hat-code.start.named", { name: task });
  return say(`hat-code.start.${/** @type {"plan" | "table" | "summary"} */ (task)}`);
}

/**
 * @param {HatCode} figure
 * @param {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, Parameters<typeof import("./model.js").update>[1]>} ui
 */
export function view(figure, ui) {
  const { task, exercise, size } = figure;
  const { say, send } = ui;
  const countsNames = size.named && (exercise === "parity" || exercise === "summary");
  const colors = say.or(NAMES.slice(0, size.colors).map((name, number) => `${number} ("${name}")`));
  const drawing = exerciseView(figure, ui, {
    picture: picture(figure, say),
    legend: legend(figure, say),
    verdict: narrate(figure, ui),
    nudge: say(`hat-code.nudge.${countsNames ? "named" : exercise}`),
    values: { colors, name: task, highest: size.colors - 1, length: size.prisoners, most: size.mostRows },
  });
  const offer = html`<p class="row">${say("hat-code.numbers")}${button(say("hat-code.name-them"), () => send({ type: "name-them" }))}</p>`;
  return { ...drawing, below: [wantsNames(figure) ? offer : nothing, drawing.below] };
}
