// Every page, in every language.

import { folderOf } from "../../www/loader/languages.js";
import { byLanguage, LANGUAGES, wordsOf } from "../languages.js";
import { bundled, withConstants } from "../pack/compile.js";
import { firstFiles } from "../pack/scripts.js";
import { articlePage, readPage } from "./articles.js";
import { authorsPages } from "./authors.js";
import { findFacts } from "./facts.js";
import { loader, page, topFrom } from "./page.js";
import { solvePage } from "./solve.js";
import { stagePage } from "./stage.js";
import { readLesson } from "./text.js";

/**
 * A link in each language, of which the page shows one.
 * @param {import("./text.js").Lesson[]} lessons
 * @param {import("./text.js").Lesson} lesson
 */
function wayBack(lessons, lesson) {
  const links = lessons.map(({ language, words }) => {
    const href = `${topFrom(lesson.language)}${folderOf(language)}index.html?chosen`;
    return `<a lang="${language}" href="${href}" hidden>${words["to-lesson"]}</a>`;
  });
  return `<nav hidden>${links.join("")}</nav>`;
}

/**
 * @param {import("../pack/scripts.js").Pack} pack
 * @returns {Promise<Record<string, string>>} the text of each page, by its path in dist/
 */
export async function allPages(pack) {
  const facts = await findFacts();
  const lessons = LANGUAGES.map((language) => readLesson(language, facts));
  const withLinkWords = withConstants({ WORDS: byLanguage((language) => wordsOf(language, "embed")) });
  const [stage, solve, read, embed, room] = await Promise.all([
    bundled("www/lesson/stage/stage.js"),
    bundled("www/solve/solve.js"),
    bundled("www/lesson/read.js"),
    bundled("www/embed/embed.js", withLinkWords),
    bundled("www/embed/class.js", withLinkWords),
  ]);
  const pagesOf = (/** @type {import("./text.js").Lesson} */ lesson) => {
    const firstChunks = firstFiles(pack, [lesson.chapters[1]?.steps[0]?.tag ?? ""], lesson.language);
    const bothFigures = firstFiles(pack, ["hat-line", "monster-fight"], lesson.language);
    const pages = {
      index: stagePage(lessons, lesson, { script: stage, firstChunks }),
      solve: solvePage(lessons, lesson, facts.solutions, { script: solve, firstChunks: bothFigures }),
      read: readPage(lessons, lesson, read),
      teachers: articlePage(lessons, lesson, "teachers"),
      example: articlePage(lessons, lesson, "example"),
      embed: page(lesson, {
        sheets: ["embed"],
        head: loader(lesson),
        body: `<main></main>${wayBack(lessons, lesson)}`,
        script: embed,
      }),
      class: page(lesson, {
        title: lesson.words.class,
        sheets: ["embed", "class"],
        head: loader(lesson),
        body: `<header><h1>${lesson.words.class}</h1></header><main data-figure="hat-class"></main>${wayBack(lessons, lesson)}`,
        script: room,
      }),
    };
    return Object.entries(pages).map(([name, text]) => [`${folderOf(lesson.language)}${name}.html`, text]);
  };
  return { ...Object.fromEntries(lessons.flatMap(pagesOf)), ...(await authorsPages(readLesson("en", facts))) };
}
