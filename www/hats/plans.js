// <hat-plans>: the reader guesses how good a plan is, then sees it scored over every line.

import { html, nothing, svg } from "lit";
import { oneOf, whole } from "../figure/attributes.js";
import { button, labelled, select } from "../figure/controls.js";
import { countHats, scorePlan } from "../figure/core.js";
import { Figure, withStyles } from "../figure/figure.js";
import { range } from "../figure/motion.js";
import hatStyles from "./hats.css";
import { asLetters } from "./line-state.js";
import styles from "./plans.css";
import { readSize, sizeSettings } from "./settings.js";

/**
 * @typedef {(typeof PLANS)[number]} Plan
 * @typedef {import("../figure/core.js").Score} Score
 * @typedef {{plan: Plan, guess: number | undefined, score: Score | undefined}} Tried
 * @typedef {{size: import("./settings.js").Size, lines: number, tried: Tried[], replay: Tried | undefined, step: number | undefined}} Model
 */

const PLANS = /** @type {const} */ (["red", "pairs", "majority", "derived"]);

/**
 * @param {import("../words/words.js").Words} say
 * @param {Score} score
 */
function histogram(say, { histogram, guaranteed }) {
  const width = 200 / histogram.length;
  const tallest = Math.max(...histogram);
  const counts = histogram.flatMap((count, saved) => (count ? [say("plans.bar", { count, saved })] : []));
  const bar = (/** @type {number} */ lines, /** @type {number} */ saved) => {
    const height = lines && Math.max(2, (66 * lines) / tallest);
    const x = (saved + 0.5) * width;
    return svg`<rect class=${saved === guaranteed ? "worst" : ""} x=${x - width * 0.42} y=${84 - height} width=${width * 0.84} height=${height} rx="1.5" />
      ${saved === histogram.indexOf(tallest) ? svg`<text x=${Math.min(175, x)} y="13" font-size="11">${say.number(lines)}</text>` : nothing}
      ${histogram.length < 14 || saved % 2 === 0 ? svg`<text x=${x} y="97" font-size="11">${saved}</text>` : nothing}`;
  };
  return html`<svg class="histogram" viewBox="0 0 200 114" role="img" aria-label=${counts.join("; ")}>
    ${histogram.map(bar)}${svg`<path d="M0 84.500h200" /><text x="100" y="111" font-size="11">${say("plans.axis")}</text>`}
  </svg>`;
}

/** @extends {Figure<Model>} */
export class HatPlans extends Figure {
  static styles = withStyles(hatStyles, styles);
  /** @type {import("../figure/figure.js").Settings} */
  static settings = { prisoners: "number", colors: "number", guesses: "text", replay: "text", step: "number" };
  static resets = { puzzle: ["prisoners", "colors", "guesses"], progress: ["guesses", "replay", "step"] };

  /** Guesses that are chosen but not yet put to the test. @type {Map<Plan, number>} */
  #drafts = new Map();

  read() {
    const size = readSize(this.given, "scored");
    const tried = this.given.list("guesses").map((entry) => {
      const [name = "", guess] = entry.split(/:(.*)/);
      const plan = oneOf(name, "guesses", PLANS);
      const score = this.work.result(plan, size, (run) => run(scorePlan({ ...size, plan })));
      return { plan, score, guess: guess === undefined ? undefined : whole(guess, "guesses", 0, size.prisoners) };
    });
    for (const plan of PLANS) if (!tried.some((one) => one.plan === plan)) this.work.cancel(plan);
    const replayed = this.given.choice("replay", PLANS);
    const replay = tried.find(({ plan }) => plan === replayed);
    return { size, lines: countHats(size, true), tried, replay, step: this.given.whole("step", 0, size.prisoners) };
  }

  /** @param {Model} model */
  draw(model) {
    const { say } = this;
    const hasBest = model.tried.some(({ plan }) => plan === "derived");
    const offered = PLANS.filter((plan) => plan !== "derived" || hasBest);
    return {
      scene: html`<ul class="plans">${offered.map((plan) => this.#card(model, plan))}</ul>
        ${model.tried.length > 0 ? html`<p class="note key">${say("plans.key")}</p>` : nothing}`,
      status: this.#narrate(model),
      controls: html`${this.#replay(model)}
        ${hasBest || !this.shows("solution") ? nothing : html`<div class="row">${button(say("plans.reveal"), () => this.#try("derived", undefined))}</div>`}`,
      footer: sizeSettings(this, model.size, "scored"),
    };
  }

  /** @param {Model} model */
  #narrate({ tried, lines }) {
    const { say } = this;
    const { plan, guess, score } = tried.at(-1) ?? {};
    if (!plan || !score) return say(plan ? "plans.scoring" : "plans.start", { lines });
    const result = say("plans.result", {
      lines,
      count: score.guaranteed,
      average: score.average,
      plan: say(`plan.${plan}`),
    });
    return guess === undefined
      ? result
      : `${result} ${say(guess === score.guaranteed ? "plans.right" : "plans.wrong", { guess })}`;
  }

  /**
   * @param {Plan} plan
   * @param {number | undefined} guess
   */
  async #try(plan, guess) {
    this.#drafts.delete(plan);
    this.change({ guesses: [...this.given.list("guesses"), guess === undefined ? plan : `${plan}:${guess}`].join() });
    await this.focusOn(`[data-plan=${plan}] button`);
  }

  /**
   * @param {Model} model
   * @param {Plan} plan
   */
  #card(model, plan) {
    const { say } = this;
    const tried = model.tried.find((one) => one.plan === plan);
    return html`<li class="card ${plan === "derived" ? "best" : ""}" data-plan=${plan}>
      <b>${say(`plan.${plan}`)}</b><p class="note">${say(`plan.${plan}.how`)}</p>
      ${tried ? this.#result(tried, tried === model.replay) : this.#question(plan, model.size.prisoners)}
    </li>`;
  }

  /**
   * @param {Plan} plan
   * @param {number} prisoners
   */
  #question(plan, prisoners) {
    const { say } = this;
    const options = labelled([-1, ...range(prisoners + 1)], (guess) => (guess < 0 ? "?" : say.number(guess)));
    const guess = () => [this.#drafts.get(plan) ?? -1].find((guess) => guess >= 0 && guess <= prisoners);
    return html`<div class="row" role="group" aria-label=${say(`plan.${plan}`)}>
      ${select(say("plans.guess"), guess() ?? -1, options, (guess) => this.#drafts.set(plan, guess))}
      ${button(say("plans.test"), () => this.#try(plan, guess()), { primary: true })}
    </div>`;
  }

  /**
   * @param {Tried} tried
   * @param {boolean} isReplayed
   */
  #result({ plan, score, guess }, isReplayed) {
    const { say } = this;
    const toggle = () => {
      this.change({ replay: isReplayed ? null : plan, step: null });
      this.scrollToInner();
    };
    return html`${
      score &&
      html`<p><b class="score">${score.guaranteed}</b> ${say("plans.certain", { count: score.guaranteed })}<br>
        <span class="note">${say("plans.average", { average: score.average })}</span></p>
        ${guess === undefined ? nothing : html`<p>${say(guess === score.guaranteed ? "plans.right" : "plans.wrong", { guess })}</p>`}${histogram(say, score)}`
    }${button(say("plans.replay"), toggle, { pressed: isReplayed, off: !score })}`;
  }

  /** @param {Model} model */
  #replay({ replay, size, step }) {
    if (!replay?.score) return nothing;
    const follow = (/** @type {Event} */ { target }) =>
      this.change({ step: /** @type {Element} */ (target).getAttribute("step") });
    return html`<div class="card"><hat-line data-inner ?autoplay=${step === undefined} hide="share settings hints" colors=${size.colors} plan=${replay.plan}
      hats=${asLetters(replay.score.worst)} step=${step ?? nothing} @change=${follow}></hat-line></div>`;
  }
}
