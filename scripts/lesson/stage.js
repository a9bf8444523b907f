// index.html: an empty stage, and a template for each step. www/lesson/stage/ puts them on.

import { escaped, loader, NAME, page, smallPrint, topFrom, versionsOf } from "./page.js";
import { pictureOf } from "./pictures.js";

/**
 * @typedef {import("./text.js").Lesson} Lesson
 * @typedef {Lesson["chapters"][number]} Chapter
 */

/**
 * @param {Lesson} lesson
 * @param {import("./text.js").Step} step
 */
function betButtons({ words }, { bet }) {
  if (!bet) return "";
  const [least, most] = [Number(bet[1]), Number(bet[2])];
  const buttons = Array.from(
    { length: most - least + 1 },
    (_, index) => `<button type="button">${least + index}</button>`,
  );
  return `<div class="bet" role="group" aria-label="${words.bet}">${buttons.join("")}</div>`;
}

/** @param {Lesson["words"]} words */
const otherPages = (words) =>
  `<p class="pages"><a href="teachers.html">${words.teachers}</a><a href="example.html">${words.example}</a><a href="read.html">${words.read}</a></p>`;

/**
 * What a step with no figure has instead.
 * @param {Lesson} lesson
 * @param {import("./text.js").Step} step
 */
function scenery({ words }, { picture, doors }) {
  const image = (/** @type {"preview" | "card.picture"} */ alt) =>
    `<img src="${pictureOf(picture ?? "")}" alt="${escaped(words[alt])}">`;
  if (picture === "card")
    return `<section class="card" aria-label="${words.card}">${image("card.picture")}<dl></dl></section>
<div class="doors"><button type="button" class="keep">${words.keep}</button>
<button type="button" class="copy" aria-live="polite">${words.copy}</button></div>`;
  return `${picture ? image("preview") : ""}<div class="doors"><a class="carry-on" hidden></a>${doors}</div>${picture ? otherPages(words) : ""}`;
}

/**
 * @param {Lesson} lesson
 * @param {Chapter} chapter
 * @param {import("./text.js").Step} step
 */
function template(lesson, chapter, step) {
  const { words } = lesson;
  const beats = step.beats.map(({ goal, text }) => `<div class="found" data-goal="${goal}">${text}</div>`);
  const score = chapter.id === "hats" ? `<p class="score"><span>${words.score}</span> <b></b></p>` : "";
  return `<template id="step-${step.id}"><div class="story">
<header><p>${NAME} · ${chapter.title}</p><h1 tabindex="-1">${step.title}</h1>${score}
<button type="button" class="recall" aria-label="${words.recall}" title="${words.recall}"><span>?</span></button></header>
<div class="beats" aria-live="polite"><div>${step.intro}</div>${beats.join("")}</div></div>
<div class="play">${step.figure || scenery(lesson, step)}${betButtons(lesson, step)}</div></template>`;
}

/** @param {Lesson} lesson */
function mapOfSteps(lesson) {
  const { words, chapters } = lesson;
  const link = (/** @type {import("./text.js").Step} */ { id, title, isSide }) =>
    `<li><a href="#${id}">${title}${isSide ? ` <small>${words.side}</small>` : ""}<span hidden role="img" aria-label="${words.done}">✓</span></a></li>`;
  const chapter = (/** @type {Chapter} */ { title, steps }) =>
    `<details name="chapter"><summary><h2>${title}</h2><small></small></summary><ol>${steps.map(link).join("")}</ol></details>`;
  return `<dialog aria-label="${words.map}">
<form method="dialog"><button>${words.close}</button></form>
${chapters.map(chapter).join("")}
<p id="kept" role="status"></p>
<div class="keeping"><button type="button" id="save-file">${words["file.save"]}</button>
<button type="button" id="open-file">${words["file.open"]}</button><button type="button" id="erase">${words.erase}</button>
<button type="button" id="unerase" hidden>${words.unerase}</button></div>
<input type="file" accept=".json,application/json" hidden>
${smallPrint(lesson)}
</dialog>`;
}

/** @param {Lesson} lesson */
const certificate = ({ words }) => `<dialog id="certificate" aria-label="${words.card}">
<form method="dialog"><button>${words.close}</button></form>
<h2>${NAME}</h2><img alt="">
<label>${words["card.name"]} <input maxlength="60" autocomplete="off"></label>
<p><time></time></p><dl></dl>
<p><button type="button" class="print">${words["card.print"]}</button> <button type="button" class="save">${words["card.save"]}</button></p>
</dialog>`;

/**
 * What the stage needs to know.
 * @param {Lesson} lesson
 * @returns {import("../../www/lesson/stage/script.js").Script}
 */
export function scriptOf({ chapters, facts, rules, words }) {
  const steps = chapters.flatMap((chapter) =>
    chapter.steps.map(({ id, formerIds, title, tag, takes, bet, score, isSide, beats, best, startsFrom }) => ({
      id,
      formerIds,
      title,
      chapter: chapter.id,
      path: chapter.isDoor ? chapter.id : "main",
      goals: beats.map(({ goal }) => goal),
      takes,
      bet: bet?.[0],
      settles: beats.map(({ text }) => text.match(/data-reply="(?!placed)(\w+)"/)?.[1]).find(Boolean),
      best,
      startsFrom,
      preference: chapter.preference,
      score: score ? Number(facts[score]) : undefined,
      isSide,
      hasProgram: tag.endsWith("-code"),
    })),
  );
  const answers = Object.fromEntries(steps.flatMap(({ bet }) => (bet ? [[bet, Number(facts[bet])]] : [])));
  return { steps, answers, rules, words };
}

/**
 * @param {Lesson[]} lessons
 * @param {Lesson} lesson
 * @param {{script: string, firstChunks: string[]}} code the first figure's chunks are sent for along with the loader
 */
export function stagePage(lessons, lesson, { script, firstChunks }) {
  const { language, words, chapters } = lesson;
  const option = (/** @type {ReturnType<typeof versionsOf>[number]} */ version) =>
    `<option lang="${version.language}" value="${version.language}" data-href="${version.href}" ${version.language === language ? "selected" : ""}>${version.name}</option>`;
  const preloads = firstChunks.map((file) => `<link rel="prefetch" as="script" href="${topFrom(language)}${file}">`);
  const body = `<noscript><p>${words["no-script"]} <a href="read.html">${words.read}</a></p></noscript>
<main></main>
<p id="notice" role="alert" hidden></p>
<nav>
<a id="back" href="#" aria-label="${words.back}"><svg viewBox="0 0 20 20" aria-hidden="true"><path d="M13 4l-6 6 6 6"/></svg><span>${words.back}</span></a>
<button type="button" id="open-map" aria-haspopup="dialog">${words.map} <small></small></button>
<select aria-label="${escaped(words.language)}" autocomplete="off">${versionsOf(lessons, lesson, "index.html").map(option).join("")}</select>
<button type="button" id="project">${words["full-screen"]}</button>
<a id="next" href="#">${words.skip}</a>
</nav>
${mapOfSteps(lesson)}
${certificate(lesson)}
${chapters.flatMap((chapter) => chapter.steps.map((step) => template(lesson, chapter, step))).join("\n")}
<script type="application/json" id="script">${JSON.stringify(scriptOf(lesson)).replaceAll("<", "\\u003c")}</script>`;
  return page(lesson, { sheets: ["stage"], head: loader(lesson) + preloads.join(""), body, script });
}
