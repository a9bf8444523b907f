import { html } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { colorName, colorNames } from "../colors.js";
import { heapPicture } from "../pictures/heaps.js";
import { smallHat, strip } from "../rows.js";

/**
 * @typedef {import("./model.js").Heaps} Heaps
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

/**
 * @param {Heaps} heaps
 * @param {import("../../figure/types.js").Words} say
 */
function picture(heaps, say) {
  const { summary, recipe, sorted, totals } = heaps;
  const [one = "", other = ""] = sorted.pair.map(([signal = 0, ...hats]) =>
    say("heaps.row", { word: colorName(say, signal), hats: colorNames(say, hats) }),
  );
  const clashes = sorted.heaps.filter((heap) => heap.clashes).length;
  return heapPicture(sorted, {
    name: (signal) => colorName(say, signal),
    label: say("heaps.picture", { count: sorted.heaps.length, clashes, one, other }),
    summary,
    showsPair: true,
    cue: summary && [summary, recipe.points, recipe.divisor].join(),
    notes: totals?.map((total) => say("heaps.total", { total })),
  });
}

/**
 * @param {Heaps} heaps
 * @param {Ui} ui
 */
function controls({ offer, summary, recipe }, { say, send }) {
  if (summary !== "points") {
    const option = (/** @type {import("./model.js").Summary} */ one) =>
      button(say(`heaps.${one}`), () => send({ type: "try", summary: one }), { pressed: one === summary });
    return buttons(offer.map(option));
  }
  const worth = (/** @type {number} */ count, /** @type {number} */ color) =>
    button(
      html`${strip([smallHat(color)], colorName(say, color))}${say("heaps.worth", { count })}`,
      () => send({ type: "points", color }),
      { repeats: true },
    );
  const divide = button(say("heaps.divisor", { divisor: recipe.divisor }), () => send({ type: "divisor" }), {
    repeats: true,
  });
  return buttons(recipe.points.map(worth), divide);
}

/**
 * @param {Heaps} heaps
 * @param {import("../../figure/types.js").Words} say
 */
function narrate({ summary, rows, sorted, isFound, isUntouched }, say) {
  if (summary === "points" && isUntouched) return say("heaps.start.points", { rows });
  if (!summary) return say("heaps.start", { rows });
  if (!sorted.separates) return say("heaps.clash");
  return say(isFound ? "heaps.works" : "heaps.fewer", { rows, count: sorted.heaps.length });
}

/**
 * @param {Heaps} heaps
 * @param {Ui} ui
 */
export function view(heaps, ui) {
  const { say } = ui;
  const nudge = say(heaps.summary === "points" ? "heaps.nudge.points" : "heaps.nudge");
  return {
    scene: picture(heaps, say),
    controls: controls(heaps, ui),
    ...helped(ui, { status: narrate(heaps, say), nudge, isDone: heaps.isFound }),
  };
}
