import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button, buttons } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { sentences } from "../../figure/words.js";
import { answers, nextDeal } from "../answers.js";
import { COUNTS } from "../attributes.js";
import { colorName, colorNames } from "../colors.js";
import { smallHat, strip } from "../rows.js";
import { ruleCard, signalChip } from "../signal/art.js";
import { countedOff, placesOf } from "../signal/line.js";
import { streakInWords } from "../signal/streak.js";
import { yard } from "../yard.js";
import { dragging } from "./dragging.js";
import { goals, RULES } from "./model.js";

/**
 * @typedef {import("./model.js").Row} Row
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 * @typedef {import("../../figure/types.js").Words} Words
 */

/**
 * The reader, with the signal, and the row that they see.
 * @param {Row} row
 * @param {Words} say
 * @returns {import("../yard.js").Person[]}
 */
function people({ own, compared, asked, counted, task, answer, streak }, say) {
  const { hats, signal } = task === "call" ? asked : own;
  const isCovered = task === "call" && answer === undefined && !streak.isComplete;
  /** @type {import("../yard.js").Person[]} */
  const line = [
    {
      position: 0,
      isYou: true,
      hat: "hidden",
      mood: isCovered ? "thinking" : "speaking",
      word: isCovered ? undefined : signal,
    },
    ...hats.map((hat, place) => ({
      position: place + 1,
      hat,
      caption: "",
      light: task !== "call" && hat !== compared.hats[place] ? /** @type {const} */ ("lit") : undefined,
    })),
  ];
  return answer === undefined ? line : countedOff(say, line, placesOf([undefined, ...hats], counted));
}

/**
 * @param {Row} row
 * @param {Words} say
 */
function narrate({ own, from, asked, changed, counted, task, answer, streak, pattern, isMisled, isJustDone }, say) {
  const name = (/** @type {number} */ color) => colorName(say, color);
  const color = name(counted);
  if (task === "choose") return say(isMisled ? "one-row.not-enough" : "one-row.choose");
  if (task === "rule") {
    const { count, signal } = pattern.counterexample ?? own;
    const values = { count, color, word: name(signal), first: name(0) };
    return say(pattern.counterexample ? "one-row.broken" : "one-row.rule", values);
  }
  if (task !== "call") {
    const values = { now: name(own.signal), before: name(from.signal) };
    const praise = isJustDone && task === "twice" && say("one-row.did-it");
    if (changed === 0) return sentences(praise, say(`one-row.${task}`, values));
    return say(
      own.signal === from.signal ? "one-row.still" : `one-row.flipped.${task === "keep" ? "keep" : "twice"}`,
      values,
    );
  }
  if (answer === undefined && !streak.isComplete) return say("one-row.call");
  const values = { count: asked.count, color, parity: say(asked.count % 2 ? "odd" : "even"), word: name(asked.signal) };
  return sentences(
    answer !== undefined && say(answer === asked.signal ? "one-row.right" : "one-row.wrong"),
    say("one-row.counted", values),
    streakInWords(say, streak),
  );
}

/**
 * @param {Row} row
 * @param {Ui} ui
 */
function controls({ task, rule, answer, streak }, { say, send }) {
  if (task === "call") {
    const off = answer !== undefined || streak.isComplete;
    return answers(say, { colors: 2, off }, (color) => send({ type: "answer", color }));
  }
  const guess = (/** @type {(typeof RULES)[number]} */ one) =>
    button(say(`one-row.when.${one}`), () => send({ type: "rule", rule: one }), { pressed: one === rule });
  if (task === "rule") return buttons(RULES.map(guess));
  if (task !== "choose") return buttons(button(say("one-row.shuffle"), () => send({ type: "shuffle" })));
  const option = (/** @type {(typeof COUNTS)[number]} */ count) =>
    button(say(`one-row.${count}`), () => send({ type: "count", count }));
  return buttons(
    button(say("one-row.commoner"), () => send({ type: "commoner" })),
    COUNTS.map(option),
  );
}

/**
 * @param {Row} row
 * @param {Ui} ui
 */
export function view(row, ui) {
  const { say, send } = ui;
  const { compared, seed, task, streak, isInHand } = row;
  const flip = (/** @type {number} */ position) => position > 0 && send({ type: "flip", place: position - 1 });
  const line = yard(say, {
    people: people(row, say),
    deal: task === "call" && seed,
    touch: isInHand ? flip : undefined,
  });
  const drag = isInHand ? dragging((places) => send({ type: "swap", places })) : nothing;
  const before = html`<p class="before"><span class="note">${say("one-row.before")}</span>
    ${signalChip(say, compared.signal)}${strip(compared.hats.map(smallHat), colorNames(say, compared.hats))}</p>`;
  return {
    scene: html`<div class="stack">
      <div class="in-hand" @pointerdown=${drag}>${line}</div>
      <div class="notes">${task === "call" ? ruleCard(say, row.pattern.card, false) : task === "rule" ? nothing : before}</div>
    </div>`,
    controls: streak.needsMore ? nextDeal(say("one-row.another"), ui) : keyed(task, controls(row, ui)),
    ...helped(ui, {
      status: narrate(row, say),
      nudge: task === "choose" ? undefined : say(`one-row.nudge.${task}`),
      isDone: goals(row).called,
    }),
  };
}
