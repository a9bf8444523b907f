import { buttons } from "../../figure/controls.js";
import { programParts } from "../panel.js";

/**
 * @param {import("./model.js").Cell} cell
 * @param {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, Parameters<typeof import("./model.js").update>[1]>} ui
 * @returns {import("../../figure/types.js").Drawing}
 */
export function view(cell, ui) {
  const [{ say }, { outcome }] = [ui, cell];
  const { editor, buttons: running, waiting, stale, fault, output } = programParts(cell, ui);
  const isSilent = outcome && !fault && outcome.printed.length === 0;
  return {
    scene: editor,
    status: waiting ?? stale ?? (isSilent ? say("code-cell.done") : ""),
    alert: fault,
    controls: buttons(running),
    below: output,
  };
}
