import { choices, labelled } from "../../figure/controls.js";
import { joining } from "./join.js";
import { inLine } from "./line.js";
import { MODES } from "./model.js";
import { atSeat } from "./seat.js";

/** @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui */

/**
 * @param {import("./model.js").Class} room
 * @param {Ui} ui
 */
export function view(room, ui) {
  const [{ mode }, { say, set }] = [room, ui];
  if (mode === "seat") return atSeat(room, ui);
  const tabs = labelled(MODES, (mode) => say(`class.mode.${mode}`));
  return {
    top: choices(say("mode"), mode, tabs, (mode) => set({ mode })),
    ...(mode === "join" ? joining : inLine)(room, ui),
  };
}
