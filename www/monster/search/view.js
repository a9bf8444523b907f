import { nothing } from "lit-html";
import { choices, labelled } from "../../figure/controls.js";
import { identity } from "../parts.js";
import { byHand } from "./hand.js";
import { METHODS } from "./model.js";
import { recordedSearch } from "./walk.js";

/** @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui */

/**
 * @param {import("./model.js").Search} search
 * @param {Ui} ui
 */
export function view(search, ui) {
  const { method, walk } = search;
  const methods = labelled(METHODS, (method) => ui.say(`search.${method}`));
  const choose = (/** @type {(typeof METHODS)[number]} */ method) =>
    ui.set({ method, playing: false, autoplay: false });
  const waiting = { scene: nothing, status: ui.waiting() };
  return {
    ...identity(search.rules, search.isClassic),
    ...(method === "hand" ? byHand(search, ui) : walk ? recordedSearch({ ...search, ...walk }, ui) : waiting),
    top: ui.shows("modes") ? choices(ui.say("mode"), method, methods, choose) : nothing,
  };
}
