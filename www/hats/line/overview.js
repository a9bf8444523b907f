// The whole of a long line in a strip: its hats, its fates so far, and the part that is in view.

import { html, nothing, svg } from "lit-html";
import { range } from "../../figure/motion.js";
import { moving } from "../../figure/sprites.js";
import { seeking } from "../../figure/stroke.js";
import { hatFill } from "../art.js";
import { isSecret, peopleIn } from "../people.js";
import { tally } from "./narration.js";
import { labelOf, popping } from "./reasoning.js";
import { windowOn } from "./turn.js";

/**
 * @typedef {import("../../figure/words.js").Words} Words
 * @typedef {import("./model.js").Line} Line
 * @typedef {import("./turn.js").Turn} Turn
 */

/** @param {Line} line */
function strip(line) {
  const { prisoners, colors, bare, step } = line;
  const { first, end } = windowOn(line);
  // The speaker's own fate is for the yard to tell.
  const people = peopleIn(line, step).map((one) =>
    one.position === step - 1 && step < prisoners ? { ...one, saved: undefined } : one,
  );
  /** @type {(isIn: (person: (typeof people)[number]) => boolean, top: number, height: number) => string} */
  const cells = (isIn, top, height) =>
    people.flatMap((person) => (isIn(person) ? `M${person.position} ${top}h1v${height}h-1z` : [])).join("");
  const worn = (/** @type {number} */ color) =>
    svg`<path fill=${hatFill(color)} d=${cells(({ hat }) => hat === color, 4, 12)} />`;
  return html`<svg viewBox="0 0 ${prisoners} 28" preserveAspectRatio="none" aria-hidden="true">
    ${svg`<rect class="shadow" y="4" width=${prisoners} height="20" />`}${bare ? nothing : range(colors).map(worn)}
    ${svg`<path class="free" d=${cells(({ saved }) => saved === true, 18, 6)} />
      <path class="caught" d=${cells(({ saved }) => saved === false, 18, 10)} />
      <rect class="in-view" x=${first} y="1" width=${end - first} height="26" />`}</svg>`;
}

/**
 * What the speaker counts on one side of the view.
 * @param {Words} say
 * @param {Line} line
 * @param {Turn | undefined} turn
 * @param {"behind" | "ahead"} side
 */
function outOfView(say, line, turn, side) {
  const tick = turn?.ticks.find(({ where }) => where === side);
  const label = tick && labelOf(say, line, tick);
  if (!turn || !tick || !label) return nothing;
  const move = popping(turn, tick, [50, 50]);
  return html`<b class="count ${side} ${moving(move)}" .move=${move} aria-hidden="true">${label}</b>`;
}

/**
 * @param {Words} say
 * @param {Line} line
 * @param {Turn | undefined} turn
 * @param {(step: number) => void} seek
 */
export function overview(say, line, turn, seek) {
  const { first, end } = windowOn(line);
  const beyond = line.hats.slice(end);
  const ahead = () =>
    isSecret(line, end) || line.bare
      ? say("line.ahead", { count: beyond.length })
      : say("line.ahead.hats", { hats: tally(say, beyond, line.colors) });
  const drag = seeking(line.prisoners + 1, (step) => seek(Math.min(step, line.last)));
  return html`<div class="overview">
      ${outOfView(say, line, turn, "behind")}<div class="track" @pointerdown=${drag}>${strip(line)}</div>
      ${outOfView(say, line, turn, "ahead")}
    </div>
    <p class="ends note"><span>${first > 0 ? say("line.behind", { count: first }) : say("line.back")}</span>
      <span>${beyond.length > 0 ? ahead() : say("line.front")}</span></p>`;
}
