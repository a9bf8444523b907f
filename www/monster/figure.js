// What the monster figures share.

import { html, nothing } from "lit";
import { playFight, readRules } from "../figure/core.js";
import { Figure } from "../figure/figure.js";
import { readPath, readRuns } from "./runs.js";

/**
 * @template Model
 * @extends {Figure<Model>}
 */
export class MonsterFigure extends Figure {
  readRules() {
    const text = this.given.text("rules");
    return this.remember("rules", text ?? null, () => readRules(text));
  }

  /** @param {import("./parts.js").Rules} rules */
  readPath(rules) {
    return this.remember("path", [rules.text, this.given.text("path")], () => readPath(this.given, rules));
  }

  /** Rules are shared in their written form, which blog editors leave alone. */
  get state() {
    const { rules, ...state } = super.state;
    return rules ? { rules: this.readRules().text, ...state } : state;
  }

  get figureName() {
    return this.readRules().puzzle.title || super.figureName;
  }

  /**
   * Throws if the inner fight's history does not fit the rules, so that the fault is this figure's.
   * @param {import("./parts.js").Rules} rules
   */
  checkInnerFight(rules) {
    playFight(
      rules.text,
      ["played", "undone"].flatMap((name) => readRuns(this.given, name, rules)),
      "played",
    );
  }

  /**
   * A fight inside this figure. Its history is kept in this figure's own attributes.
   * @param {string} rules
   * @param {{hide: string[], autoplay: boolean, speed: number}} options
   */
  innerFight(rules, { hide: hidden, autoplay, speed }) {
    const follow = (/** @type {Event} */ event) => {
      const fight = /** @type {Element} */ (event.target);
      this.change({ played: fight.getAttribute("played"), undone: fight.getAttribute("undone") });
    };
    const hide = ["share", ...hidden, ...this.given.list("hide")].join(" ");
    return html`<monster-fight data-inner ?autoplay=${autoplay} speed=${speed} hide=${hide} rules=${rules} played=${this.given.text("played") ?? nothing}
      undone=${this.given.text("undone") ?? nothing} @change=${follow}></monster-fight>`;
  }
}
