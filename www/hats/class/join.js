// What is projected while the class sits down.

import { html, nothing } from "lit-html";
import { button, buttons, selectNumber, tickBox } from "../../figure/controls.js";
import { addressBox, publicFolder } from "../../share/address.js";
import { qrCode } from "../../share/qr.js";
import { printCards, printHats, printSheet } from "./paper.js";

/** These have a `class.html` of their own. */
const TRANSLATED = ["es", "de"];

/**
 * A latecomer starts at the present round.
 * @param {import("./model.js").Class} room
 * @param {URL} home
 * @param {string} language
 */
function joinLink({ prisoners, colors, seed, round }, home, language) {
  const page = new URL(`${TRANSLATED.includes(language) ? `${language}/` : ""}class.html`, home);
  const numbers = Object.entries({ prisoners, colors, seed, round }).map(([name, number]) => `&${name}=${number}`);
  return `${page}#mode=seat${numbers.join("")}`;
}

/**
 * @param {import("./model.js").Class} room
 * @param {import("./view.js").Ui} ui
 */
export function joining(room, { say, send, set }) {
  const { prisoners, colors, pupilRange, colorRange, unplanned, paper, cannotPrint } = room;
  const refresh = () => set({});
  const home = publicFolder(refresh);
  const link = home && joinLink(room, home, say.language);
  const printer = (/** @type {string} */ label, /** @type {() => Promise<boolean> | undefined} */ print) =>
    button(label, async () => set({ cannotPrint: !(await print()) }));
  return {
    scene: html`<div class="stack joining">
      ${link ? qrCode(link, say("share.qr")) : html`<p class="no-code">${say("class.no-code")}</p>`}
      <div class="stack">
        <div class="row fields">
          ${selectNumber(say("class.pupils"), prisoners, pupilRange, (prisoners) => send({ type: "resize", prisoners, colors }))}
          ${selectNumber(say("colors"), colors, colorRange, (colors) => send({ type: "resize", prisoners, colors }))}
          ${tickBox(say("class.unplanned"), unplanned, () => set({ unplanned: !unplanned }))}
        </div>
        <p>${say("class.how", { count: prisoners })}</p>
        ${link ? html`<a class="note" href=${link} target="_blank">${link}</a>` : nothing}${addressBox(say, refresh)}
      </div></div>`,
    status: say("class.cheat"),
    alert: cannotPrint ? say("paper.refused") : undefined,
    controls: buttons(
      printer(say("class.print.cards"), () => paper && printCards(say, paper.rounds)),
      printer(say("class.print.hats"), () => printHats(say, colors)),
      printer(say("class.print.sheet"), () => paper && printSheet(say, paper.sheet)),
    ),
  };
}
