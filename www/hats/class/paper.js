// Cards for the seats, hats to cut out, and a worksheet.

import { html, nothing, svg } from "lit-html";
import { range } from "../../figure/motion.js";
import { printAlone, sheetHeading } from "../../paper/index.js";
import { qrCode } from "../../share/qr.js";
import { hat } from "../art.js";
import { colorName } from "../colors.js";
import art from "../hats.css";
import { smallHat, strip } from "../rows.js";
import styles from "./paper.css";

/** @typedef {import("../../figure/types.js").Words} Words */

/** @type {(say: Words, sheets: unknown[]) => Promise<boolean>} */
const printSheets = (say, sheets) =>
  printAlone(
    sheets.map((sheet) => html`<section class="sheet" lang=${say.language}>${sheet}</section>`),
    [art, styles],
  );

/** @param {number[]} hats */
const loose = (hats) => hats.map((color) => strip([smallHat(color)]));

/**
 * @param {Words} say
 * @param {[round: number, hats: number[]][]} rounds
 * @param {string} code
 * @param {string | undefined} link that brings this class back
 */
export function printCards(say, rounds, code, link) {
  const count = rounds[0]?.[1].length ?? 0;
  const card = (/** @type {number} */ place) => {
    const seen = rounds.map(
      ([round, hats]) =>
        html`<p><b>${say("class.round", { round })}</b>${place + 1 < count ? loose(hats.slice(place + 1)) : "–"}</p>`,
    );
    return html`<article><h2>${say("class.seated", { seat: place + 1, count })} <code>${code}</code></h2>
      <small>${say("class.card")}</small>${seen}</article>`;
  };
  const teachers = html`<aside>${link ? qrCode(link, say("share.qr")) : nothing}
    <h2>${say("class.code")} <code>${code}</code></h2><small>${say("class.card.teacher")}</small></aside>`;
  return printSheets(say, [html`<div class="cards">${teachers}${range(count).map(card)}</div>`]);
}

/**
 * @param {Words} say
 * @param {number} colors
 */
export function printHats(say, colors) {
  const page = (/** @type {number} */ color) => html`<p>${say("class.cut-out", { color: colorName(say, color) })}</p>
    <svg class="cut-out" viewBox="-28 -38 56 47">${hat(color)}</svg>
    <svg class="cut-out" viewBox="0 0 56 19">${range(3).map((band) => svg`<rect x=".2" y=${1 + 6 * band} width="55.6" height="5" />`)}</svg>`;
  return printSheets(say, range(colors).map(page));
}

/**
 * @param {Words} say
 * @param {import("../../../build/hats/core.js").HatSheet} sheet
 */
export function printSheet(say, { table, lines }) {
  const questions = (/** @type {boolean} */ isKey) => {
    const blank = (/** @type {number} */ word) =>
      html`<span class="answer">${isKey ? colorName(say, word) : nothing}</span>`;
    const row = (/** @type {number[]} */ [signal = 0, ...hats]) => html`<p>${loose(hats)}${blank(signal)}</p>`;
    const line = (/** @type {(typeof lines)[number]} */ { heard, seen, word }) => {
      const words = heard.map((word) => colorName(say, word)).join(", ");
      return html`<p class="line"><span>${words ? say("hat-sheet.heard", { words }) : say("class.first")}
        ${say("hat-sheet.seen")} ${loose(seen)}</span>${blank(word)}</p>`;
    };
    const explained = (/** @type {"first" | "slip"} */ why) =>
      html`<li>${say(`hat-sheet.${why}`)}<p class="reason">${isKey ? say(`hat-sheet.${why}.answer`) : nothing}</p></li>`;
    return html`<ol class="questions">
      <li>${say("hat-sheet.table")}<div class="table">${table.map(row)}</div>${isKey ? say("hat-sheet.table.answer") : nothing}</li>
      <li>${say("hat-sheet.plan")}${lines.map(line)}${isKey ? say("hat-sheet.plan.answer") : nothing}</li>${explained("first")}${explained("slip")}</ol>`;
  };
  return printSheets(say, [
    html`${sheetHeading(say, say("hat-sheet.title"))}<p>${say("hat-sheet.rules")}</p>${questions(false)}`,
    html`<h1>${say("sheet.key")}</h1>${questions(true)}`,
  ]);
}
