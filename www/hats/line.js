// <hat-line>: the line, animated and playable.

import { html, nothing } from "lit";
import { button, labelled, select, transport } from "../figure/controls.js";
import { Figure, withStyles } from "../figure/figure.js";
import { range } from "../figure/motion.js";
import { Timeline } from "../figure/timeline.js";
import hatStyles from "./hats.css";
import styles from "./line.css";
import { lineScene } from "./line-scene.js";
import { asLetters, isSecret, LAST_SEED, PLANS, readLine } from "./line-state.js";
import { narrate } from "./line-words.js";
import { smallHat, strip } from "./rows.js";
import { colorName, LETTERS, sizeSettings } from "./settings.js";

/** @typedef {import("./line-state.js").Line} Line */

const TOOLS = /** @type {const} */ (["hat", "slip", "place"]);

/** @param {Line} line */
const newHats = ({ seed, prisoners, colors }) => ({
  seed: seed === LAST_SEED ? 0 : seed + 1,
  prisoners,
  colors,
  hats: null,
  answer: null,
});

/** @extends {Figure<Line>} */
export class HatLine extends Figure {
  static styles = withStyles(hatStyles, styles);
  /** @type {import("../figure/figure.js").Settings} */
  static settings = {
    prisoners: "number",
    colors: "number",
    hats: "text",
    seed: "number",
    plan: "text",
    you: "number",
    answer: "text",
    slips: "text",
    step: "number",
    why: "flag",
  };
  static resets = {
    puzzle: ["prisoners", "colors", "hats", "seed", "you"],
    progress: ["hats", "you", "answer", "slips", "step"],
  };

  /** What touching a prisoner does. @type {(typeof TOOLS)[number]} */
  #tool = "hat";
  #timeline = new Timeline(this, {
    seconds: 1.1,
    // Going back to before the reader's turn lets them answer again.
    go: (step) => this.change(step <= (this.given.whole("you", 0, Infinity) ?? -1) ? { step, answer: null } : { step }),
  });

  read() {
    const line = readLine(this);
    this.#timeline.follow(line.step, line.last, [line.prisoners, line.seed, line.you]);
    this.finishWhen(line.step === line.prisoners, { saved: line.saved.filter(Boolean).length });
    return line;
  }

  /** @param {Line} line */
  draw(line) {
    const { say } = this;
    const why = this.shows("hints") && this.hasAttribute("why");
    const deal = () => this.change({ ...newHats(line), step: null });
    const plans = labelled(PLANS, (plan) => say(`plan.${plan}`));
    const tools = labelled(TOOLS, (tool) => say(`line.tool.${tool}`));
    const pickTool = (/** @type {(typeof TOOLS)[number]} */ tool) => {
      this.#tool = tool;
      this.requestUpdate();
    };
    return {
      scene: () => lineScene(say, line, this.#timeline.frame, (position) => this.#touch(line, position)),
      status: narrate(say, line, why),
      controls: html`${transport(this, this.#timeline, { speeds: line.prisoners > 30 ? [1, 4, 20, 100] : [1, 2, 4], isWaiting: line.step === line.you })}
        ${line.step === line.you ? this.#answers(line) : nothing}
        <div class="row">
          ${button(say("line.deal"), deal, { icon: "restart" })}
          ${this.shows("hints") ? button(say("line.why"), () => this.change({ why: !why }), { icon: "hint", pressed: why, off: isSecret(line, 0) }) : nothing}
          ${this.shows("settings") ? select(say("line.tool"), this.#tool, tools, pickTool) : nothing}
        </div>`,
      footer: sizeSettings(
        this,
        line,
        "line",
        select(say("plan"), line.plan, plans, (plan) => this.change({ plan, answer: null, step: null })),
      ),
    };
  }

  /** @param {Line} line */
  #answers(line) {
    const answer = async (/** @type {number} */ color) => {
      this.change({ answer: LETTERS[color], step: line.step + 1 });
      await this.focusOn(".transport button");
    };
    const option = (/** @type {number} */ color) =>
      button(html`${strip([smallHat(color)])}${this.say("line.say", { color: colorName(this.say, color) })}`, () =>
        answer(color),
      );
    return html`<div class="row answers">${range(line.colors).map(option)}</div>`;
  }

  /**
   * @param {Line} line
   * @param {number} position
   */
  #touch(line, position) {
    const { hats, colors, slips, you } = line;
    if (this.#tool === "place") {
      const leaves = position === you;
      // The reader has seen these hats, so they get new ones.
      this.change(leaves ? { you: null, answer: null } : { ...newHats(line), you: position, step: position });
    } else if (this.#tool === "slip") {
      this.change({
        slips: (slips.includes(position) ? slips.filter((slip) => slip !== position) : [...slips, position]).join(),
      });
    } else if (!isSecret(line, position)) {
      this.change({ colors, hats: asLetters(hats.with(position, ((hats[position] ?? 0) + 1) % colors)) });
    }
  }
}
