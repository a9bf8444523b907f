// Reads one language's Markdown. docs/lesson.md lists the `> name: value` lines.

import { marked } from "marked";
import { pageWords, textIn } from "../languages.js";
import { topFrom } from "./page.js";
import { keyInWords, rulesInWords, rungsInWords } from "./wording.js";

/**
 * @typedef {Record<string, number | string>} Facts
 * @typedef {ReturnType<typeof readLesson>} Lesson
 * @typedef {Lesson["chapters"][number]["steps"][number]} Step
 */

const CHAPTERS = ["title", "hats", "monster", "end", "code", "riddles", "games", "ladder"];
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
  const [played = "", paper] = body.split(/^(?=> paper:)/m);
  const [opening = "", ...rest] = played.split(/^(?=> goal:)/m);
  const [figure = "", tag = ""] = opening.match(FIGURE) ?? [];
  const [intro = "", ...doors] = opening.replace(figure, "").split(/^(?=- \[)/m);
  const one = (/** @type {string} */ name) => settings(opening, name)[0];
  return {
    id: one("id")?.[0] ?? "",
    title,
    figure,
    tag,
    intro: asHtml(intro),
    doors: asHtml(doors.join("")),
    paper: paper === undefined ? paper : { text: asHtml(paper), wishes: settings(paper, "paper")[0] ?? [] },
    formerIds: one("was") ?? [],
    picture: one("picture")?.[0],
    beats: rest.map((beat) => ({ goal: settings(beat, "goal")[0]?.[0] ?? "", text: asHtml(beat) })),
    takes: settings(opening, "take"),
    bet: one("bet"),
    score: one("score")?.[0],
    best: one("best")?.[0],
    startsFrom: one("won")?.[0],
    print: one("print")?.join(" "),
    isSide: Boolean(one("side")),
  };
}

/**
 * @param {string} language
 * @param {Awaited<ReturnType<typeof import("./facts.js").findFacts>>} found
 */
export function readLesson(language, found) {
  /** @type {Facts} */
  const facts = {
    ...found.numbers,
    rungs: rungsInWords(language, found.rungs),
    rungAnswers: found.rungs.map((rung) => `1. ${keyInWords(language, rung)}`).join("\n"),
    fight: keyInWords(language, found.solutions),
  };
  const withFacts = (/** @type {string} */ text) =>
    text
      .replace(/\{\{reply (\w+)\}\}/g, '<span data-reply="$1"></span>')
      .replaceAll("{{language}}", language)
      .replaceAll("{{top}}", topFrom(language))
      .replace(/\{\{(\w+)\}\}/g, (_, fact) => {
        if (!(fact in facts))
          throw new Error(`There is no fact called ${fact}, which a text in “${language}” asks for.`);
        return facts[fact]?.toLocaleString(language) ?? "";
      });
  const filled = (/** @type {string} */ name) => withFacts(textIn(language, `${name}.md`));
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
  const [keyHeading = "", ...answers] = filled("key").split(/^## /m);
  const answerOf = (/** @type {string} */ source) => {
    const [id = "", ...lines] = source.split("\n");
    return /** @type {const} */ ([id, asHtml(lines.join("\n"))]);
  };
  return {
    key: { title: keyHeading.replace("# ", "").trim(), answers: new Map(answers.map(answerOf)) },
    language,
    facts,
    withFacts,
    rules: rulesInWords(language, found.cards),
    words: pageWords(language),
    chapters: CHAPTERS.map(chapter),
    article: (/** @type {string} */ name) => ({
      title: filled(name).match(/^# (.*)/)?.[1] ?? "",
      body: asHtml(filled(name)),
    }),
  };
}
