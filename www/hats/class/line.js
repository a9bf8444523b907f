// What is projected during a round. No hat is shown until the guard lifts them.

import { html } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { range } from "../../figure/motion.js";
import { sentences } from "../../figure/words.js";
import { colorName } from "../colors.js";
import { guardOnWall } from "../prison.js";
import { smallHat, strip } from "../rows.js";
import { pupils } from "./pupils.js";
import { record } from "./record.js";

/**
 * @typedef {import("./model.js").Class} Class
 * @typedef {import("./view.js").Ui} Ui
 */

/**
 * @param {Class} room
 * @param {number} place
 * @returns {import("./pupils.js").Pupil}
 */
function pupilAt({ said, outcome }, place) {
  const hasSlipped = outcome?.slips?.some(([at]) => at === place);
  const mark = hasSlipped ? "broke" : place === said.length ? "lit" : undefined;
  return { seat: place + 1, word: said[place], hat: outcome?.hats[place], saved: outcome?.saved[place], mark };
}

/**
 * @param {Class} room
 * @param {Ui} ui
 */
function narrate(room, { say }) {
  const { prisoners, round, said, outcome, result, code } = room;
  if (said.length === 0)
    return sentences(say("class.begin", { round }), say("class.check", { code }), say("class.turn", { seat: 1 }));
  if (!outcome) return said.length < prisoners ? say("class.turn", { seat: said.length + 1 }) : say("class.all-spoken");
  const [first, ...later] = outcome.slips ?? [];
  const broken = (/** @type {[number, number]} */ [place, word]) =>
    say("class.broken", { seat: place + 1, word: colorName(say, word), said: colorName(say, said[place] ?? 0) });
  return sentences(
    say("line.end", { count: result?.freed ?? 0, prisoners }),
    first ? broken(first) : outcome.slips !== null && say("class.kept"),
    later.length > 0 &&
      say("class.broken.later", { count: later.length, seats: say.and(later.map(([place]) => `${place + 1}`)) }),
  );
}

/**
 * @param {Class} room
 * @param {Ui} ui
 */
export function inLine(room, ui) {
  const [{ prisoners, colors, round, said, outcome }, { say, send, takeBack }] = [room, ui];
  // With no word to take back, it is "New round" that was pressed by mistake.
  const undo = said.length > 0 ? () => send({ type: "undo" }) : room.isFresh ? takeBack : undefined;
  const isOver = said.length === prisoners;
  const word = (/** @type {number} */ color) =>
    button(html`${strip([smallHat(color)])}${colorName(say, color)}`, () => send({ type: "say", color }), {
      off: isOver,
    });
  const mood = outcome ? (outcome.saved.includes(false, 1) ? "gleeful" : "dismayed") : "watching";
  const everyone = range(prisoners).map((place) => pupilAt(room, place));
  return {
    scene: html`<div class="stack round">
      <p><svg viewBox="-45 -74 90 108" aria-hidden="true">${guardOnWall(mood)}</svg>${say("class.round", { round })}
        <code>${room.code}</code></p>
      ${pupils(say, everyone, { canSpeak: true })}</div>`,
    status: narrate(room, ui),
    controls: html`<div class="stack tapping"><div class="buttons answers">${range(colors).map(word)}</div>${buttons(
      button(say("class.undo"), () => undo?.(), { icon: "undo", off: !undo, repeats: true }),
      button(say("class.lift"), () => send({ type: "lift" }), { primary: true, off: !isOver || Boolean(outcome) }),
      button(say("class.next"), () => send({ type: "next" }), { off: said.length > 0 && !outcome }),
    )}</div>`,
    below: record(room, ui),
  };
}
