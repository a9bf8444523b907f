import { nothing } from "lit-html";
import { choices, labelled } from "../../figure/controls.js";
import { sizeSettings } from "../settings.js";
import { theCheck } from "./check.js";
import { byInduction } from "./grow.js";
import { byHand } from "./hand.js";
import { MODES } from "./model.js";

/** @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui */

/**
 * @param {import("./model.js").Table} table
 * @param {Ui} ui
 */
export function view(table, ui) {
  /** @type {import("../../figure/types.js").Drawing} */
  const drawing =
    table.mode === "hand" ? byHand(table, ui) : table.mode === "grow" ? byInduction(table, ui) : theCheck(table, ui);
  const modes = labelled(MODES, (mode) => ui.say(`table.${mode}`));
  const tabs = choices(ui.say("mode"), table.mode, modes, (mode) => ui.set({ mode, playing: false, autoplay: false }));
  return {
    ...drawing,
    top: [ui.shows("modes") ? tabs : nothing, drawing.top],
    more: [drawing.more, sizeSettings(ui, table.size, ui.set)],
  };
}
