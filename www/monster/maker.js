// <monster-maker>: rules as text and as a form, kept in step, with the solver's verdict.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { asBadInput, wordProblem } from "../figure/attributes.js";
import { button, drawer, labelled, select, typedIn } from "../figure/controls.js";
import { readRules, solveFrom, surpriseMonster } from "../figure/core.js";
import { withStyles } from "../figure/figure.js";
import { MonsterFigure } from "./figure.js";
import { GALLERY } from "./gallery.js";
import styles from "./maker.css";
import { boxName, formOf, rulesForm, textOf } from "./maker-form.js";
import { verdictInWords } from "./verdict.js";
import { planList, printWorksheet } from "./worksheet.js";

/**
 * @typedef {{rules: import("./parts.js").Rules, solved: import("../figure/core.js").Solved | undefined}} Model
 * @typedef {object} Draft what is in the two editors. The `rules` attribute is the last of it that made sense.
 * @property {string | undefined} source that attribute
 * @property {string} text
 * @property {import("./maker-form.js").Form} form
 * @property {import("../figure/attributes.js").BadInput} [mistake]
 */

const DIFFICULTIES = /** @type {const} */ (["easy", "medium", "hard"]);
const CONTEXT = 24;

const randomSeed = () => Math.floor(Math.random() * 2 ** 31);

/** @param {string} text */
const onLines = (text) => text.replaceAll("; ", "\n");

/**
 * The line with the mistake, with the place marked.
 * @param {string} text
 * @param {{line: number, column: number}} place
 */
function pointAt(text, { line, column }) {
  const letters = [...(text.split(/\r\n?|\n/)[line - 1] ?? "")];
  const part = (/** @type {number} */ from, /** @type {number} */ to) => letters.slice(Math.max(0, from), to).join("");
  return html`<code aria-hidden="true">${part(column - CONTEXT, column - 1)}<mark>${letters[column - 1] ?? " "}</mark>${part(column, column + CONTEXT)}</code>`;
}

/** @extends {MonsterFigure<Model>} */
export class MonsterMaker extends MonsterFigure {
  static styles = withStyles(styles);
  /** @type {import("../figure/figure.js").Settings} */
  static settings = { rules: "text", played: "text", undone: "text" };
  static resets = { puzzle: ["rules"], progress: ["played", "undone"] };

  /** @type {Draft | undefined} */
  #draft;
  /** @type {(typeof DIFFICULTIES)[number]} */
  #difficulty = "medium";

  get scene() {
    return (
      /** @type {import("../figure/figure.js").AnyFigure | null} */ (this.renderRoot.querySelector("monster-fight"))
        ?.scene ?? null
    );
  }

  /** Rules with a mistake in them open in the editor, where they can be mended. */
  readRules() {
    try {
      return super.readRules();
    } catch (error) {
      const [rules, source] = [readRules(undefined), this.given.text("rules")];
      if (!this.#draft || this.#draft.source !== source)
        this.#draft = { source, text: source ?? "", form: formOf(rules), mistake: asBadInput(error) };
      return rules;
    }
  }

  read() {
    const rules = this.readRules();
    const source = this.given.text("rules");
    if (!this.#draft || this.#draft.source !== source)
      this.#draft = { source, text: onLines(rules.text), form: formOf(rules) };
    this.checkInnerFight(rules);
    return {
      rules,
      solved: this.work.result("verdict", rules.text, (run) => run(solveFrom(rules.text, rules.puzzle.start))),
    };
  }

  /**
   * @param {Draft} draft
   * @param {string} [typed] the text, if that is what changed. Otherwise the form did.
   */
  #edited(draft, typed) {
    draft.text = typed ?? draft.text;
    try {
      const rules = readRules(typed ?? textOf(draft.form, this.readRules().largestCount));
      Object.assign(
        draft,
        { source: rules.text, mistake: undefined },
        typed === undefined ? { text: onLines(rules.text) } : { form: formOf(rules) },
      );
      if (rules.text !== this.given.text("rules")) this.restart({ rules: rules.text });
    } catch (error) {
      draft.mistake = asBadInput(error);
    }
    this.requestUpdate();
  }

  /** @param {Model} model */
  draw({ rules, solved }) {
    const { say } = this;
    const draft = /** @type {Draft} */ (this.#draft);
    const { mistake } = draft;
    const isInText = mistake?.field === "rules";
    const message =
      mistake && wordProblem(say, { ...mistake, field: isInText ? say("maker.rules") : boxName(say, mistake.field) });
    const alert = html`<p class="alert" role="alert" id="mistake">${message}${mistake?.place && pointAt(draft.text, mistake.place)}</p>`;
    const form = rulesForm(say, draft.form, {
      rules,
      mistake: mistake && { field: mistake.field, alert },
      changed: () => this.#edited(draft),
    });
    const verdict = solved ? verdictInWords(say, rules, solved) : say("work.running");
    const hasPlan = solved?.verdict.outcome === "slain" && solved.verdict.swings > 0 && this.shows("solution");
    // The verdict is given below the fight, and need not be said twice.
    const hide = solved?.verdict.outcome === "impossible" ? ["verdict"] : [];
    const printIt = () => this.work.start("worksheet", (run) => printWorksheet(say, rules.text, randomSeed(), run));
    return {
      top: this.#picker(draft, rules.text),
      scene: html`<div class="inner">${this.innerFight(rules.text, { hide, autoplay: this.hasAttribute("autoplay"), speed: this.pace })}</div>`,
      status: this.shows("verdict") ? (mistake ? say("maker.stale", { verdict }) : verdict) : say("maker.invite"),
      controls: html`<label class="field"><span>${say("maker.rules")}</span>
          <textarea rows="6" spellcheck="false" autocapitalize="off" aria-invalid=${isInText} aria-describedby=${isInText ? "mistake" : "help"}
            .value=${live(draft.text)} @input=${(/** @type {Event} */ event) => this.#edited(draft, typedIn(event))}></textarea></label>
        ${isInText ? alert : nothing}<p class="note" id="help">${say("maker.help")}</p>
        <div>${drawer(say("maker.form"), form)}${hasPlan ? drawer(say("maker.plan"), planList(say, { rules, solved })) : nothing}</div>
        ${this.shows("solution") ? html`<div class="row">${button(say("maker.print"), printIt)}</div>` : nothing}`,
    };
  }

  /**
   * @param {Draft} draft
   * @param {string} current
   */
  #picker(draft, current) {
    const { say } = this;
    const load = (/** @type {string} */ text) => this.#edited(draft, onLines(text));
    const known = GALLERY.map(([name, text]) => /** @type {[string, string]} */ ([text, say(`gallery.${name}`)]));
    if (!known.some(([text]) => text === current)) known.push([current, say("gallery.own")]);
    const levels = labelled(DIFFICULTIES, (level) => say(`maker.${level}`));
    const surprise = () =>
      this.work.start("surprise", (run) => run(surpriseMonster(this.#difficulty, randomSeed())).then(load));
    const setLevel = (/** @type {(typeof DIFFICULTIES)[number]} */ level) => {
      this.#difficulty = level;
    };
    return html`<div class="row">${select(say("maker.gallery"), current, known, load)}
      <div class="row">${select(say("maker.difficulty"), this.#difficulty, levels, setLevel)}${button(say("maker.surprise"), surprise)}</div></div>`;
  }
}
