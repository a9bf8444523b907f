import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { button, buttons, slider } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { sentences } from "../../figure/words.js";
import { portrait, sketchOrFlower } from "../art.js";
import { recipe } from "../recipe/recipe.js";
import { searchedTree } from "../tree-picture/recorded.js";
import { goals } from "./model.js";

/**
 * @typedef {NonNullable<import("./model.js").Deeper>} Deeper
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

/**
 * @param {Deeper} deeper
 * @param {Ui} ui
 */
function narrate({ wins, won, step, round, limit, claim = 0, verdict, isRunning }, { say }) {
  const [swings, count] = [wins[limit - 1], round.last - round.first + 1];
  if (isRunning) return say("search.running", { limit, count });
  const judged = verdict !== "unclaimed" && say(`deeper.${verdict}`, { claim, fewer: claim - 1 });
  if (verdict === "too-many" || step === undefined)
    return judged || say(won ? "deeper.won" : "deeper.ready", { limit, won: won ?? 0 });
  return sentences(swings ? say("deeper.found", { limit, swings }) : say("deeper.nothing", { limit, count }), judged);
}

/**
 * @param {Deeper} deeper
 * @param {Ui} ui
 */
function scene({ trace, wins, round, limit, isRunning, step = round.first }, { say, width }) {
  const isWon = step === round.last && Boolean(wins[limit - 1]);
  const room = { width, height: width < 500 ? 190 : 230, depths: Math.max(3, limit + 1) };
  const line = isWon ? "dead" : !isRunning ? undefined : trace.depths[step] === limit ? "limit" : "swing";
  const parts = trace.parts[trace.monsters[isRunning || isWon ? step : 0] ?? 0] ?? {};
  const header = html`<div class="beside">
    ${guard([parts], () => portrait(sketchOrFlower(parts)))}
    ${recipe(say, ["dead", "limit", "swing"], line)}</div>`;
  const picture = {
    round,
    label: say("search.picture", { count: step - round.first + 1 }),
    limit: { depth: limit, label: say("search.limit", { depth: limit }) },
    isResting: !isRunning && !isWon,
  };
  return (/** @type {import("../../figure/types.js").Frame} */ frame) =>
    html`${guard([header], () => header)}${searchedTree(trace, room, { ...picture, ...frame })}`;
}

/**
 * @param {Deeper} deeper
 * @param {Ui} ui
 */
function controls({ wins, limit, best, claim, isRunning }, { say, send }) {
  const turn = (/** @type {number} */ index) => send({ type: "limit", limit: index + 1 }, { run: "limit" });
  const claimed = best ? say("deeper.claim", { count: best }) : say("deeper.no-claim");
  return [
    html`<div class="row limit-row"><span aria-hidden="true">${say("deeper.limit")}</span>
      ${slider(say("deeper.limit"), limit - 1, wins.length - 1, say.number(limit), turn)}<b aria-hidden="true">${limit}</b></div>`,
    buttons(
      button(say("deeper.search"), () => send({ type: "search" }), { icon: "play", primary: true, off: isRunning }),
      button(claimed, () => send({ type: "claim" }), { off: isRunning || !best || best === claim }),
    ),
  ];
}

/**
 * @param {import("./model.js").Deeper} deeper
 * @param {Ui} ui
 */
export function view(deeper, ui) {
  if (!deeper) return { scene: nothing, status: ui.waiting() };
  return {
    scene: scene(deeper, ui),
    controls: controls(deeper, ui),
    ...helped(ui, { status: narrate(deeper, ui), nudge: ui.say("deeper.nudge"), isDone: goals(deeper).found }),
  };
}
