import { html, nothing } from "lit-html";
import { helped } from "../../figure/help.js";
import { sentences } from "../../figure/words.js";
import { answers, nextDeal } from "../answers.js";
import { colorName } from "../colors.js";
import { peopleIn } from "../people.js";
import { ruleCard } from "../signal/art.js";
import { countedByCard, countedOff } from "../signal/line.js";
import { yard } from "../yard.js";
import { goals } from "./model.js";

/**
 * @typedef {import("./model.js").Morning} Morning
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

/**
 * @param {Morning} morning
 * @param {import("../../figure/types.js").Words} say
 */
function narrate({ card, round, rounds, you, count, word, answer, isRight, played, freed, hats }, say) {
  const color = colorName(say, card.counted);
  if (answer === undefined) return say("morning.turn", { round: round + 1, rounds, number: you + 1, color });
  const outcome = !isRight ? "wrong" : played.saved[you] ? "right" : "unlucky";
  return sentences(
    say("morning.why", { count, color, word: colorName(say, word) }),
    say(`morning.${outcome}`, { freed, prisoners: hats.length }),
  );
}

/**
 * @param {Morning} morning
 * @param {Ui} ui
 */
export function view(morning, ui) {
  const { say, send } = ui;
  const { card, seed, hats, marks, answer, step, isRight, isWon } = morning;
  const [{ out }, isAnswered] = [goals(morning), answer !== undefined];
  const line = yard(say, {
    people: countedOff(say, peopleIn(morning, step), out ? [] : isAnswered ? countedByCard(morning) : marks),
    deal: seed,
    touch: (position) => send({ type: "mark", position }),
    guardMood: step < hats.length ? "watching" : isRight ? "dismayed" : "gleeful",
    guardSays: out && !ui.inherited.picture ? say("guard.dismayed") : undefined,
    isOpen: out,
  });
  const speak = (/** @type {number} */ color) => send({ type: "answer", color });
  return {
    scene: html`<div class="stack">${line}${ui.inherited.picture ? nothing : ruleCard(say, card, true)}</div>`,
    controls:
      isAnswered && !isWon
        ? nextDeal(say(isRight ? "morning.on" : "card.again"), ui)
        : answers(say, { colors: 2, off: isAnswered }, speak),
    ...helped(ui, { status: narrate(morning, say), nudge: say("morning.nudge"), isDone: isAnswered }),
  };
}
