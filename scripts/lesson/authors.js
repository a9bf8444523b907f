// The pages for authors, which are in English only: make.html and the example posts.

import { Marked } from "marked";
import { FIGURES } from "../../www/figures.js";
import { attributesOf, commonAttributes } from "../attribute-tables.js";
import { LANGUAGE_NAMES, wordsOf } from "../languages.js";
import { bundled } from "../pack/compile.js";
import { read } from "../setup/shell.js";
import { escaped, loader, NAME, page, smallPrint } from "./page.js";

/** @typedef {import("./text.js").Lesson} Lesson */

/** A figure's `index.js` begins by saying what it is. @param {[tag: string, folder: string]} figure */
async function entryOf([tag, folder]) {
  const [, first = "", rest = ""] = read(`www/${folder}/index.js`).match(/^\/\/ <[\w-]+>: (.)(.*)/) ?? [];
  const name = wordsOf("en", folder)[`${tag}.name`];
  return { tag, name, about: first.toUpperCase() + rest, attributes: await attributesOf(tag) };
}

/** @param {Lesson} lesson */
async function makePage(lesson) {
  const figures = await Promise.all(Object.entries(FIGURES).map(entryOf));
  const catalogue = { figures, common: commonAttributes(), languages: LANGUAGE_NAMES };
  const body = `<noscript><p>This page needs JavaScript.</p></noscript><main></main>
<script type="application/json" id="catalogue">${JSON.stringify(catalogue).replaceAll("<", "\\u003c")}</script>`;
  return page(lesson, {
    title: "Make a figure",
    sheets: ["../make/make"],
    head: loader(lesson),
    body,
    script: await bundled("www/make/make.js"),
  });
}

/** In a post, every Python listing is a cell of one notebook. */
const withCells = new Marked({
  renderer: {
    code: ({ lang, text }) =>
      lang === "python" && `<code-cell notebook="post" quiet><pre>${escaped(text)}</pre></code-cell>\n`,
  },
});

/**
 * @param {Lesson} lesson
 * @param {string} name
 */
function postPage(lesson, name) {
  const text = lesson.withFacts(read(`www/posts/${name}.md`));
  const body = `<main>\n${withCells.parse(text, { async: false })}</main>
<footer><p class="small">An example post, made with <a href="../make.html">${NAME}</a>.</p>${smallPrint(lesson)}</footer>`;
  const title = text.match(/^# (.*)/)?.[1];
  return page(lesson, { title, sheets: ["article", "../posts/post"], head: loader(lesson, "../"), body, top: "../" });
}

/** @param {Lesson} english */
export const authorsPages = async (english) => ({
  "make.html": await makePage(english),
  "posts/hats.html": postPage(english, "hats"),
  "posts/monster.html": postPage(english, "monster"),
});
