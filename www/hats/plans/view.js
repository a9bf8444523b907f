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
 * @param {Ui} ui
 * @param {Plan} plan
 */
const test = (ui, plan) => () => ui.send({ type: "test", plan }, { focus: `[data-plan=${plan}] button` });

/**
 * @param {Plans} plans
 * @param {Ui} ui
 */
function narrate({ tried, lines }, { say, waiting }) {
  const latest = tried.at(-1);
  if (!latest) return say("plans.start", { lines });
  if (!latest.score) return waiting(say("plans.scoring", { lines }));
  const { guaranteed: count, average } = latest.score;
  return sentences(
    say("plans.result", { lines, count, average, plan: say(`plan.${latest.plan}`) }),
    judged(say, latest),
  );
}

/**
 * @param {Plans} plans
 * @param {Ui} ui
 * @param {Plan} plan
 */
function question({ size, untested }, ui, plan) {
  const { say } = ui;
  const options = labelled([NO_GUESS, ...range(size.prisoners + 1)], (guess) => (guess < 0 ? "?" : say.number(guess)));
  const chosen = untested.find((one) => one.plan === plan)?.guess ?? NO_GUESS;
  const choose = (/** @type {number} */ guess) =>
    ui.send({ type: "guess", plan, guess: guess < 0 ? undefined : guess });
  return html`<div class="row fields" role="group" aria-label=${say(`plan.${plan}`)}>
    ${select(say("plans.guess"), chosen, options, choose)}${button(say("plans.test"), test(ui, plan), { primary: true })}
  </div>`;
}

/**
 * @param {Plans} plans
 * @param {Ui} ui
 * @param {Plans["tried"][number]} tried
 */
function result({ replay }, { say, send }, tried) {
  const { plan, score } = tried;
  const verdict = judged(say, tried);
  const scored =
    score &&
    html`<p><b class="score">${score.guaranteed}</b> ${say("plans.certain", { count: score.guaranteed })}<br>
      <span class="note">${say("plans.average", { average: score.average })}</span></p>
      ${verdict ? html`<p>${verdict}</p>` : nothing}${histogram(say, score)}`;
  const toggle = () => send({ type: "replay", plan }, { reveal: "[data-inner]" });
  return [scored, button(say("plans.replay"), toggle, { pressed: tried === replay, off: !score })];
}

/**
 * @param {Plans} plans
 * @param {Ui} ui
 */
function worstLine({ replay, size, step, watching }, { set, inherited }) {
  if (!replay?.score) return nothing;
  const follow = (/** @type {Event} */ { target }) => {
    const { step, autoplay } = /** @type {Element & {step: number | null, autoplay: boolean}} */ (target);
    set({ step: step ?? 0, watching: autoplay });
  };
  return html`<div class="card"><hat-line data-inner hide="share settings hints"
    lang=${inherited.lang} theme=${inherited.theme ?? nothing}
    colors=${size.colors} plan=${replay.plan} hats=${asLetters(replay.score.worst)} step=${step ?? nothing}
    ?autoplay=${watching} @change=${follow}></hat-line></div>`;
}

/**
 * @param {Plans} plans
 * @param {Ui} ui
 */
export function view(plans, ui) {
  const { say } = ui;
  const hasBest = plans.tried.some(({ plan }) => plan === "derived");
  const card = (/** @type {Plan} */ plan) => {
    const tried = plans.tried.find((one) => one.plan === plan);
    return html`<li class="card ${plan === "derived" ? "best" : ""}" data-plan=${plan}>
      <b>${say(`plan.${plan}`)}</b><p class="note">${say(`plan.${plan}.how`)}</p>
      ${tried ? result(plans, ui, tried) : question(plans, ui, plan)}
    </li>`;
  };
  const reveal = html`<div class="row">${button(say("plans.reveal"), test(ui, "derived"))}</div>`;
  return {
    scene: html`<ul class="plans ${hasBest ? "four" : ""}">${PLANS.filter((plan) => plan !== "derived" || hasBest).map(card)}</ul>
      ${plans.tried.length > 0 ? html`<p class="note key">${say("plans.key")}</p>` : nothing}`,
    status: narrate(plans, ui),
    controls: [worstLine(plans, ui), hasBest || !ui.shows("solution") ? nothing : reveal],
    footer: sizeSettings(ui, plans.size, ui.set),
  };
}
