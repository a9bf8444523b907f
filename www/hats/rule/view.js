import { html } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { sentences } from "../../figure/words.js";
import { answers } from "../answers.js";
import { colorName } from "../colors.js";
import { ruleCard, signalChip } from "../signal/art.js";
import { yard } from "../yard.js";
import { RULES } from "./model.js";

/**
 * @typedef {import("./model.js").Pattern} Pattern
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 * @typedef {import("../../figure/types.js").Words} Words
 */

/**
 * @param {Pattern} pattern
 * @param {Words} say
 */
function knownCounts({ known, card, answered, counterexample }, say) {
  const latest = (counterexample ?? answered?.[0])?.count;
  const counts = (/** @type {number} */ signal) => html`<p class="row">${signalChip(say, signal)}
    <span class="note">${say("rule.for", { color: colorName(say, card.counted) })}</span>
    ${known.filter(([, word]) => word === signal).map(([count]) => html`<b class="count ${count === latest ? "latest" : ""}">${count}</b>`)}
  </p>`;
  return [0, 1].map(counts);
}

/**
 * @param {Pattern} pattern
 * @param {Words} say
 */
function narrate({ card, asked, answered, counterexample, isFound }, say) {
  const color = colorName(say, card.counted);
  const told = (/** @type {{count: number, signal: number}} */ { count, signal }) => ({
    count,
    color,
    word: colorName(say, signal),
  });
  if (isFound) return say("rule.found");
  if (counterexample) return say("rule.broken", told(counterexample));
  return sentences(
    answered !== null && say(answered[1] ? "rule.right" : "rule.wrong", told(answered[0])),
    say(asked ? "rule.ask" : "rule.say", { color, word: colorName(say, 0) }),
  );
}

/**
 * @param {Pattern} pattern
 * @param {Ui} ui
 */
export function view(pattern, ui) {
  const { say, send } = ui;
  const { card, asked, answered, counterexample, rule, isFound } = pattern;
  const row = counterexample ?? asked ?? answered?.[0];
  const you = { position: 0, isYou: true, word: row === asked ? undefined : row?.signal };
  const ahead = (row?.hats ?? []).map((hat, index) => ({ position: index + 1, hat, caption: "" }));
  const option = (/** @type {import("./model.js").Rule} */ one) =>
    button(say(`rule.${one}`), () => send({ type: "rule", rule: one }), {
      pressed: one === rule,
      off: isFound && one !== rule,
    });
  return {
    scene: html`<div class="stack">
      ${yard(say, { people: [{ ...you, hat: "hidden", mood: "thinking" }, ...ahead], deal: row?.hats.join("") })}
      <div class="notes">${isFound ? ruleCard(say, card, false) : knownCounts(pattern, say)}</div>
    </div>`,
    controls:
      asked && !isFound
        ? answers(say, { colors: 2, off: false }, (color) => send({ type: "answer", color }))
        : buttons(RULES.map(option)),
    ...helped(ui, { status: narrate(pattern, say), nudge: say("rule.nudge"), isDone: isFound }),
  };
}
