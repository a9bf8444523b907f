import { html, nothing } from "lit-html";
import { button, labelled, select } from "../../figure/controls.js";
import { range } from "../../figure/motion.js";
import { sentences } from "../../figure/words.js";
import { asLetters } from "../colors.js";
import { sizeSettings } from "../settings.js";
import { histogram } from "./histogram.js";
import { PLANS } from "./model.js";

/**
 * @typedef {import("./model.js").Plan} Plan
 * @typedef {import("./model.js").Plans} Plans
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

const NO_GUESS = -1;

/**
 * @param {import("../../figure/types.js").Words} say
 * @param {Plans["tried"][number]} tried
 */
const judged = (say, { guess, score }) =>
  guess !== undefined && say(guess === score?.guaranteed ? "plans.right" : "plans.wrong", { guess });

/**
 * @param {Plans} plans
 * @param {Ui} ui
 */
function narrate({ tried, replay, lines, size, step }, { say, waiting }) {
  const latest = replay ?? tried.at(-1);
  if (!latest) return say("plans.start", { lines });
  if (!latest.score) return waiting(say("plans.scoring", { lines }));
  const { guaranteed: count, average } = latest.score;
  return sentences(
    say("plans.result", { lines, count, average, plan: say(`plan.${latest.plan}`) }),
    judged(say, latest),
    replay && step === size.prisoners && say("line.end", { count, prisoners: size.prisoners }),
  );
}

/**
 * @param {Plans} plans
 * @param {Ui} ui
 * @param {Plan} plan
 */
function question({ size, untested }, { say, send }, plan) {
  const options = labelled([NO_GUESS, ...range(size.prisoners + 1)], (guess) => (guess < 0 ? "?" : say.number(guess)));
  const chosen = untested.find((one) => one.plan === plan)?.guess ?? NO_GUESS;
  const choose = (/** @type {number} */ guess) => send({ type: "guess", plan, guess: guess < 0 ? undefined : guess });
  return plan === "derived" ? nothing : select(say("plans.guess"), chosen, options, choose);
}

/**
 * @param {Plans} plans
 * @param {Ui} ui
 * @param {Plan} plan
 */
function card(plans, ui, plan) {
  const { say, send } = ui;
  const tried = plans.tried.find((one) => one.plan === plan);
  const { score } = tried ?? {};
  const scored =
    score && html`<p><b class="score">${score.guaranteed}</b> ${say("plans.certain", { count: score.guaranteed })}</p>`;
  const replay = () => send({ type: "replay", plan }, { reveal: "[data-inner]" });
  const test = () => send({ type: "test", plan });
  const action = tried
    ? button(say("plans.replay"), replay, { pressed: tried === plans.replay, off: !score })
    : button(say(plan === "derived" ? "plans.reveal" : "plans.test"), test, { primary: plan !== "derived" });
  return html`<li class="card ${plan === "derived" ? "best" : ""}" aria-label=${say(`plan.${plan}`)}>
    <b>${say(`plan.${plan}`)}</b>
    ${score ? histogram(say, score) : html`<p class="note">${say(`plan.${plan}.how`)}</p>`}
    <div class="outcome">${tried ? scored : question(plans, ui, plan)}</div>${action}
  </li>`;
}

/**
 * A picture, so that its hats stay the worst ones.
 * @param {Plans} plans
 * @param {Ui} ui
 */
function worstLine({ replay, size, step, watching }, { say, set, inherited }) {
  if (!replay?.score) return nothing;
  const follow = (/** @type {Event} */ { target }) => {
    const { step, autoplay } = /** @type {Element & {step: number | null, autoplay: boolean}} */ (target);
    set({ step: step ?? 0, watching: autoplay });
  };
  const icon = watching ? "pause" : "play";
  const toggle = () => set({ watching: !watching, step: step === size.prisoners ? 0 : (step ?? 0) });
  return html`<p class="row">${button(say(icon), toggle, { icon, iconOnly: true })}
      ${say("plans.worst", { plan: say(`plan.${replay.plan}`) })}</p>
    <hat-line data-inner picture lang=${inherited.lang}
      colors=${size.colors} plan=${replay.plan} hats=${asLetters(replay.score.worst)} step=${step ?? nothing}
      ?autoplay=${watching} @change=${follow}></hat-line>`;
}

/**
 * @param {Plans} plans
 * @param {Ui} ui
 */
export function view(plans, ui) {
  const hasBest = ui.shows("solution") || plans.tried.some(({ plan }) => plan === "derived");
  const offered = PLANS.filter((plan) => plan !== "derived" || hasBest);
  return {
    scene: html`<ul class="plans">${offered.map((plan) => card(plans, ui, plan))}</ul>`,
    status: narrate(plans, ui),
    more: [html`<p class="note">${ui.say("plans.key")}</p>`, sizeSettings(ui, plans.size, ui.set)],
    below: worstLine(plans, ui),
  };
}
