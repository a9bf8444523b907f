// The line as it stands after some have spoken.

import { html, nothing } from "lit-html";
import { clamp, range } from "../../figure/motion.js";
import { yard } from "../yard.js";
import { isSecret } from "./model.js";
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
 * @param {number} position
 * @param {number | undefined} speaker
 * @returns {import("../yard.js").Person}
 */
function personAt(say, line, position, speaker) {
  const [secret, hasSpoken, slips] = [isSecret(line, position), position < line.step, line.slips.includes(position)];
  const isYou = position === line.you;
  return {
    position,
    isYou,
    hat: line.bare ? "none" : secret ? "hidden" : (line.hats[position] ?? 0),
    word: hasSpoken ? line.said[position] : undefined,
    saved: hasSpoken && !secret ? line.saved[position] : undefined,
    mood: isYou ? "thinking" : "waiting",
    light: speaker === undefined || position < speaker ? undefined : position === speaker ? "lit" : "seen",
    ...(slips && { caption: `${position + 1}!`, note: say("prisoner.slips") }),
  };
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
    people: range(shown).map((index) => personAt(say, line, first + index, speaker)),
    deal: `${line.seed} ${first}`,
    touch,
    guardMood: isOver ? ending : "watching",
    guardSays: isOver ? say(`guard.${ending}`) : line.bare ? say("guard.ready") : undefined,
  })}${shown < prisoners ? ends() : nothing}`;
}
