// Questions about what a text means, each with the button that makes it say so.

import { html, nothing } from "lit-html";
import { button, labelled, select } from "../../figure/controls.js";

/**
 * @typedef {import("./model.js").Maker} Maker
 * @typedef {import("./view.js").Ui} Ui
 */

/** @type {(ui: Ui, text: string) => () => void} */
const mending = (ui, text) => () => ui.send({ type: "type", text }, { focus: "textarea" });

/**
 * What a text that can be read probably means instead.
 * @param {Maker} maker
 * @param {Ui} ui
 */
export function doubt({ advice }, ui) {
  if (!advice) return nothing;
  const { doubt, found, mended } = advice;
  return html`<div class="row doubt">
    <p role="alert">${ui.say(`doubt.${doubt}`, { found })}</p>
    ${button(ui.say(`doubt.${doubt}.mend`), mending(ui, mended), { primary: true })}
  </div>`;
}

/**
 * The kinds that a text's unknown words would make, and which of the words are one kind.
 * @param {Maker} maker
 * @param {Ui} ui
 */
export function kindsRead({ naming }, ui) {
  if (!naming) return nothing;
  const { say, send } = ui;
  const { words, kinds, mended } = naming;
  const meaning = (/** @type {string} */ word) => (word ? say("naming.same", { word }) : say("naming.own"));
  const questions = words
    .filter(({ options }) => options.length > 0)
    .map(({ word, options, sameAs }) =>
      select(say("naming.word", { word }), sameAs, labelled(["", ...options], meaning), (sameAs) =>
        send({ type: "answer", word, sameAs }),
      ),
    );
  const count = kinds.length;
  return html`${questions.length > 0 ? html`<div class="row fields">${questions}</div>` : nothing}
    <div class="row doubt">
      <p aria-live="polite">${count ? say("naming.kinds", { count, kinds: say.and(kinds) }) : say("naming.too-many")}</p>
      ${button(say("doubt.parts.mend"), mending(ui, mended), { primary: true, off: count === 0 })}
    </div>`;
}
