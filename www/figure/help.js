// The buttons that give help.

import { nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button } from "./controls.js";

const MISSES_BEFORE_A_NUDGE = 2;

/**
 * A button that gives something away, unless that kind of help is hidden.
 * @param {Pick<import("./types.js").Ui, "shows">} ui
 * @param {"hints" | "solution"} kind
 * @param {Parameters<typeof button>} rest
 */
export const helpButton = ({ shows }, kind, ...[label, action, options]) =>
  shows(kind) ? button(label, action, { ...options, help: kind }) : nothing;

/** @param {Pick<import("./types.js").Ui, "say" | "aid">} ui */
export const ownWorkButton = ({ say, aid }) =>
  aid.backToOwn ? button(say("own-work"), aid.backToOwn, { icon: "undo" }) : nothing;

/**
 * "Show me" at any time, and a nudge after two misses, for a figure that has the attributes of `aid`.
 * @param {Pick<import("./types.js").Ui, "say" | "shows" | "aid" | "isPlaying">} ui
 * @param {{status: string, nudge?: string, isDone: boolean, plays?: boolean, label?: string}} task
 */
export function helped(ui, { status, nudge, isDone, plays, label = ui.say("show-me") }) {
  const { say, aid, isPlaying } = ui;
  const show = helpButton(ui, "solution", label, () => aid.show(plays), { icon: "play", off: isDone });
  const offer = helpButton(ui, "hints", say("nudge"), aid.nudge, { icon: "hint", off: isDone || isPlaying });
  const isBack = isDone && aid.backToOwn !== undefined;
  return {
    status: aid.isNudged && nudge && !isDone ? nudge : status,
    help: [
      // Another button, and not the same one changing size under a finger.
      keyed(isBack, isBack ? ownWorkButton(ui) : show),
      nudge && aid.misses >= MISSES_BEFORE_A_NUDGE ? offer : nothing,
    ],
  };
}
