import { html, nothing } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { answers } from "../answers.js";
import { colorName, colorNames } from "../colors.js";
import { tilePicture } from "../pictures/tiles.js";
import { cellsOf, strip } from "../rows.js";
import { signalChip } from "../signal/art.js";
import { yard } from "../yard.js";
import { goals } from "./model.js";

/**
 * @typedef {import("./model.js").Mosaic} Mosaic
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 * @typedef {import("../../figure/types.js").Words} Words
 */

/**
 * @param {Mosaic} mosaic
 * @param {Words} say
 * @returns {import("../yard.js").Person[]}
 */
function people({ truth, you, clues, answer, isHalving }, say) {
  return truth.map((color, position) => {
    if (!isHalving) return { position, hat: "hidden" };
    if (position === you) {
      const outcome = answer !== undefined && { hat: color, word: answer, saved: answer === color };
      return { position, isYou: true, hat: "hidden", mood: "thinking", ...outcome };
    }
    const used = clues.includes(position) && { caption: "✓", note: say("mosaic.used") };
    return { position, ...(position < you ? { hat: "hidden", word: color } : { hat: color }), ...used };
  });
}

/**
 * @param {Mosaic} mosaic
 * @param {Words} say
 */
function picture({ tiles, clues, left, isHalving }, say) {
  return tilePicture(tiles, {
    name: (signal) => colorName(say, signal),
    label: say("mosaic.picture", { count: left }),
    tall: 96,
    clues: clues.length,
    grows: !isHalving,
  });
}

/**
 * @param {Mosaic} mosaic
 * @param {Words} say
 */
function lastRows({ finalists, you }, say) {
  const row = (/** @type {number[]} */ row) =>
    html`<p>${signalChip(say, row[0] ?? 0)}${strip(cellsOf(row, you).slice(1), colorNames(say, row.slice(1)))}</p>`;
  return html`<div class="last-rows">${finalists.map(row)}</div>`;
}

/**
 * @param {Mosaic} mosaic
 * @param {Words} say
 */
function narrate({ isHalving, prisoners, clues, left, truth, you, answer }, say) {
  if (!isHalving) return say("mosaic.size", { prisoners, count: left });
  if (answer !== undefined)
    return say(answer === truth[you] ? "mosaic.right" : "mosaic.wrong", { color: colorName(say, truth[you] ?? 0) });
  const clue = clues.at(-1);
  if (clue === undefined) return say("mosaic.start", { count: left });
  const kind = clue === 0 ? "signal" : clue < you ? "heard" : "seen";
  const told = say(`mosaic.${kind}`, { number: clue + 1, color: colorName(say, truth[clue] ?? 0) });
  return `${told} ${left > 1 ? say("mosaic.left", { count: left }) : say("mosaic.one")}`;
}

/**
 * @param {Mosaic} mosaic
 * @param {Ui} ui
 */
function controls({ isHalving, prisoners, most, unused: [position], left, answer }, { say, send }) {
  const add = () => send({ type: "add" });
  if (!isHalving)
    return buttons(
      button(say("mosaic.add"), add, { icon: "plus", primary: true, off: prisoners === most, repeats: true }),
    );
  const useClue = () => position !== undefined && send({ type: "clue", position });
  return html`<div class="turn">
    ${buttons(button(say("mosaic.clue"), useClue, { primary: true, off: position === undefined, repeats: true }))}
    ${answers(say, { colors: 2, off: left > 1 || answer !== undefined }, (color) => send({ type: "answer", color }))}
  </div>`;
}

/**
 * @param {Mosaic} mosaic
 * @param {Ui} ui
 */
export function view(mosaic, ui) {
  const { say, send } = ui;
  const { isHalving, seed, left, answer } = mosaic;
  const { doubled, freed } = goals(mosaic);
  const touch = isHalving ? (/** @type {number} */ position) => send({ type: "clue", position }) : undefined;
  const again = button(say("card.again"), () => send({ type: "deal" }, { focus: ".turn button" }), { primary: true });
  return {
    scene: html`<div class="stack">
      ${yard(say, { people: people(mosaic, say), deal: seed, touch, guardMood: doubled || freed ? "dismayed" : "watching" })}
      <div class="layers">${picture(mosaic, say)}${isHalving && left <= 2 ? lastRows(mosaic, say) : nothing}</div>
    </div>${answer !== undefined && !freed ? html`<div class="overlay">${again}</div>` : nothing}`,
    controls: controls(mosaic, ui),
    ...helped(ui, { status: narrate(mosaic, say), nudge: say("mosaic.nudge"), isDone: doubled || freed }),
  };
}
