// Help for a reader with something to find: a nudge after two misses, and "Show me" at any time.

import { nothing } from "lit-html";
import { button } from "./controls.js";

const MISSES_BEFORE_A_NUDGE = 2;

/**
 * @param {import("./types.js").Ui<ReturnType<typeof import("./schema.js").aid>, {type: "show"}>} ui
 * @param {{misses: number, nudged: boolean}} state
 * @param {{status: string, nudge?: string, isDone: boolean, plays?: boolean}} task
 */
export function helped({ say, send, set, shows }, { misses, nudged }, { status, nudge, isDone, plays }) {
  const canNudge = nudge && shows("hints") && misses >= MISSES_BEFORE_A_NUDGE;
  const show = () => send({ type: "show" }, { play: plays });
  return {
    status: nudged && nudge && !isDone ? nudge : status,
    help: [
      shows("solution") ? button(say("show-me"), show, { icon: "play", off: isDone }) : nothing,
      canNudge ? button(say("nudge"), () => set({ nudged: true }), { icon: "hint", off: isDone }) : nothing,
    ],
  };
}
