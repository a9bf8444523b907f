import { html, nothing } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { answers } from "../answers.js";
import { colorName } from "../colors.js";
import { ruleCard } from "../signal/art.js";
import { countedOff, peopleIn } from "../signal/line.js";
import { yard } from "../yard.js";
import { goals } from "./model.js";

/**
 * @typedef {import("./model.js").Listening} Listening
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 * @typedef {import("../../figure/types.js").Words} Words
 */

/**
 * @param {Listening} listening
 * @param {Words} say
 */
function narrate({ card, played, trials, tried, answer, word }, say) {
  const name = (color = 0) => colorName(say, color);
  const [own, first] = [tried.at(-1), name(played.said[0])];
  if (answer !== undefined) return say(answer === word ? "listen.right" : "listen.wrong", { own: name(word), first });
  const trial = own === undefined ? undefined : trials[own];
  if (!trial) return say("listen.start", { first, second: name(played.said[1]) });
  const values = { own: name(own), count: trial.count, color: name(card.counted), word: name(trial.word), first };
  return say(trial.agrees ? "listen.agrees" : "listen.disagrees", values);
}

/**
 * @param {Listening} listening
 * @param {Words} say
 */
function people(listening, say) {
  const { hats, you, card, tried, answer } = listening;
  if (answer !== undefined) return peopleIn(listening, answer === listening.word ? hats.length : you + 1);
  const [waiting, hat] = [peopleIn(listening, you), tried.at(-1)];
  if (hat === undefined) return waiting;
  const supposed = waiting.map((person) => (person.isYou ? { ...person, hat, note: say("listen.supposed") } : person));
  return countedOff(say, supposed, card.counted);
}

/**
 * @param {Listening} listening
 * @param {Ui} ui
 */
export function view(listening, ui) {
  const { say, send } = ui;
  const { card, seed, tried, answer, canAnswer } = listening;
  const { freed } = goals(listening);
  const tryOn = (/** @type {number} */ color) =>
    button(say("listen.try", { color: colorName(say, color) }), () => send({ type: "try", color }), {
      pressed: color === tried.at(-1),
      off: answer !== undefined,
    });
  const again = button(say("card.again"), () => send({ type: "deal" }, { focus: ".buttons button" }), {
    primary: true,
  });
  return {
    scene: html`<div class="stack">
      ${yard(say, { people: people(listening, say), deal: seed, guardMood: freed ? "dismayed" : "watching" })}
      ${ruleCard(say, card, freed)}
    </div>${answer !== undefined && !freed ? html`<div class="overlay">${again}</div>` : nothing}`,
    controls: html`<div class="choices-and-words">${buttons([0, 1].map(tryOn))}
      ${answers(say, { colors: 2, off: !canAnswer }, (color) => send({ type: "answer", color }))}</div>`,
    ...helped(ui, { status: narrate(listening, say), nudge: say("listen.nudge"), isDone: freed }),
  };
}
