import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { stepper } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { portrait, sketchOrFlower } from "../art.js";
import { recipe } from "../recipe/recipe.js";
import { searchedTree } from "../tree-picture/recorded.js";

/**
 * @typedef {import("./model.js").Deeper} Deeper
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

/**
 * @param {Deeper} deeper
 * @param {Ui} ui
 */
function narrate({ trace, step, round, limit, isFound }, { say, waiting }) {
  const values = { limit, count: round.last - round.first + 1 };
  if (!trace) return waiting();
  return say(isFound ? "deeper.found" : step < round.last ? "search.running" : "deeper.nothing", values);
}

/**
 * @param {Deeper} deeper
 * @param {Ui} ui
 */
function scene({ trace, step, round, limit, isFound }, { say, width, isPlaying }) {
  if (!trace) return nothing;
  const room = { width, height: width < 500 ? 230 : 290, depths: Math.max(3, limit + 1) };
  const isResting = step === round.last && !isFound;
  const line = isFound ? "dead" : !isPlaying ? undefined : trace.depths[step] === limit ? "limit" : "swing";
  const parts = trace.parts[trace.monsters[isPlaying || isFound ? step : 0] ?? 0] ?? {};
  const header = html`<div class="beside">
    ${guard([parts], () => portrait(sketchOrFlower(parts)))}
    ${recipe(say, ["dead", "limit", "swing"], line)}</div>`;
  const picture = {
    round,
    label: say("search.picture", { count: step - round.first + 1 }),
    limit: { depth: limit, label: say("search.limit", { depth: limit }) },
    isResting,
  };
  return (/** @type {import("../../figure/types.js").Frame} */ frame) =>
    html`${guard([header], () => header)}${searchedTree(trace, room, { ...picture, ...frame })}`;
}

/**
 * @param {Deeper} deeper
 * @param {Ui} ui
 */
export function view(deeper, ui) {
  const { say, send } = ui;
  const { stops, limit, isFound } = deeper;
  const turn = (/** @type {number} */ limit) => send({ type: "limit", limit });
  return {
    scene: scene(deeper, ui),
    controls: stepper(say, say("deeper.limit"), limit, [1, stops.length], turn),
    ...helped(ui, { status: narrate(deeper, ui), isDone: isFound }),
  };
}
