// A page of monsters to slay on paper, and a page of answers.

import { html, render } from "lit-html";
import baseStyles from "../../figure/figure.css";
import { sheetOf } from "../../figure/page.js";
import { monster, portrait } from "../art.js";
import monsterStyles from "../monster.css";
import { cutInWords, growthInWords, inWords, runInWords, variationsInWords } from "../parts.js";
import { verdictInWords } from "../verdict.js";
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

/**
 * @param {import("../parts.js").Words} say
 * @param {Exercise[]} exercises
 */
function sheets(say, exercises) {
  const page = (
    /** @type {unknown} */ heading,
    /** @type {(exercise: Exercise) => unknown} */ body,
  ) => html`<section class="sheet" lang=${say.language}>${heading}
    ${exercises.map((exercise, index) => {
      const { start, title } = exercise[0].puzzle;
      return html`<article>${portrait(monster(start, "glaring"))}<div><h2>${say("sheet.monster", { number: index + 1, parts: inWords(say, start) })}${title ? ` (${title})` : ""}</h2>${body(exercise)}</div></article>`;
    })}</section>`;
  return [
    page(
      html`<h1>${say("sheet.title")}</h1><p>${say("sheet.task")}</p>`,
      ([
        rules,
      ]) => html`<ul>${rules.puzzle.moves.map((move) => html`<li>${cutInWords(say, move)}: ${growthInWords(say, move.grow)}</li>`)}</ul>
        <p>${variationsInWords(say, rules)}</p><p class="blank">${say("sheet.blank")}</p>`,
    ),
    page(
      html`<h1>${say("sheet.key")}</h1>`,
      (exercise) => html`<p>${verdictInWords(say, ...exercise)}</p>${planList(say, ...exercise)}`,
    ),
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
