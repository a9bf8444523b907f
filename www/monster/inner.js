// A fight inside another figure, which keeps its history.

import { html, nothing } from "lit-html";
import { historyOf } from "./history.js";

/** @typedef {import("./history.js").History} History */

/**
 * @param {Pick<import("../figure/types.js").Ui, "inherited">} ui
 * @param {History & {rules: string, hide: string[], autoplay: boolean, speed: number}} fight
 * @param {(history: History, isPlaying: boolean) => void} changed
 */
export function innerFight({ inherited }, { rules, played, undone, ask, shown, hide, autoplay, speed }, changed) {
  const follow = (/** @type {Event} */ { target }) => {
    const fight = /** @type {Element & History & {autoplay: boolean}} */ (target);
    changed(historyOf(fight), fight.autoplay);
  };
  return html`<div class="inner"><monster-fight data-inner lang=${inherited.lang} rules=${rules}
    played=${played ?? nothing} undone=${undone ?? nothing} ask=${ask ?? nothing} shown=${shown ?? nothing}
    hide=${["share", "settings", ...hide, ...inherited.hide].join(" ")} ?quiet=${inherited.quiet}
    ?picture=${inherited.picture} ?autoplay=${autoplay} speed=${speed} @change=${follow}></monster-fight></div>`;
}
