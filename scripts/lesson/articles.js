// The pages that scroll: the lesson as one text, the teachers' notes, and the way to the example posts.

import { loader, NAME, page, smallPrint, versionsOf } from "./page.js";

/** @typedef {import("./text.js").Lesson} Lesson */

/**
 * @param {Lesson[]} lessons
 * @param {Lesson} lesson
 * @param {string} file
 */
export function languageLinks(lessons, lesson, file) {
  const links = versionsOf(lessons, lesson, file).map(
    ({ language, name, href }) => `<a lang="${language}" hreflang="${language}" href="${href}">${name}</a>`,
  );
  return `<nav aria-label="${lesson.words.language}">${links.join("")}</nav>`;
}

/**
 * An answer to each question that is printed.
 * @param {Lesson} lesson
 */
function paperKey({ chapters, key, language }) {
  const answer = (/** @type {import("./text.js").Step} */ { id, title }) => {
    if (!key.answers.has(id)) throw new Error(`The key in “${language}” has no answer for ${id}.`);
    return `<div data-for="${id}"><h3>${title}</h3>${key.answers.get(id)}</div>`;
  };
  const asked = chapters.flatMap(({ steps }) => steps.filter(({ paper }) => paper));
  return `<div class="key"><h2>${key.title}</h2>${asked.map(answer).join("\n")}</div>`;
}

/**
 * @param {Lesson[]} lessons
 * @param {Lesson} lesson
 * @param {string} script
 */
export function readPage(lessons, lesson, script) {
  const { words, chapters } = lesson;
  const step = (
    /** @type {import("./text.js").Step} */ { id, title, intro, figure, beats, bet, paper, print = "" },
  ) => {
    const found = `<details><summary>${words.answer}</summary>${beats.map(({ text }) => text).join("")}</details>`;
    const after = bet ? `<p class="bet"><label>${words.bet}: <input type="number"></label></p>` : "";
    const hasAnswer = beats.some(({ goal }) => goal !== "bet");
    const picture = paper?.wishes.includes("figure") ? figure.replace(/^<[\w-]+/, "$& picture") : "";
    const question = paper ? `<div class="question">${paper.text}${picture}</div>` : "";
    const onPaper = paper ? `data-paper="${paper.wishes.join(" ")}"` : "";
    return `<section id="${id}" data-print="${print}" ${onPaper}><h3>${title}</h3><div class="intro">${intro}</div>
      ${question}${figure}${after}${hasAnswer ? found : ""}</section>`;
  };
  const chapter = (/** @type {Lesson["chapters"][number]} */ { id, title, steps }) => {
    const played = steps.filter(({ figure }) => figure);
    const onPaper = played.some(({ paper }) => paper) ? "data-paper" : "";
    return played.length > 0 ? `<h2 id="${id}" ${onPaper}>${title}</h2>${played.map(step).join("\n")}` : "";
  };
  const body = `${languageLinks(lessons, lesson, "read.html")}
<main>
<h1>${NAME}</h1>
<p class="intro">${words.description} <a href="index.html">${words.play}</a>.</p>
<p class="printing" hidden>
<button type="button">${words.print}</button> <button type="button" value="answers">${words["print-answers"]}</button></p>
${paperKey(lesson)}
${chapters.map(chapter).join("\n")}
</main>
<footer>${smallPrint(lesson)}</footer>`;
  return page(lesson, { title: words.read, sheets: ["article"], head: loader(lesson), body, script });
}

/**
 * @param {Lesson[]} lessons
 * @param {Lesson} lesson
 * @param {string} name of its Markdown file
 */
export function articlePage(lessons, lesson, name) {
  const { title, body } = lesson.article(name);
  const footer = lesson.words.translated && `<footer><p class="small">${lesson.words.translated}</p></footer>`;
  return page(lesson, {
    title,
    sheets: ["article"],
    body: `${languageLinks(lessons, lesson, `${name}.html`)}\n<main class="${name}">\n${body}</main>${footer}`,
  });
}
