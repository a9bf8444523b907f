import { html } from "lit-html";
import { button, buttons } from "../figure/controls.js";
import { range } from "../figure/motion.js";
import { colorName } from "./colors.js";
import { smallHat, strip } from "./rows.js";

/**
 * A button for each word that the reader can say.
 * @param {import("../figure/words.js").Words} say
 * @param {{colors: number, off: boolean}} turn
 * @param {(color: number) => void} answer
 */
export function answers(say, { colors, off }, answer) {
  const option = (/** @type {number} */ color) =>
    button(html`${strip([smallHat(color)])}${say("line.say", { color: colorName(say, color) })}`, () => answer(color), {
      off,
    });
  return html`<div class="buttons answers">${range(colors).map(option)}</div>`;
}

/**
 * In place of the answers, once one has been given.
 * @param {string} label
 * @param {Pick<import("../figure/types.js").Ui<{}, {type: "deal"}>, "send">} ui
 */
export const nextDeal = (label, { send }) => buttons(button(label, () => send({ type: "deal" }), { primary: true }));
