// A page of monsters to slay on paper, and a page of answers.

import { html, render } from "lit-html";
import baseStyles from "../../figure/figure.css";
import { sheetOf } from "../../figure/page.js";
import { monster, portrait } from "../art.js";
import monsterStyles from "../monster.css";
import { cutInWords, growthInWords, inWords, runInWords, variationsInWords } from "../parts.js";
import { tokensOf, wordsOf } from "../told/index.js";
import { verdictInWords } from "../verdict/index.js";
import styles from "./worksheet.css";

/** @typedef {[import("../parts.js").Rules, import("../parts.js").Solved]} Exercise */

/**
 * @param {import("../parts.js").Words} say
 * @param {import("../parts.js").Rules} rules
 * @param {import("../parts.js").Solved} solved
 */
export function planList(say, rules, { verdict }) {
  return html`<ol class="plan">${verdict.outcome === "slain" ? verdict.plan.map((run) => html`<li>${runInWords(say, rules, run)}</li>`) : []}</ol>`;
}

/** @typedef {(say: import("../parts.js").Words, ...exercise: Exercise) => unknown} Body */

/** @type {Body} */
function question(say, rules) {
  const swings = rules.puzzle.moves.map((move) => html`<li>${cutInWords(say, move)}: ${growthInWords(say, move)}</li>`);
  return html`<ul>${swings}</ul><p>${variationsInWords(say, rules)}</p><p class="blank">${say("sheet.blank")}</p>`;
}

/** @type {Body} */
const answer = (say, ...exercise) => html`<p>${verdictInWords(say, ...exercise)}</p>${planList(say, ...exercise)}`;

/**
 * @param {import("../parts.js").Words} usual
 * @param {Exercise[]} exercises
 */
function sheets(usual, exercises) {
  const article =
    (/** @type {Body} */ body) =>
    (/** @type {Exercise} */ [rules, solved], /** @type {number} */ index) => {
      const [say, { start, title }] = [wordsOf(usual, rules), rules.puzzle];
      const heading = say("sheet.monster", { number: index + 1, parts: inWords(say, start) });
      return html`<article>${portrait(tokensOf(say, rules)?.likeness(start) ?? monster(start, "glaring"))}
      <div><h2>${heading}${title ? ` (${title})` : ""}</h2>${body(say, rules, solved)}</div></article>`;
    };
  const page = (/** @type {unknown} */ heading, /** @type {Body} */ body) =>
    html`<section class="sheet" lang=${usual.language}>${heading}${exercises.map(article(body))}</section>`;
  return [
    page(html`<h1>${usual("sheet.title")}</h1><p>${usual("sheet.task")}</p>`, question),
    page(html`<h1>${usual("sheet.key")}</h1>`, answer),
  ];
}

/**
 * Prints with the rest of the page hidden.
 * @param {import("../parts.js").Words} say
 * @param {Exercise[]} exercises
 */
export function printWorksheet(say, exercises) {
  const paper = document.body.appendChild(document.createElement("div"));
  paper.dataset.worksheet = "";
  const root = paper.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [baseStyles, monsterStyles, styles].map(sheetOf);
  render(sheets(say, exercises), root);
  const onlyPaper = new CSSStyleSheet({ media: "print" });
  onlyPaper.replaceSync("body > :not([data-worksheet]) { display: none !important }");
  document.adoptedStyleSheets.push(onlyPaper);
  const tidyUp = () => {
    paper.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== onlyPaper);
  };
  addEventListener("afterprint", tidyUp, { once: true });
  print();
}
