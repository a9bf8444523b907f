// The picture of the line, at any moment of any turn.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { clamp, phase, pop, range } from "../../figure/motion.js";
import { hatFill, prisoner } from "../art.js";
import { colorName } from "../colors.js";
import { isSecret } from "./model.js";
import { prisonerLabel, tally } from "./narration.js";

/**
 * @typedef {import("../../figure/words.js").Words} Words
 * @typedef {import("./model.js").Line} Line
 */

/** A longer line is seen through a window that follows the speaker. */
const MOST_SHOWN_WHOLE = 20;
const WINDOW = 10;

/**
 * @param {string} word
 * @param {number} color
 * @param {number} size
 */
function bubble(word, color, size) {
  return svg`<g transform="translate(32 23) scale(${pop(size)})">
    <path class="bubble" stroke=${color > 5 ? "#8b85a0" : hatFill(color)} d="M-21-28h42q9 0 9 9v4q0 9-9 9h-2l2 8-9-8h-33q-9 0-9-9v-4q0-9 9-9z" />
    <text y="-12.5" font-size=${word.length > 6 ? 12 : 14} font-weight="700">${word}</text>
  </g>`;
}

/**
 * @param {Words} say
 * @param {Line} line
 * @param {number} position
 * @param {boolean | undefined} saved
 */
function caption(say, line, position, saved) {
  const mark = saved === undefined ? "" : saved ? " ✓" : " ✗";
  const slip = line.slips.includes(position)
    ? svg`<text class="wrong" x="6" y="62" font-size="22" font-weight="800">!</text>`
    : nothing;
  if (position === line.you) {
    return svg`<rect class="you" x="6" y="149" width="52" height="19" rx="9.5" />
      <text class="on-you" x="32" y="163" font-size="13" font-weight="700">${say("you")}${mark}</text>`;
  }
  return svg`${slip}<text class=${saved === undefined ? "" : saved ? "right" : "wrong"} x="32" y="163" font-size="13" font-weight="600">${position + 1}${mark}</text>`;
}

/**
 * @param {Words} say
 * @param {Line} line
 * @param {{step: number, time: number}} frame
 * @param {(position: number) => void} touch
 */
export function lineScene(say, line, frame, touch) {
  const { prisoners, you } = line;
  const isWaitingForReader = you === frame.step && frame.time === 1;
  const isOver = frame.step === prisoners && frame.time === 1;
  const speaker = isWaitingForReader ? you : frame.step - 1;
  const hasSpeaker = speaker >= 0 && !isOver;
  const shown = prisoners > MOST_SHOWN_WHOLE ? WINDOW : prisoners;
  const first = clamp(Math.floor((speaker - 1) / 5) * 5, 0, prisoners - shown);

  const place = (/** @type {number} */ position) => {
    const time = position < frame.step - 1 ? 1 : position === frame.step - 1 ? frame.time : 0;
    const secret = isSecret(line, position) || (you !== undefined && position < you && frame.step <= you);
    const saved = secret || time < 0.55 ? undefined : line.saved[position];
    const view = !hasSpeaker ? "" : position === speaker ? "speaker" : position > speaker ? "seen" : "behind";
    const word = line.said[position] ?? 0;
    const inTheirShoes = view === "speaker" || (position === you && time < 1);
    const draw = () => html`<button type="button" class=${view} @click=${() => touch(position)}>
      <span class="unseen">${prisonerLabel(say, line, position)}</span>
      <svg viewBox="0 -7 64 179" aria-hidden="true">${svg`
        <g transform="translate(0 20)" opacity=${view === "behind" ? 0.55 : 1}>
          ${prisoner({ position, color: secret ? undefined : line.hats[position], saved, time, inTheirShoes })}
        </g>
        ${time > 0.15 ? bubble(colorName(say, word), word, phase(time, 0.15, 0.4)) : nothing}
        ${caption(say, line, position, saved)}`}
      </svg></button>`;
    return html`<li>${guard([line, say, time, view, secret], draw)}</li>`;
  };

  const beyond = line.hats.slice(first + shown);
  const ahead = () =>
    isSecret(line, first + shown)
      ? say("line.ahead", { count: beyond.length })
      : say("line.ahead.hats", { hats: tally(say, beyond, line.colors) });
  return html`<p class="note">${first > 0 ? say("line.behind", { count: first }) : say("line.back")}</p>
    <ol class="file ${shown < 7 ? "few" : ""}">${range(shown).map((index) => place(first + index))}</ol>
    <p class="note front">${beyond.length > 0 ? ahead() : say("line.front")}</p>`;
}
