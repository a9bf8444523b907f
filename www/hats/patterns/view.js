import { html, nothing } from "lit-html";
import { choices, labelled, selectNumber } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { sentences } from "../../figure/words.js";
import { colorName, colorNames, tallies } from "../colors.js";
import { heapPicture } from "../pictures/heaps.js";
import { rowInWords, signalKey } from "../rows.js";
import { sizeSettings } from "../settings.js";
import { OFFERED } from "./model.js";

/**
 * @typedef {import("./model.js").Patterns} Patterns
 * @typedef {import("../../figure/types.js").Words} Words
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

/** @type {import("../../../build/hats/core.js").Heaps} */
const UNSORTED = { heaps: [], separates: true, telling: 0, pair: [[], []] };

/**
 * @param {Words} say
 * @param {Patterns["summary"]} summary
 * @param {number | number[]} value
 */
function wordValue(say, summary, value) {
  if (typeof value === "number")
    return summary === "first" || summary === "commonest" ? colorName(say, value) : say.number(value);
  if (summary !== "counts") return colorNames(say, value) || say("row.empty");
  return tallies(say, value).join(", ");
}

/**
 * @param {Words} say
 * @param {Patterns["summary"]} summary
 * @param {import("../pictures/piles.js").Heap} heap
 */
function wordHeap(say, summary, { value, signals, rows, clashes }) {
  if (value === null) return say("more", { count: rows });
  const present = signals.flatMap((count, signal) => (count ? say("patterns.signal", { signal }) : []));
  const facts = [say("rows", { count: rows }), ...present, ...(clashes ? [say("patterns.shared")] : [])];
  return `${wordValue(say, summary, value)}: ${facts.join(", ")}.`;
}

/**
 * @param {Patterns} patterns
 * @param {Words} say
 */
function scene({ found, summary, recipe, size }, say) {
  const sorted = found?.sorted ?? UNSORTED;
  const pair = sorted.pair.map((row) => rowInWords(say, row)).join("; ");
  const collision = !sorted.separates && `${say("patterns.collision")} ${pair}.`;
  const picture = heapPicture(sorted, {
    label: sentences(say("patterns.groups"), collision, ...sorted.heaps.map((heap) => wordHeap(say, summary, heap))),
    name: String,
    count: say.number,
    summary: found && summary,
    showsPair: !sorted.separates,
    cue: [summary, recipe.points, recipe.divisor, size.prisoners, size.colors].join(),
  });
  return html`<div class="stack">${picture}${signalKey(say("patterns.key"), size.colors)}</div>`;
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
function narrate({ summary, found, discovery, recipe }, { say, waiting }) {
  if (!found) return waiting();
  if (!found.sorted.separates) return say("patterns.fails", { value: wordValue(say, summary, found.shared) });
  const points = say.and(
    recipe.points.map((count, color) => say("patterns.worth", { count, color: colorName(say, color) })),
  );
  return sentences(
    discovery
      ? say("patterns.found", { tried: discovery.tried, count: discovery.rival, points, divisor: recipe.divisor })
      : "",
    say("patterns.works", { count: found.values }),
    say(found.isSmallest ? "patterns.smallest" : "patterns.smaller"),
  );
}

/**
 * @param {Patterns} patterns
 * @param {Ui} ui
 */
export function view(patterns, ui) {
  const { say, set } = ui;
  const { size, summary } = patterns;
  const options = labelled(OFFERED, (name) => say(`summary.${name}`));
  return {
    top: choices(say("patterns.pick"), summary, options, (summary) => set({ summary })),
    scene: scene(patterns, say),
    ...helped(ui, { status: narrate(patterns, ui), isDone: summary === "found", label: say("patterns.find") }),
    more: sizeSettings(ui, size, set),
    below: patterns.isRecipe ? composer(patterns, ui) : nothing,
  };
}
