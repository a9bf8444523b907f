// solve.html: the line and the fight, with their first answers written in. www/solve/ brings it to life.

import { languageLinks } from "./articles.js";
import { loader, NAME, page, smallPrint, topFrom } from "./page.js";
import { answersInWords } from "./wording.js";

/**
 * @typedef {import("./text.js").Lesson} Lesson
 * @typedef {{name: "prisoners" | "colors" | "heads" | "tails", value: number, min: number, max: number}} Box
 */

const MOST_PARTS = 1e12;

/**
 * @param {Lesson} lesson
 * @param {Box[]} boxes
 * @param {string} answer
 */
function boxesAndAnswer({ words, language }, boxes, answer) {
  const field = (/** @type {Box} */ { name, value, min, max }) =>
    `<label>${words[`solve.${name}`]} <input type="number" name="${name}" value="${value}" min="${min}" max="${max}"
      required autocomplete="off" aria-describedby="${name}-range"></label>`;
  const range = (/** @type {Box} */ { name, min, max }) => {
    const text = words["solve.range"].replace("{min}", `${min}`).replace("{max}", max.toLocaleString(language));
    return `<p id="${name}-range" data-for hidden>${words[`solve.${name}`]}: ${text}</p>`;
  };
  return `<div class="asked"><div class="numbers">${boxes.map(field).join("")}</div>
<div class="told" aria-live="polite"><p class="answer">${answer}</p>${boxes.map(range).join("")}</div></div>`;
}

/**
 * @param {Lesson[]} lessons
 * @param {Lesson} lesson
 * @param {import("./facts.js").Solutions} solutions
 * @param {{script: string, firstChunks: string[]}} code
 */
export function solvePage(lessons, lesson, solutions, { script, firstChunks }) {
  const { words, language } = lesson;
  const { line, rules } = solutions;
  const answers = answersInWords(language, solutions);
  const { prisoners, colors, most } = line.size;
  const [[fewestColors, mostPrisoners] = [0, 0], [mostColors] = [0]] = [most[0], most.at(-1)];
  /** @type {Box[]} */
  const lineBoxes = [
    { name: "prisoners", value: prisoners, min: 1, max: mostPrisoners },
    { name: "colors", value: colors, min: fewestColors, max: mostColors },
  ];
  const fightBoxes = /** @type {const} */ (["heads", "tails"]).map((name) => ({
    name,
    value: rules.puzzle.start[name] ?? 0,
    min: 0,
    max: MOST_PARTS,
  }));
  const share = `<button type="button" class="share">${words["solve.share"]}</button>`;
  const body = `<header><h1>${words.solve}</h1><a href="index.html?chosen#title">← ${NAME}</a></header>
<noscript><p>${words["no-script"]}</p></noscript>
<main>
<section><h2>${words["solve.line"]}</h2><p class="puzzle">${words["solve.line.puzzle"]}</p>
${boxesAndAnswer(lesson, lineBoxes, answers.line)}
<hat-line why hide="settings"></hat-line>
<p class="onward"><a href="index.html?chosen#hats">${words["solve.lesson"]}</a>${share}</p></section>
<section><h2>${words["solve.fight"]}</h2><p class="puzzle">${words["solve.fight.puzzle"]}</p>
${boxesAndAnswer(lesson, fightBoxes, answers.fight)}
<monster-fight shown="0" data-swings="${rules.text.replace(/^.*?; /, "")}"></monster-fight>
<p class="onward"><a href="index.html?chosen#monster">${words["solve.lesson"]}</a>
<a class="workshop" href="embed.html#figure=monster-maker">${words["solve.workshop"]}</a>${share}</p></section>
</main>
<footer>${languageLinks(lessons, lesson, "solve.html")}${smallPrint(lesson)}</footer>`;
  const preloads = firstChunks.map((file) => `<link rel="preload" as="script" href="${topFrom(language)}${file}">`);
  return page(lesson, {
    title: words.solve,
    sheets: ["solve"],
    head: loader(lesson) + preloads.join(""),
    body,
    script,
  });
}
