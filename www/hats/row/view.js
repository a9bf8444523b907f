import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button, buttons } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { sentences } from "../../figure/words.js";
import { answers, nextDeal } from "../answers.js";
import { COUNTS } from "../attributes.js";
import { colorName, colorNames } from "../colors.js";
import { smallHat, strip } from "../rows.js";
import { signalChip } from "../signal/art.js";
import { countedOff, placesOf } from "../signal/line.js";
import { streakInWords } from "../signal/streak.js";
import { yard } from "../yard.js";
import { dragging } from "./dragging.js";
import { goals } from "./model.js";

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
function narrate({ own, from, asked, changed, counted, task, answer, streak, isMisled, isJustDone }, say) {
  const name = (/** @type {number} */ color) => colorName(say, color);
  const color = name(counted);
  if (task === "choose") return say(isMisled ? "one-row.not-enough" : "one-row.choose");
  if (task !== "call") {
    const values = { now: name(own.signal), before: name(from.signal) };
    const praise = isJustDone && task === "twice" && say("one-row.did-it");
    if (changed === 0) return sentences(praise, say(`one-row.${task}`, values));
    return say(
      own.signal === from.signal ? "one-row.still" : `one-row.flipped.${task === "keep" ? "keep" : "twice"}`,
      values,
    );
  }
  if (answer === undefined && !streak.isComplete)
    return say("one-row.call", { count: own.count, color, word: name(own.signal) });
  const count = Math.abs(asked.count - own.count);
  const values = { count, found: asked.count, color, word: name(asked.signal) };
  return sentences(
    answer !== undefined && say(answer === asked.signal ? "one-row.right" : "one-row.wrong"),
    say(count === 0 ? "one-row.same" : "one-row.away", values),
    streakInWords(say, streak),
  );
}

/**
 * @param {Row} row
 * @param {Ui} ui
 */
function controls({ task, answer, streak }, { say, send }) {
  if (task === "call") {
    const off = answer !== undefined || streak.isComplete;
    return answers(say, { colors: 2, off }, (color) => send({ type: "answer", color }));
  }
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
  return {
    scene: html`<div class="stack">
      <div class="in-hand" @pointerdown=${drag}>${line}</div>
      <p class="before"><span class="note">${say(task === "call" ? "one-row.yours" : "one-row.before")}</span>
        ${signalChip(say, compared.signal)}${strip(compared.hats.map(smallHat), colorNames(say, compared.hats))}</p>
    </div>`,
    controls: streak.needsMore ? nextDeal(say("one-row.another"), ui) : keyed(task, controls(row, ui)),
    ...helped(ui, {
      status: narrate(row, say),
      nudge: task === "choose" ? undefined : say(`one-row.nudge.${task}`),
      isDone: goals(row).called,
    }),
  };
}
