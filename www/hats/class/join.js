// What is projected while the class sits down.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { languages } from "page";
import { button, buttons, selectNumber, tickBox, typedIn } from "../../figure/controls.js";
import { folderOf } from "../../loader/languages.js";
import { addressBox, publicFolder } from "../../share/address.js";
import { qrCode } from "../../share/qr.js";
import { isLongEnough, readCode } from "./code.js";
import { printCards, printHats, printSheet } from "./paper.js";

/**
 * A latecomer starts at the present round.
 * @param {import("./model.js").Class} room
 * @param {URL} home
 * @param {string} language
 * @param {"seat" | "join"} mode
 */
function linkTo({ prisoners, colors, seed, round }, home, language, mode) {
  const page = new URL(`${folderOf(languages.nearestOwn(language))}class.html`, home);
  const numbers = Object.entries({ prisoners, colors, seed, round }).map(([name, number]) => `&${name}=${number}`);
  return `${page}#mode=${mode}${numbers.join("")}`;
}

/**
 * The class's code, and a box for that of cards which were printed earlier.
 * @param {import("./model.js").Class} room
 * @param {import("./view.js").Ui} ui
 */
function codeBox({ code }, { say, send, typed }) {
  const { text = "", keep } = typed("code");
  const enter = (/** @type {Event} */ event) =>
    readCode(typedIn(event)) ? send({ type: "return", code: typedIn(event) }) : keep(typedIn(event));
  const isWrong = isLongEnough(text) && !readCode(text);
  return html`<div class="row fields code">
    <p><span class="note">${say("class.code")}</span> <b>${code}</b></p>
    <label class="field"><span>${say("class.code.earlier")}</span><input .value=${live(text)} @input=${enter} maxlength="20"
      aria-invalid=${isWrong} autocomplete="off" autocapitalize="characters" spellcheck="false"></label>
    <p class="note" aria-live="polite">${say(isWrong ? "class.code.wrong" : "class.code.why")}</p></div>`;
}

/**
 * @param {import("./model.js").Class} room
 * @param {import("./view.js").Ui} ui
 */
export function joining(room, ui) {
  const { say, send, set } = ui;
  const { prisoners, colors, pupilRange, colorRange, unplanned, paper, cannotPrint } = room;
  const refresh = () => set({});
  const home = publicFolder(refresh);
  const link = home && linkTo(room, home, say.language, "seat");
  const wayBack = home && linkTo(room, home, say.language, "join");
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
        <p>${say("class.how", { count: prisoners })}</p>${codeBox(room, ui)}
        ${link ? html`<a class="note" href=${link} target="_blank">${link}</a>` : nothing}${addressBox(say, refresh)}
      </div></div>`,
    status: say("class.cheat"),
    alert: cannotPrint ? say("paper.refused") : undefined,
    controls: buttons(
      printer(say("class.print.cards"), () => paper && printCards(say, paper.rounds, room.code, wayBack)),
      printer(say("class.print.hats"), () => printHats(say, colors)),
      printer(say("class.print.sheet"), () => paper && printSheet(say, paper.sheet)),
    ),
  };
}
