// A fight inside another figure, which keeps its history.

import { html, nothing } from "lit-html";

/**
 * @typedef {{played: string | undefined, undone: string | undefined, ask: "hint" | "solution" | undefined}} History
 */

/**
 * @param {Pick<import("../figure/types.js").Ui, "inherited">} ui
 * @param {History & {rules: string, hide: string[], autoplay: boolean, speed: number}} fight
 * @param {(history: History, isPlaying: boolean) => void} changed
 */
export function innerFight({ inherited }, { rules, played, undone, ask, hide, autoplay, speed }, changed) {
  const follow = (/** @type {Event} */ { target }) => {
    const { played, undone, ask, autoplay } = /** @type {Element & History & {autoplay: boolean}} */ (target);
    changed({ played, undone, ask }, autoplay);
  };
  return html`<div class="inner"><monster-fight data-inner lang=${inherited.lang} rules=${rules}
    played=${played ?? nothing} undone=${undone ?? nothing} ask=${ask ?? nothing}
    hide=${["share", ...hide, ...inherited.hide].join(" ")} theme=${inherited.theme ?? nothing}
    ?autoplay=${autoplay} speed=${speed} @change=${follow}></monster-fight></div>`;
}
