// The line as it stands after some have spoken.

import { html, nothing } from "lit-html";
import { clamp } from "../../figure/motion.js";
import { isSecret, peopleIn } from "../people.js";
import { yard } from "../yard.js";
import { tally } from "./narration.js";

/**
 * @typedef {import("../../figure/words.js").Words} Words
 * @typedef {import("./model.js").Line} Line
 */

/** A longer line is seen through a window that follows the speaker. */
const MOST_SHOWN_WHOLE = 12;
const WINDOW = 10;

/**
 * @param {Words} say
 * @param {Line} line
 * @param {number | undefined} speaker
 * @returns {import("../yard.js").Person[]}
 */
function everyone(say, line, speaker) {
  return peopleIn(line, line.step).map((person, position) => ({
    ...person,
    ...(line.bare && { hat: "none" }),
    light: speaker === undefined || position < speaker ? undefined : position === speaker ? "lit" : "seen",
    ...(line.slips.includes(position) && { caption: `${position + 1}!`, note: say("prisoner.slips") }),
  }));
}

/**
 * @param {Words} say
 * @param {Line} line
 * @param {(position: number) => void} touch
 */
export function lineScene(say, line, touch) {
  const { prisoners, you, step, freed } = line;
  const isOver = step === prisoners;
  const latest = you === step ? you : step - 1;
  const speaker = latest >= 0 && !isOver ? latest : undefined;
  const shown = prisoners > MOST_SHOWN_WHOLE ? WINDOW : prisoners;
  const first = clamp(Math.floor((latest - 1) / 5) * 5, 0, prisoners - shown);
  const ending = freed < prisoners - 1 ? "gleeful" : "dismayed";
  const beyond = line.hats.slice(first + shown);
  const ahead = () =>
    isSecret(line, first + shown) || line.bare
      ? say("line.ahead", { count: beyond.length })
      : say("line.ahead.hats", { hats: tally(say, beyond, line.colors) });
  const ends = () => html`<p class="ends note">
    <span>${first > 0 ? say("line.behind", { count: first }) : say("line.back")}</span>
    <span>${beyond.length > 0 ? ahead() : say("line.front")}</span></p>`;
  return html`${yard(say, {
    people: everyone(say, line, speaker).slice(first, first + shown),
    deal: `${line.seed} ${first}`,
    touch,
    guardMood: isOver ? ending : "watching",
    guardSays: isOver ? say(`guard.${ending}`) : line.bare ? say("guard.ready") : undefined,
  })}${shown < prisoners ? ends() : nothing}`;
}
