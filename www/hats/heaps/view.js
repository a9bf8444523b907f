import { html } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { colorName } from "../colors.js";
import { smallHat, strip } from "../rows.js";
import { heapScene } from "./scene.js";

/**
 * @typedef {import("./model.js").Heaps} Heaps
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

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
    button(html`${strip([smallHat(color)], colorName(say, color))}${say("heaps.worth", { count })}`, () =>
      send({ type: "points", color }),
    );
  const divide = button(say("heaps.divisor", { divisor: recipe.divisor }), () => send({ type: "divisor" }));
  return buttons(recipe.points.map(worth), divide);
}

/**
 * @param {Heaps} heaps
 * @param {import("../../figure/types.js").Words} say
 */
function narrate({ summary, rows, sorted, isFound }, say) {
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
    scene: heapScene(heaps, say),
    controls: controls(heaps, ui),
    ...helped(ui, heaps, { status: narrate(heaps, say), nudge, isDone: heaps.isFound }),
  };
}
