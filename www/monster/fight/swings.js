// A button for each swing.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { oneOf } from "../../figure/controls.js";
import { moving } from "../../figure/sprites.js";
import { cutInWords, growthInWords, inWords, KINDS } from "../parts.js";

/** @typedef {import("../../../build/solver/core.js").FightView} Fight */

/**
 * Why a swing cannot be made. One that can has the likeliest reason, so that its button has room for it.
 * @param {import("../parts.js").Words} say
 * @param {import("../parts.js").Parts} monster
 * @param {Fight["prospects"][number] | undefined} prospect
 */
function hindrance(say, monster, prospect) {
  if (prospect?.effect === "outgrows") return say("fight.outgrows");
  if (prospect?.effect === "uneven") return say("fight.uneven", { by: prospect.divisor });
  const kind = KINDS[prospect?.effect === "too-few" ? prospect.kind : 0] ?? "heads";
  return say("fight.too-few", { parts: inWords(say, monster, [kind]) });
}

/**
 * @param {import("../parts.js").Words} say
 * @param {Fight & {now: Fight["beats"][number]}} fight
 * @param {{hinted?: number, isLocked?: boolean, happening: import("./swing.js").Swing}} options
 * @param {(move: number) => void} swing
 */
export function swingButtons(say, { rules, prospects, now, step, mostRuns }, { hinted, isLocked, happening }, swing) {
  // While the solution is watched, the light stays on the last swing.
  const light = isLocked ? happening.between(0) : happening.between(0, 1);
  const each = rules.puzzle.moves.map((move, index) => {
    const prospect = prospects[index];
    const notes = [growthInWords(say, move), hindrance(say, now.monster, prospect)];
    const isOpen = prospect && "after" in prospect;
    const isSwung = now.run.moves.includes(index);
    const isOff = !isOpen || step >= mostRuns || isLocked;
    return html`<button type="button" data-repeats class="${index === hinted ? "hinted" : ""} ${isSwung && isLocked ? "swung" : ""}"
      aria-disabled=${isOff ? "true" : nothing} @click=${() => isOff || swing(index)}>
      ${isSwung ? html`<span class="swinging ${moving(light)}" .move=${light}></span>` : nothing}
      ${move.name ? html`<span>${move.name}</span> ` : nothing}
      <span class=${move.name ? "note" : ""}>${cutInWords(say, move)}</span>
      <span class="note">${oneOf(notes, isOpen || prospect?.effect === "over" ? 0 : 1)}</span>
    </button>`;
  });
  return html`<div class="swings">${keyed(rules.text, each)}</div>`;
}
