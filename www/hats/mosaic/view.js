import { html, nothing } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { sentences } from "../../figure/words.js";
import { answers, nextDeal } from "../answers.js";
import { colorName, colorNames } from "../colors.js";
import { tilePicture } from "../pictures/tiles.js";
import { cellsOf, strip } from "../rows.js";
import { signalChip } from "../signal/art.js";
import { streakInWords } from "../signal/streak.js";
import { yard } from "../yard.js";
import { DOUBLED, GUESSES, goals } from "./model.js";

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
    if (!isHalving) return { position, hat: "hidden", isYou: position === you };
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
    html`<p><span class="note">${say("mosaic.signal-word")}</span>${signalChip(say, row[0] ?? 0)}${strip(cellsOf(row, you).slice(1), colorNames(say, row.slice(1)))}</p>`;
  return html`<div class="last-rows">${finalists.map(row)}</div>`;
}

/**
 * @param {Mosaic} mosaic
 * @param {Words} say
 */
function narrateDoubling({ isGuessing, prisoners, most, left: count, guess }, say) {
  if (isGuessing) return say("mosaic.ask", { prisoners, count, most });
  if (guess === undefined || prisoners < most) return say("mosaic.size", { prisoners, count });
  return say(guess === count ? "mosaic.guessed.right" : "mosaic.guessed.wrong", { count, guess });
}

/**
 * @param {Mosaic} mosaic
 * @param {Words} say
 */
function narrateHalving({ isWhole, canAnswer, clues, left, truth, you, answer, streak }, say) {
  const name = (/** @type {number} */ column) => colorName(say, truth[column] ?? 0);
  if (answer === truth[you]) return sentences(say("mosaic.right", { color: name(you) }), streakInWords(say, streak));
  if (answer !== undefined) return say("mosaic.wrong", { color: name(you), signal: name(0) });
  if (isWhole && canAnswer) return say("mosaic.two", { signal: name(0) });
  const clue = clues.at(-1);
  if (clue === undefined) return say("mosaic.start", { count: left });
  const kind = clue === 0 ? "signal" : clue < you ? "heard" : "seen";
  const told = say(`mosaic.${kind}`, { number: clue + 1, color: name(clue) });
  return sentences(told, left > 1 ? say("mosaic.left", { count: left }) : say("mosaic.one"));
}

/**
 * @param {Mosaic} mosaic
 * @param {Ui} ui
 */
function doublingControls({ isWhole, isGuessing, prisoners, most, guess }, { say, send }) {
  if (!isWhole) {
    const options = { primary: true, off: prisoners === most, repeats: true };
    return buttons(button(say("mosaic.add"), () => send({ type: "add" }), { ...options, icon: "plus" }));
  }
  const takePlace = () => send({ type: "seek", step: DOUBLED + 1 });
  if (prisoners === most) return buttons(button(say("mosaic.take-place"), takePlace, { primary: true }));
  const option = (/** @type {number} */ count) =>
    button(say.number(count), () => send({ type: "guess", guess: count }), {
      pressed: count === guess,
      off: !isGuessing,
    });
  return buttons(GUESSES.map(option));
}

/**
 * @param {Mosaic} mosaic
 * @param {Ui} ui
 */
function halvingControls({ isWhole, canAnswer, unused: [position] }, { say, send }) {
  const words = answers(say, { colors: 2, off: !canAnswer }, (color) => send({ type: "answer", color }));
  if (isWhole) return words;
  const useClue = () => position !== undefined && send({ type: "clue", position });
  const options = { primary: true, off: position === undefined, repeats: true };
  return html`<div class="turn">${buttons(button(say("mosaic.clue"), useClue, options))}${words}</div>`;
}

/**
 * @param {Mosaic} mosaic
 * @param {Ui} ui
 */
export function view(mosaic, ui) {
  const { say, send } = ui;
  const { isWhole, isHalving, seed, left, streak } = mosaic;
  const { doubled, freed } = goals(mosaic);
  const isDone = isWhole || isHalving ? freed : doubled;
  const useClue = (/** @type {number} */ position) => send({ type: "clue", position });
  const line = { people: people(mosaic, say), deal: seed, touch: isHalving && !isWhole ? useClue : undefined };
  return {
    scene: html`<div class="stack">
      ${yard(say, { ...line, guardMood: isDone ? "dismayed" : "watching" })}
      <div class="layers">${picture(mosaic, say)}${isHalving && left <= 2 ? lastRows(mosaic, say) : nothing}</div>
    </div>`,
    controls: streak.needsMore
      ? nextDeal(say("card.again"), ui)
      : (isHalving ? halvingControls : doublingControls)(mosaic, ui),
    ...helped(ui, {
      status: (isHalving ? narrateHalving : narrateDoubling)(mosaic, say),
      nudge: say(isWhole ? "mosaic.nudge.two" : "mosaic.nudge"),
      isDone,
    }),
  };
}
