// The buttons that give help.

import { nothing } from "lit-html";
import { button } from "./controls.js";

const MISSES_BEFORE_A_NUDGE = 2;

/**
 * A button that gives something away, unless that kind of help is hidden. To press it leaves the mark of help.
 * @param {Pick<import("./types.js").Ui, "shows" | "aid">} ui
 * @param {"hints" | "solution"} kind
 * @param {Parameters<typeof button>} rest
 */
export function helpButton({ shows, aid }, kind, ...[label, action, options]) {
  const ask = () => {
    if (!options?.pressed) aid.mark();
    action();
  };
  return shows(kind) ? button(label, ask, { ...options, help: kind }) : nothing;
}

/**
 * "Show me" at any time, and a nudge after two misses, for a figure that has the attributes of `AID`.
 * @param {Pick<import("./types.js").Ui, "say" | "shows" | "aid" | "isPlaying">} ui
 * @param {{status: string, nudge?: string, isDone: boolean, plays?: boolean, label?: string}} task
 */
export function helped(ui, { status, nudge, isDone, plays, label = ui.say("show-me") }) {
  const { say, aid, isPlaying } = ui;
  const show = helpButton(ui, "solution", label, () => aid.show(plays), { icon: "play", off: isDone });
  const offer = helpButton(ui, "hints", say("nudge"), aid.nudge, { icon: "hint", off: isDone || isPlaying });
  const hasOffer = nudge && aid.misses >= MISSES_BEFORE_A_NUDGE && !aid.isWatching;
  return {
    status: aid.isNudged && nudge && !isDone ? nudge : status,
    isOver: isDone,
    help: [show, hasOffer ? offer : nothing],
  };
}
