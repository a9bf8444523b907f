import { html, nothing } from "lit-html";
import { choices, labelled } from "../../figure/controls.js";
import { inOwnWords } from "../own-names/index.js";
import { identity } from "../parts.js";
import { otherReading, otherReadingInWords } from "../verdict/index.js";
import { byHand } from "./hand.js";
import { METHODS } from "./model.js";
import { recordedSearch } from "./walk.js";

/** @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui */

/**
 * @param {import("./model.js").Search} search
 * @param {Ui} ui
 */
function warning({ rules, solved }, ui) {
  if (!solved?.other || !ui.shows("verdict")) return nothing;
  return html`<p>${otherReadingInWords(ui.say, solved.other)}</p>
    <div class="row">${otherReading(ui, rules, solved, (rules) => ui.set({ rules }))}</div>`;
}

/**
 * @param {import("./model.js").Search} search
 * @param {Ui} given
 */
export function view(search, given) {
  const ui = inOwnWords(given, search.rules);
  const { method, walk } = search;
  const methods = labelled(METHODS, (method) => ui.say(`search.${method}`));
  const choose = (/** @type {(typeof METHODS)[number]} */ method) =>
    ui.set({ method, playing: false, autoplay: false });
  const waiting = { scene: nothing, status: ui.waiting(), below: nothing };
  const drawing = method === "hand" ? byHand(search, ui) : walk ? recordedSearch({ ...search, ...walk }, ui) : waiting;
  return {
    ...identity(search.rules, search.isClassic),
    ...drawing,
    below: [warning(search, ui), drawing.below],
    top: ui.shows("modes") ? choices(ui.say("mode"), method, methods, choose) : nothing,
  };
}
