// The reader's proof: its controls, its arithmetic, and what is said of it.

import { html, nothing } from "lit-html";
import { button, buttons, labelled, select } from "../../figure/controls.js";
import { range } from "../../figure/motion.js";
import { sentences } from "../../figure/words.js";
import { cutInWords, growthInWords, inWords, total } from "../parts.js";
import { NEVER_FALLS } from "./model.js";

/**
 * @typedef {import("./model.js").Bout} Bout
 * @typedef {import("../parts.js").Words} Words
 */

/** @type {(say: Words, number: number) => string} */
const signed = (say, number) => (number > 0 ? "+" : "") + say.number(number);

/**
 * @param {import("./model.js").Ladder} ladder
 * @param {Bout} bout
 * @param {import("./view.js").Ui} ui
 */
export function claimControls({ heaviest, largestDivisor }, { rules, weights, divisor, isChecked }, { say, send }) {
  const values = range(2 * heaviest + 1).map((index) => heaviest - index);
  const weighing = rules.kinds.map((name, kind) =>
    select(say(`ladder.each.${name}`), weights[kind] ?? 0, labelled(values, say.number), (weight) =>
      send({ type: "weigh", kind, weight }),
    ),
  );
  const divisors = [NEVER_FALLS, ...range(largestDivisor + 1).slice(2)];
  const claimed = (/** @type {number} */ divisor) =>
    divisor === NEVER_FALLS ? say("ladder.never-falls") : say("ladder.keeps", { divisor });
  return html`${buttons(weighing)}
    <div class="claim unlabelled">
      ${select(say("ladder.claim"), divisor, labelled(divisors, claimed), (divisor) => send({ type: "divide", divisor }))}
      ${button(say("ladder.check"), () => send({ type: "check" }), { primary: true, off: isChecked })}
    </div>`;
}

/**
 * The count at the start, what each swing does to it, and the count at each ending.
 * @param {Words} say
 * @param {Bout} bout
 */
export function sums(say, { rules, claim: { start, changes, endings }, isChecked }) {
  const mark = (/** @type {boolean} */ holds) =>
    html`<b class=${holds ? "holds" : "breaks"} role="img" aria-label=${say(holds ? "ladder.holds" : "ladder.breaks")}>${holds ? "✓" : "✗"}</b>`;
  /** @type {(label: string, value: string, holds?: boolean) => unknown} */
  const row = (label, value, holds) =>
    html`<tr><th scope="row">${label}</th><td>${value}</td><td>${isChecked && holds !== undefined ? mark(holds) : nothing}</td></tr>`;
  const count = (/** @type {typeof start} */ { sum, remainder }) =>
    remainder === null || !isChecked ? say.number(sum) : say("ladder.leaves", { sum: say.number(sum), remainder });
  const swings = rules.puzzle.moves.map((move, index) => {
    const { by = 0, at, isKept } = changes[index] ?? {};
    const effect = at ? say("ladder.at", { monster: inWords(say, at) }) : growthInWords(say, move);
    return row(`${cutInWords(say, move)}, ${effect}`, signed(say, by), isKept);
  });
  // Until every swing keeps the count, it says nothing about the endings.
  const isKept = changes.every((change) => change.isKept);
  const ends = endings.map((end, index) => {
    const key = index > 0 ? "ladder.ending.or" : total(end.monster) > 0 ? "ladder.ending" : "ladder.ending.none";
    const ending = say(key, { monster: inWords(say, end.monster) });
    const holds = isKept ? end.isRuledOut : undefined;
    return row(isChecked && holds ? say("ladder.ruled-out", { ending }) : ending, count(end), holds);
  });
  return html`<div class="sums" tabindex="0" role="group" aria-label=${say("ladder.sums")}><table>
    <tbody>${row(say("ladder.starting", { monster: inWords(say, start.monster) }), count(start))}</tbody>
    <tbody>${swings}</tbody><tbody>${ends}</tbody></table></div>`;
}

/**
 * That the proof holds, or the swing or the ending that breaks it.
 * @param {Words} say
 * @param {Bout} bout
 */
export function claimInWords(say, { rules, divisor, claim: { start, changes, endings, isProof } }) {
  const kind = divisor === NEVER_FALLS ? "falls" : "remainder";
  const reading = (/** @type {typeof start} */ { sum, remainder }) => say.number(remainder ?? sum);
  const values = { divisor, start: reading(start) };
  if (isProof) return say(`ladder.proved.${kind}`, { ...values, ends: say.or([...new Set(endings.map(reading))]) });
  const breaker = changes.findIndex(({ isKept }) => !isKept);
  if (breaker >= 0) {
    const [swing, change] = [cutInWords(say, rules.puzzle.moves[breaker]), signed(say, changes[breaker]?.by ?? 0)];
    return sentences(say("ladder.no-proof"), say(`ladder.swing.${kind}`, { ...values, swing, change }));
  }
  const ending = endings.find(({ isRuledOut }) => !isRuledOut) ?? start;
  return say(`ladder.end.${kind}`, { ...values, monster: inWords(say, ending.monster), end: reading(ending) });
}
