// The reader finds the divisor that shows why the dragon cannot be slain.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { button, buttons } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { range } from "../../figure/motion.js";
import { monster } from "../art.js";
import { goals, VERDICTS } from "./model.js";

/**
 * @typedef {import("./model.js").Proof} Proof
 * @typedef {import("../../figure/types.js").Words} Words
 */

const [PLACES, PITCH] = [30, 11.6];
const SHADES = ["#9ec5f5", "#f7cb2e", "#f5a3b5", "#8fd9b6", "#cdb4f0"];

/**
 * A stretch of the number line, with a pin in some of its numbers.
 * @param {number} first
 * @param {number | undefined} divisor
 * @param {number[]} pins
 */
function numberLine(first, divisor, pins) {
  const across = (/** @type {number} */ heads) => 12 + (heads - first) * PITCH;
  const shade = (/** @type {number} */ heads) => (divisor ? SHADES[heads % divisor] : "#e4e0ea");
  const place = (/** @type {number} */ heads) =>
    svg`<rect x=${across(heads) - PITCH / 2} width=${PITCH - 0.6} height="16" fill=${shade(heads)} />
      ${divisor ? svg`<text class="ink" x=${across(heads)} y="12" font-size="10">${heads % divisor}</text>` : nothing}`;
  const pin = (/** @type {number} */ heads) => svg`<g transform="translate(${across(heads)} 16)">
    <path class="pin" fill=${shade(heads)} transform="scale(${heads > 99 ? 1.25 : 0.93} 1)" d="M0 0l-4 7h-3q-5 0-5 5v10q0 5 5 5h14q5 0 5-5v-10q0-5-5-5h-3z" />
    <text class="ink" y="22" font-size=${heads > 99 ? 11.5 : 13} font-weight="700">${heads}</text></g>`;
  return { across, drawing: [range(PLACES).map((offset) => place(first + offset)), pins.map(pin)] };
}

/**
 * @param {Proof} proof
 * @param {Words} say
 */
function scene(proof, say) {
  const { rules, start, landings, endings, divisor, isKept } = proof;
  const near = numberLine(Math.min(...landings) - 1, divisor, [start, ...landings]);
  const hop = (/** @type {number} */ heads) => {
    const [from, to, rise] = [near.across(start), near.across(heads), 4.6 * Math.abs(heads - start) + 10];
    return svg`<path class="hop" d="M${from} -2Q${(from + to) / 2} ${-rise} ${to} -2" />
      <text x=${to} y="56" font-size="12" font-weight="700">${heads > start ? "+" : "−"}${Math.abs(heads - start)}</text>`;
  };
  const mood = goals(proof).proved ? "smug" : "glaring";
  const marked = (/** @type {number} */ heads) =>
    divisor ? say("divide.leaves", { heads, remainder: heads % divisor }) : say.number(heads);
  const label = say("divide.picture", { start: marked(start), landings: say.and(landings.map(marked)) });
  return html`<svg class="number-lines" viewBox="0 0 360 240" role="img"
    aria-label="${label} ${isKept ? `${say("divide.endings")} ${say.and(endings.map(marked))}` : ""}">
    ${svg`<g transform="translate(${near.across(start) + 2} 70) scale(.33)">${guard([mood], () => monster(rules.puzzle.start, mood))}</g>
      <g transform="translate(0 106)">${landings.map(hop)}${near.drawing}</g>`}
    ${
      isKept
        ? svg`<g class="endings" transform="translate(0 192)">
          <text x="180" y="-7" font-size="13">${say("divide.endings")}</text>${numberLine(0, divisor, endings).drawing}</g>`
        : nothing
    }</svg>`;
}

/**
 * @param {Proof} proof
 * @param {Words} say
 */
function narrate({ rules, claim, start, landings, endings, divisor, isKept, verdict }, say) {
  const { cut, grow } = rules.puzzle.moves[1] ?? {};
  if (!divisor) return say("divide.start", { heads: start, cut: cut?.heads ?? 0, grow: grow?.heads ?? 0 });
  const stray = landings[claim.changes.findIndex((change) => !change.isKept)] ?? 0;
  const remainders = say.or([...new Set(endings.map((heads) => say.number(heads % divisor)))].sort());
  const values = { divisor, heads: start, remainder: start % divisor, stray, other: stray % divisor, remainders };
  return say(isKept ? `divide.${verdict ?? "kept"}` : "divide.mixed", values);
}

/**
 * @param {Proof} proof
 * @param {import("./view.js").Ui} ui
 */
export function dragonsView(proof, ui) {
  const { say, send } = ui;
  const divide = (/** @type {number} */ divisor) =>
    button(say("divide.by", { divisor }), () => send({ type: "divide", divisor }), {
      pressed: divisor === proof.divisor,
    });
  const judge = (/** @type {(typeof VERDICTS)[number]} */ verdict) =>
    button(say(`divide.say.${verdict}`), () => send({ type: "judge", verdict }), {
      pressed: verdict === proof.verdict,
    });
  return {
    scene: scene(proof, say),
    controls: [
      buttons(proof.divisors.map(divide)),
      html`<div class=${proof.isKept ? "" : "unearned"}>${buttons(VERDICTS.map(judge))}</div>`,
    ],
    ...helped(ui, { status: narrate(proof, say), nudge: say("divide.nudge"), isDone: goals(proof).proved }),
  };
}
