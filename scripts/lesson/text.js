// Reads one language's Markdown. docs/lesson.md lists the `> name: value` lines.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { ROOT } from "../setup/shell.js";
import { topFrom } from "./page.js";

/**
 * @typedef {Record<string, number | string>} Facts
 * @typedef {ReturnType<typeof readLesson>} Lesson
 * @typedef {Lesson["chapters"][number]["steps"][number]} Step
 */

const CHAPTERS = ["hats", "monster", "end", "code", "riddles", "ladder"];
const SETTING = /^> (\w+): (.*)\n/gm;
const FIGURE = /^<(\w+-\w+).*<\/\1>$/m;

/**
 * @param {string} text
 * @param {string} name
 */
const settings = (text, name) =>
  [...text.matchAll(SETTING)].flatMap(([, key, value = ""]) => (key === name ? [value.split(" ")] : []));

/** @param {string} markdown */
const asHtml = (markdown) =>
  marked
    .parse(markdown.replace(SETTING, ""), { async: false })
    // A figure on a line of its own is no paragraph.
    .replace(/<p>(<(\w+-\w+).*<\/\2>)<\/p>/g, "$1");

/** @param {string} source what follows `## ` */
function readStep(source) {
  const [, title = "", body = ""] = source.match(/([^\n]*)\n(.*)/s) ?? [];
  const [opening = "", ...rest] = body.split(/^(?=> goal:)/m);
  const [figure = "", tag = ""] = opening.match(FIGURE) ?? [];
  const [intro = "", doors = ""] = opening.split(figure);
  const one = (/** @type {string} */ name) => settings(opening, name)[0];
  return {
    id: one("id")?.[0] ?? "",
    title,
    figure,
    tag,
    intro: asHtml(intro),
    doors: asHtml(doors),
    beats: rest.map((beat) => ({ goal: settings(beat, "goal")[0]?.[0] ?? "", text: asHtml(beat) })),
    takes: settings(opening, "take"),
    bet: one("bet"),
    score: one("score")?.[0],
    best: one("best")?.[0],
    print: one("print")?.join(" "),
    isSide: Boolean(one("side")),
    hasCard: Boolean(one("card")),
  };
}

/**
 * @param {string} language
 * @param {Facts} facts
 */
export function readLesson(language, facts) {
  const read = (/** @type {string} */ file) => readFileSync(join(ROOT, "www/lesson", language, file), "utf8");
  const filled = (/** @type {string} */ name) =>
    read(`${name}.md`)
      .replace(/\{\{reply (\w+)\}\}/g, '<span data-reply="$1"></span>')
      .replaceAll("{{language}}", language)
      .replaceAll("{{top}}", topFrom(language))
      .replace(/\{\{(\w+)\}\}/g, (_, fact) => {
        if (!(fact in facts)) throw new Error(`${language}/${name}.md: there is no fact called ${fact}`);
        return facts[fact]?.toLocaleString(language) ?? "";
      });
  const chapter = (/** @type {string} */ name) => {
    const [heading = "", ...steps] = filled(name).split(/^## /m);
    return {
      id: settings(heading, "id")[0]?.[0] ?? "",
      title: heading.match(/^# (.*)/)?.[1] ?? "",
      isDoor: settings(heading, "door").length > 0,
      preference: settings(heading, "preference")[0]?.[0],
      steps: steps.map(readStep),
    };
  };
  return {
    language,
    facts,
    /** @type {typeof import("../../www/lesson/en/stage.json")} */
    words: JSON.parse(read("stage.json")),
    chapters: CHAPTERS.map(chapter),
    article: (/** @type {string} */ name) => ({
      title: filled(name).match(/^# (.*)/)?.[1] ?? "",
      body: asHtml(filled(name)),
    }),
  };
}
