// Every page, in every language.

import { LANGUAGES } from "../pack/chunks.js";
import { bundled } from "../pack/compile.js";
import { articlePage, readPage } from "./articles.js";
import { findFacts } from "./facts.js";
import { folderOf, loader, page } from "./page.js";
import { stagePage } from "./stage.js";
import { readLesson } from "./text.js";

/**
 * @param {(tag: string, language: string) => string[]} filesFor what the loader fetches for a figure
 * @returns {Promise<Record<string, string>>} the text of each page, by its path in dist/
 */
export async function allPages(filesFor) {
  const facts = await findFacts();
  const lessons = LANGUAGES.map((language) => readLesson(language, facts));
  const [stage, read, embed, room] = await Promise.all([
    bundled("www/lesson/stage/stage.js"),
    bundled("www/lesson/read.js"),
    bundled("www/embed/embed.js"),
    bundled("www/embed/class.js"),
  ]);
  const pagesOf = (/** @type {import("./text.js").Lesson} */ lesson) => {
    const firstChunks = filesFor(lesson.chapters[0]?.steps[0]?.tag ?? "", lesson.language);
    const pages = {
      index: stagePage(lessons, lesson, { script: stage, firstChunks }),
      read: readPage(lessons, lesson, read),
      teachers: articlePage(lessons, lesson, "teachers"),
      example: articlePage(lessons, lesson, "example"),
      embed: page(lesson, { sheets: ["embed"], head: loader(lesson), body: "<main></main>", script: embed }),
      class: page(lesson, {
        title: lesson.words.class,
        sheets: ["embed", "class"],
        head: loader(lesson),
        body: `<header><h1>${lesson.words.class}</h1></header><main data-figure="hat-class"></main>`,
        script: room,
      }),
    };
    return Object.entries(pages).map(([name, text]) => [`${folderOf(lesson.language)}${name}.html`, text]);
  };
  return Object.fromEntries(lessons.flatMap(pagesOf));
}
