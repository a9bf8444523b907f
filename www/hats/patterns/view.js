import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button, choices, labelled, selectNumber } from "../../figure/controls.js";
import { range } from "../../figure/motion.js";
import { sentences } from "../../figure/words.js";
import { colorName, colorNames } from "../colors.js";
import { signalBadge, smallHat, strip, tableRow } from "../rows.js";
import { sizeSettings } from "../settings.js";
import { OFFERED } from "./model.js";

/**
 * @typedef {import("./model.js").Patterns} Patterns
 * @typedef {import("../../figure/types.js").Words} Words
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

const WHOLE_ROWS_SHOWN = 6;

/**
 * @param {Words} say
 * @param {Patterns["summary"]} summary
 * @param {number | number[]} value
 */
function wordValue(say, summary, value) {
  if (typeof value === "number")
    return summary === "first" || summary === "commonest" ? colorName(say, value) : say.number(value);
  if (summary !== "counts") return colorNames(say, value) || say("row.empty");
  return value.map((count, color) => say("line.tally", { count, color: colorName(say, color) })).join(", ");
}

/**
 * @param {Words} say
 * @param {Patterns} patterns
 * @param {number} signal
 */
function group(say, { grouped, summary, discovery, size }, signal) {
  const { rows = 0, values = 0, shown = [] } = grouped?.groups[signal] ?? {};
  const isWholeRows = summary === "row" || (summary === "found" && !discovery);
  const entries = shown.slice(0, isWholeRows ? WHOLE_ROWS_SHOWN : undefined).map(([value, count, isShared]) => {
    const words = wordValue(say, summary, value);
    const isHats = typeof value !== "number" && summary !== "counts";
    const drawn = isHats ? strip(value.map(smallHat), words) : html`<b>${words}</b>`;
    if (isWholeRows) return html`<li class="plain">${drawn}</li>`;
    return html`<li class="${isShared ? "shared" : ""} ${isHats ? "hats" : ""}">
      ${drawn}<span class="note">${say(isShared ? "patterns.shared" : "rows", { count })}</span></li>`;
  });
  return html`<div class="card stack">
    <p class="row">${strip([signalBadge(signal, size.colors)])}<b>${say("patterns.signal", { signal })}</b>
      <span class="note">${say("rows", { count: rows })}</span></p>
    <ul class="stack values">${entries}</ul>
    ${values > entries.length ? html`<p class="note">${say("more", { count: values - entries.length })}</p>` : nothing}
  </div>`;
}

/**
 * @param {Patterns} patterns
 * @param {Ui} ui
 */
function composer({ recipe, points: bounds, divisors }, { say, send }) {
  const pointsFor = (/** @type {number} */ points, /** @type {number} */ color) =>
    selectNumber(say("patterns.points", { color: colorName(say, color) }), points, bounds, (points) =>
      send({ type: "points", color, points }),
    );
  return html`<div class="card stack"><p class="note">${say("patterns.recipe")}</p><div class="row fields">
    ${recipe.points.map(pointsFor)}
    ${selectNumber(say("patterns.divisor"), recipe.divisor, divisors, (divisor) => send({ type: "divisor", divisor }))}
  </div></div>`;
}

/**
 * @param {Patterns} patterns
 * @param {Ui} ui
 */
function narrate({ summary, grouped, discovery, recipe }, { say, waiting }) {
  if (!grouped || (summary === "found" && !discovery)) return waiting();
  if (grouped.collision) return say("patterns.fails", { value: wordValue(say, summary, grouped.collision[1]) });
  const points = say.and(
    recipe.points.map((count, color) => say("patterns.worth", { count, color: colorName(say, color) })),
  );
  return sentences(
    discovery
      ? say("patterns.found", { tried: discovery.tried, count: discovery.rival, points, divisor: recipe.divisor })
      : "",
    say("patterns.works", { count: grouped.values }),
    say(grouped.isSmallest ? "patterns.smallest" : "patterns.smaller"),
  );
}

/**
 * @param {Patterns} patterns
 * @param {Ui} ui
 */
export function view(patterns, ui) {
  const { say, set } = ui;
  const { size, summary, grouped } = patterns;
  const options = labelled(OFFERED, (name) => say(`summary.${name}`));
  const collision = grouped?.collision?.[0].map((row) => tableRow(say, row, size.colors));
  const groups = range(size.colors).map((signal) => group(say, patterns, signal));
  const find = button(say("patterns.find"), () => set({ summary: "found" }), { icon: "hint" });
  return {
    top: choices(say("patterns.pick"), summary, options, (summary) => set({ summary })),
    scene: html`<div class="stack sorted" tabindex="0" role="group" aria-label=${say("patterns.groups")}>
      ${collision && html`<div class="alert stack collision"><span class="note">${say("patterns.collision")}</span>${collision}</div>`}
      ${keyed(grouped, html`<div class="groups">${groups}</div>`)}
    </div>`,
    status: narrate(patterns, ui),
    help: ui.shows("solution") ? find : nothing,
    more: sizeSettings(ui, size, set),
    below: patterns.isRecipe ? composer(patterns, ui) : nothing,
  };
}
