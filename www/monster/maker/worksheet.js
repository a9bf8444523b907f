// Monsters to settle on paper, and a page of answers.

import { html, nothing } from "lit-html";
import { sentences } from "../../figure/words.js";
import { printAlone, sheetHeading } from "../../paper/index.js";
import { monster, portrait } from "../art.js";
import monsterStyles from "../monster.css";
import { tokensOf, wordsOf } from "../own-names/index.js";
import { cutInWords, growthInWords, inWords, runInWords, variationsInWords, wholeSharesInWords } from "../parts.js";
import { verdictInWords } from "../verdict/index.js";
import styles from "./worksheet.css";

/**
 * @typedef {import("../parts.js").Words} Words
 * @typedef {[import("../parts.js").Rules, import("../parts.js").Solved]} Exercise
 */

/**
 * @param {import("../parts.js").Words} say
 * @param {import("../parts.js").Rules} rules
 * @param {import("../parts.js").Solved} solved
 */
export function planList(say, rules, { verdict }) {
  return html`<ol class="plan">${verdict.outcome === "slain" ? verdict.plan.map((run) => html`<li>${runInWords(say, rules, run)}</li>`) : []}</ol>`;
}

/**
 * @param {Words} say
 * @param {Exercise} exercise
 */
function question(say, [rules]) {
  const { moves, goals, until } = rules.puzzle;
  const swings = moves.map((move) => {
    const name = move.name ? html`<i>${move.name}</i> – ` : nothing;
    return html`<li>${name}${cutInWords(say, move)}: ${growthInWords(say, move)}</li>`;
  });
  const aim = sentences(
    !goals && !until && say("sheet.aim"),
    variationsInWords(say, rules),
    wholeSharesInWords(say, rules),
  );
  return html`<p><b>${aim}</b></p><ul>${swings}</ul>`;
}

/** @type {typeof question} */
const answer = (say, exercise) => html`<p>${verdictInWords(say, ...exercise)}</p>${planList(say, ...exercise)}`;

/**
 * @param {Words} usual
 * @param {Exercise[]} exercises
 */
export function printWorksheet(usual, exercises) {
  const articles = (/** @type {typeof question} */ body) =>
    exercises.map((exercise, index) => {
      const [rules] = exercise;
      const [say, { start, title }] = [wordsOf(usual, rules), rules.puzzle];
      const heading = say("sheet.monster", { number: index + 1, parts: inWords(say, start) });
      return html`<article>${portrait(tokensOf(say, rules)?.(start) ?? monster(start, "glaring"))}
        <div><h2>${heading}${title ? ` (${title})` : ""}</h2>${body(say, exercise)}</div>
        ${body === question ? html`<p class="blank">${say("sheet.blank")}</p>` : nothing}</article>`;
    });
  const sheets = html`<section class="sheet" lang=${usual.language}>
      ${sheetHeading(usual, usual("sheet.title"))}<p>${usual("sheet.task")}</p>${articles(question)}</section>
    <section class="sheet key" lang=${usual.language}><h1>${usual("sheet.key")}</h1>${articles(answer)}</section>`;
  return printAlone(sheets, [monsterStyles, styles]);
}
