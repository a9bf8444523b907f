// A page of monsters to slay on paper, and a page of answers.

import { html, render } from "lit";
import { readRules, solveFrom, surpriseMonster } from "../figure/core.js";
import { withStyles } from "../figure/figure.js";
import { atRest, monster } from "./art.js";
import monsterStyles from "./monster.css";
import { cutInWords, growthInWords, inWords, runInWords, variationsInWords } from "./parts.js";
import { portrait } from "./scene.js";
import { verdictInWords } from "./verdict.js";
import styles from "./worksheet.css";

/** @typedef {{rules: import("./parts.js").Rules, solved: import("../figure/core.js").Solved}} Exercise */

const WARM_UPS = ["easy", "easy", "medium"];

/**
 * @param {import("./parts.js").Words} say
 * @param {Exercise} exercise
 */
export function planList(say, { rules, solved: { verdict } }) {
  return html`<ol class="plan">${verdict.outcome === "slain" ? verdict.plan.map((run) => html`<li>${runInWords(say, rules, run)}</li>`) : []}</ol>`;
}

/**
 * @param {import("./parts.js").Words} say
 * @param {Exercise[]} exercises
 */
function sheets(say, exercises) {
  const page = (
    /** @type {unknown} */ heading,
    /** @type {(exercise: Exercise) => unknown} */ body,
  ) => html`<section class="sheet" lang=${say.language}>${heading}
    ${exercises.map((exercise, index) => {
      const { start, title } = exercise.rules.puzzle;
      return html`<article>${portrait(monster(atRest(start), "glaring"))}<div><h2>${say("sheet.monster", { number: index + 1, parts: inWords(say, start) })}${title ? ` (${title})` : ""}</h2>${body(exercise)}</div></article>`;
    })}</section>`;
  return [
    page(
      html`<h1>${say("sheet.title")}</h1><p>${say("sheet.task")}</p>`,
      ({
        rules,
      }) => html`<ul>${rules.puzzle.moves.map((move) => html`<li>${cutInWords(say, move)}: ${growthInWords(say, move.grow)}</li>`)}</ul>
        <p>${variationsInWords(say, rules)}</p><p class="blank">${say("sheet.blank")}</p>`,
    ),
    page(
      html`<h1>${say("sheet.key")}</h1>`,
      (exercise) => html`<p>${verdictInWords(say, exercise.rules, exercise.solved)}</p>${planList(say, exercise)}`,
    ),
  ];
}

/**
 * Prints a few fresh monsters and then this one, with the rest of the page hidden.
 * @param {import("./parts.js").Words} say
 * @param {string} text the rules
 * @param {number} seed
 * @param {import("../figure/work.js").Run} run
 */
export async function printWorksheet(say, text, seed, run) {
  const texts = await Promise.all(WARM_UPS.map((difficulty, index) => run(surpriseMonster(difficulty, seed + index))));
  const exercises = await Promise.all(
    [...texts, text]
      .map(readRules)
      .map(async (rules) => ({ rules, solved: await run(solveFrom(rules.text, rules.puzzle.start)) })),
  );

  const paper = document.body.appendChild(document.createElement("div"));
  paper.dataset.worksheet = "";
  const root = paper.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = withStyles(monsterStyles, styles).flatMap(({ styleSheet }) => styleSheet ?? []);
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
