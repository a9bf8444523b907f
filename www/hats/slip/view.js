import { html } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { sentences } from "../../figure/words.js";
import { peopleIn } from "../people.js";
import { ruleCard } from "../signal/art.js";
import { yard } from "../yard.js";
import { GUESSES } from "./model.js";

/**
 * @param {import("./model.js").Slip} line
 * @param {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} ui
 */
export function view(line, { say, send }) {
  const { card, hats, freed, isCancelled, seed, slip, guess, step, last } = line;
  const people = peopleIn(line, step).map((person, position) => ({
    ...person,
    ...(position === slip && { light: /** @type {const} */ ("lit"), caption: "✗", note: say("slip.note") }),
  }));
  const touch = (/** @type {number} */ position) => send({ type: "slip", position });
  const moment =
    slip === undefined ? (guess ? "start" : "ask") : step < last ? "playing" : isCancelled ? "over" : "last";
  const option = (/** @type {(typeof GUESSES)[number]} */ one) =>
    button(say(`slip.guess.${one}`), () => send({ type: "guess", guess: one }), { pressed: one === guess });
  return {
    scene: html`<div class="stack">${yard(say, { people, deal: seed, touch })}${ruleCard(say, card, true)}</div>`,
    status: sentences(
      say(`slip.${moment}`, { number: (slip ?? 0) + 1, freed, prisoners: hats.length }),
      moment === "over" && guess && say(`slip.guessed.${guess}`),
    ),
    controls: buttons(GUESSES.map(option)),
  };
}
