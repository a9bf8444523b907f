// Questions about what a text means, each with the button that makes it say so.

import { html, nothing } from "lit-html";
import { button, drawer, labelled, select } from "../../figure/controls.js";
import { sentences } from "../../figure/words.js";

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
 * One question about a text's unknown words. Which of them are one kind is asked only of a reader who says no.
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
  const isRespelled = (/** @type {(typeof words)[number]} */ { word, sameAs }) =>
    sameAs && !kinds.some((kind) => kind.split("/").includes(word));
  const question = sentences(
    ...words.filter(isRespelled).map(({ word, sameAs }) => say("naming.slip", { word, sameAs })),
    count ? say("naming.kinds", { count, kinds: say.and(kinds) }) : say("naming.too-many"),
  );
  return html`<div class="row doubt">
      <p aria-live="polite">${question}</p>
      ${button(say("doubt.parts.mend"), mending(ui, mended), { primary: true, off: count === 0 })}
    </div>
    ${questions.length > 0 ? drawer(say("naming.other"), html`<div class="row fields">${questions}</div>`) : nothing}`;
}
