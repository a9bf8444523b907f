import { html, nothing } from "lit-html";
import { button, stepper } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { sentences } from "../../figure/words.js";
import { answers } from "../answers.js";
import { colorName } from "../colors.js";
import { ruleCard } from "../signal/art.js";
import { countedOff, peopleIn, reasoning } from "../signal/line.js";
import { yard } from "../yard.js";
import { goals, PLACES } from "./model.js";

/**
 * @typedef {import("./model.js").Morning} Morning
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

/**
 * @param {Morning} morning
 * @param {import("../../figure/types.js").Words} say
 */
function narrate(morning, say) {
  const { card, round, you, tally, count, miscounted, answer, isRight, played, freed, hats } = morning;
  const color = colorName(say, card.counted);
  if (answer === undefined) {
    if (miscounted && tally !== count) return say("morning.miscounted", { tally, color });
    return say(you === 0 ? "morning.first" : "morning.later", { round: round + 1, rounds: PLACES.length, color });
  }
  const outcome = !isRight ? "wrong" : played.saved[you] ? "right" : "unlucky";
  return sentences(reasoning(say, morning), say(`morning.${outcome}`, { freed, prisoners: hats.length }));
}

/**
 * @param {Morning} morning
 * @param {Ui} ui
 */
export function view(morning, ui) {
  const { say, send } = ui;
  const { card, seed, round, hats, tally, miscounted, answer, step, isRight } = morning;
  const [{ out }, isAnswered] = [goals(morning), answer !== undefined];
  const isLast = isRight && round === PLACES.length - 1;
  const line = peopleIn(morning, step);
  const people = miscounted && !isAnswered ? countedOff(say, line, card.counted) : line;
  const guardMood = step < hats.length ? "watching" : isRight ? "dismayed" : "gleeful";
  const deal = () => send({ type: "deal" }, { focus: ".stepper button:last-child" });
  const again = button(say(isRight ? "morning.on" : "card.again"), deal, { primary: true });
  const speak = (/** @type {number} */ color) => send({ type: "answer", color }, { focus: ".overlay button" });
  /** @type {[number, number]} */
  const bounds = isAnswered ? [tally, tally] : [0, hats.length - 1];
  return {
    scene: html`<div class="stack">
      ${yard(say, { people, deal: seed, guardMood, guardSays: out ? say("guard.dismayed") : undefined, isOpen: out })}
      ${ui.inherited.picture ? nothing : ruleCard(say, card, true)}
    </div>${isAnswered && !isLast ? html`<div class="overlay">${again}</div>` : nothing}`,
    controls: html`<div class="turn">
      ${stepper(say, say("morning.count"), tally, bounds, (tally) => send({ type: "tally", tally }))}
      ${answers(say, { colors: 2, off: isAnswered }, speak)}
    </div>`,
    ...helped(ui, {
      status: narrate(morning, say),
      nudge: say("morning.nudge"),
      isDone: isAnswered,
    }),
  };
}
