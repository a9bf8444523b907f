// A pupil's phone.

import { html } from "lit-html";
import { button, buttons, stepper } from "../../figure/controls.js";
import { range } from "../../figure/motion.js";
import { sentences } from "../../figure/words.js";
import { pupils } from "./pupils.js";

/**
 * @typedef {import("./model.js").Class} Class
 * @typedef {import("./view.js").Ui} Ui
 */

/**
 * @param {Class} room
 * @param {Ui} ui
 */
function choosing({ prisoners, wanted }, { say, send, set }) {
  const option = (/** @type {number} */ index) =>
    button(say.number(index + 1), () => set({ wanted: index + 1 }), { pressed: wanted === index + 1 });
  const label = wanted ? say("class.sit", { seat: wanted }) : say("class.choose");
  const sit = () => send({ type: "sit" }, { focus: ".seated" });
  return {
    top: buttons(button(label, sit, { primary: true, off: !wanted })),
    scene: html`<div class="seats" role="group" aria-label=${say("class.choose")}>${range(prisoners).map(option)}</div>`,
    status: say("class.own-seat"),
  };
}

/**
 * @param {Class} room
 * @param {Ui} ui
 */
export function atSeat(room, ui) {
  const [{ seat, prisoners, round, lastRound, ahead }, { say, set }] = [room, ui];
  if (seat === undefined) return choosing(room, ui);
  const seen = ahead.map((hat, index) => ({ seat: seat + 1 + index, hat }));
  return {
    top: html`<p class="seated" tabindex="-1">${say("class.seated", { seat, count: prisoners })} <code>${room.code}</code></p>
      <p class="note">${say("class.stale")}</p>
      ${stepper(say, say("class.round.as-shown"), round, [1, lastRound], (round) => set({ round }))}`,
    scene: pupils(say, seen, { canSpeak: false }),
    status: sentences(
      say(seen.length > 0 ? "class.ahead" : "class.front"),
      say(seat > 1 ? "class.listen" : "class.first"),
    ),
    more: buttons(button(say("class.move"), () => set({ seat: null, mode: "seat" }))),
  };
}
