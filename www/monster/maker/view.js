import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { button, drawer, labelled, select, typedIn } from "../../figure/controls.js";
import { typingRun } from "../../figure/history.js";
import { wordProblem } from "../../figure/problem.js";
import { innerFight } from "../inner.js";
import { inOwnWords } from "../own-names/index.js";
import { identity } from "../parts.js";
import { proofPicture } from "../proof-picture/picture.js";
import { otherReading, verdictInWords } from "../verdict/index.js";
import { doubt, kindsRead } from "./doubts.js";
import { boxName, rulesForm } from "./form-view.js";
import { GALLERY } from "./gallery.js";
import { DIFFICULTIES } from "./model.js";
import { reading } from "./reading.js";
import { planList, printWorksheet } from "./worksheet.js";

/**
 * @typedef {import("./model.js").Maker} Maker
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

const CONTEXT = 24;

const randomSeed = () => Math.floor(Math.random() * 2 ** 31);

/**
 * The line with the mistake, with the place marked.
 * @param {string} text
 * @param {{line: number, column: number}} place
 */
function pointAt(text, { line, column }) {
  const letters = [...(text.split(/\r\n?|[\n\v]/)[line - 1] ?? "")];
  const part = (/** @type {number} */ from, /** @type {number} */ to) => letters.slice(Math.max(0, from), to).join("");
  return html`<code aria-hidden="true">${part(column - CONTEXT, column - 1)}<mark>${letters[column - 1] ?? " "}</mark>${part(column, column + CONTEXT)}</code>`;
}

/**
 * @param {Maker} maker
 * @param {Ui} ui
 */
function picker({ rules, difficulty }, { say, send, set, ask }) {
  const load = (/** @type {string} */ text) => send({ type: "load", text });
  const known = GALLERY.map(([name, text]) => /** @type {[string, string]} */ ([text, say(`gallery.${name}`)]));
  if (!known.some(([text]) => text === rules.text)) known.push([rules.text, say("gallery.own")]);
  const levels = labelled(DIFFICULTIES, (level) => say(`maker.${level}`));
  return html`<div class="row fields">${select(say("maker.gallery"), rules.text, known, load)}
    <div class="row fields">
      ${select(say("maker.difficulty"), difficulty, levels, (difficulty) => set({ difficulty }))}
      ${button(say("maker.surprise"), () => ask("solver_surprise", { difficulty, seed: randomSeed() }, load))}
    </div></div>`;
}

/**
 * @param {Maker} maker
 * @param {Ui} ui
 */
function mistakeInWords({ draft: { mistake } }, { say }) {
  if (!mistake) return undefined;
  return wordProblem(say, mistake, mistake.field === "rules" ? say("maker.rules") : boxName(say, mistake.field));
}

/**
 * It is closed again whenever the rules change, and gone while the editors hold other rules.
 * @param {Maker} maker
 * @param {Ui} ui
 */
function planDrawer({ rules, solved, draft }, { say }) {
  const hasPlan = solved?.verdict.outcome === "slain" && solved.verdict.swings > 0 && !draft.mistake;
  return hasPlan ? keyed(rules.text, drawer(say("maker.plan"), planList(say, rules, solved))) : nothing;
}

/**
 * @param {Maker} maker
 * @param {Ui} ui
 */
function editors(maker, ui) {
  const { say, send, shows, takeBack } = ui;
  const { draft } = maker;
  const { text, mistake } = draft;
  const isInText = mistake?.field === "rules";
  // Words of one's own are no mistake. They get a question instead.
  const isWrong = isInText && !maker.naming;
  const message = mistakeInWords(maker, ui);
  const alert = html`<p class="alert" role="alert" id="mistake">${message}${mistake?.place && pointAt(text, mistake.place)}</p>`;
  const form = structuredClone(draft.form);
  const boxes = rulesForm(say, form, {
    limits: maker,
    mistake: mistake && { field: mistake.field, alert },
    changed: (run) => send({ type: "fill", form }, { run }),
  });
  const typed = (/** @type {Event} */ event) =>
    send({ type: "type", text: typedIn(event) }, { run: typingRun("rules", text, typedIn(event)) });
  const lockable = html`${isInText ? html`<p class="note">${say("maker.locked")}</p>` : nothing}
    <fieldset class="stack whole" ?disabled=${isInText}>${boxes}</fieldset>`;
  return html`<label class="field"><span>${say("maker.rules")}</span>
      <textarea rows="6" spellcheck="false" autocapitalize="off" aria-invalid=${isWrong}
        aria-describedby=${isWrong ? "mistake" : "help"} .value=${live(text)} @input=${typed}></textarea></label>
    ${isWrong ? alert : nothing}${kindsRead(maker, ui)}${doubt(maker, ui)}
    <div class="row">${button(say("maker.undo"), () => takeBack?.(), { icon: "undo", off: !takeBack, repeats: true })}</div>
    <p class="note" id="help">${say("maker.help")} ${say("maker.help.more")}</p>
    <div>${drawer(say("maker.form"), lockable)}${shows("solution") ? planDrawer(maker, ui) : nothing}</div>`;
}

/**
 * @param {Maker} maker
 * @param {Ui} given
 */
export function view(maker, given) {
  const ui = inOwnWords(given, maker.rules);
  const { say, shows } = ui;
  const { rules, solved, draft, fight, difficulty } = maker;
  const verdict = solved ? verdictInWords(say, rules, solved) : ui.waiting();
  // The verdict is given below the fight, and need not be said twice.
  const hide = solved?.verdict.outcome === "impossible" ? ["verdict"] : [];
  const inner = { ...fight, rules: rules.text, hide, speed: ui.speed };
  const load = (/** @type {string} */ text) => ui.send({ type: "load", text });
  const reread = shows("verdict") && !draft.mistake && otherReading(ui, rules, solved, load);
  const print = () =>
    ui.ask("solver_worksheet", { rules: rules.text, difficulty, seed: randomSeed() }, async (exercises) =>
      ui.set({ cannotPrint: !(await printWorksheet(given.say, exercises)) }),
    );
  return {
    ...identity(rules, maker.isClassic),
    top: picker(maker, ui),
    scene: innerFight(ui, inner, (history, autoplay) => ui.set({ ...history, autoplay })),
    status: shows("verdict") ? (draft.mistake ? say("maker.stale", { verdict }) : verdict) : say("maker.invite"),
    alert: maker.cannotPrint ? say("paper.refused") : undefined,
    help: shows("solution") ? button(say("maker.print"), print, { off: Boolean(draft.mistake) }) : nothing,
    controls: [reading(say, rules), reread ? html`<div class="row">${reread}</div>` : nothing, editors(maker, ui)],
    below: shows("verdict") && !draft.mistake ? proofPicture(say, rules, solved) : nothing,
    whyNoLink: draft.mistake && say("maker.no-link"),
  };
}
