// Each translation against the English. A failure is the translator's list of what is left to do.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { allWords, LANGUAGES, pageWords, textIn } from "../../scripts/languages.js";

const forms = (message) => (typeof message === "string" ? [message] : Object.values(message));
const slots = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join();
/** A word or two may well be the same in another language. */
const isLong = (text) => text.replace(/\{\w+\}/g, "").match(/[a-z]{2,}/gi)?.length > 2;

function faultOf(message, english) {
  if (message === undefined) return "missing";
  if (english === undefined) return "unknown to the English";
  if (typeof message !== "string" && !message.other) return 'without the plural form "other"';
  if (forms(message).some((form) => slots(form) !== slots(forms(english)[0]))) return "with other {slots}";
  return forms(message).some((form) => isLong(form) && forms(english).includes(form)) ? "still in English" : undefined;
}

const told = (place, fault, examples) =>
  `${place}: ${examples.length} ${fault}: ${examples.slice(0, 5).join(", ")}${examples.length > 5 ? ", …" : ""}`;

function inMessages(place, english = {}, other = {}) {
  const keys = Object.keys({ ...english, ...other });
  const faultAt = (key) => faultOf(other[key], english[key]);
  const keysWith = (fault) => keys.filter((key) => faultAt(key) === fault);
  return [...new Set(keys.map(faultAt))].filter(Boolean).map((fault) => told(place, fault, keysWith(fault)));
}

/** Its settings, figures, facts and links. */
const skeleton = (text) =>
  text.replace(/title=[^"]*/, "").match(/^> .*|<(hat|monster)-[^>]*>|\{\{.*?\}\}|\]\(.*?\)/gm) ?? [];

function inMarkdown(place, english, other) {
  const [ours, theirs] = [english, other].map(skeleton);
  const times = (pieces, piece) => pieces.filter((one) => one === piece).length;
  const changed = [...new Set([...ours, ...theirs])].filter((piece) => times(ours, piece) !== times(theirs, piece));
  const sentences = english.match(/^[A-Z].{40}.*/gm) ?? [];
  const isEnglish = (line) => sentences.some((sentence) => line.includes(sentence));
  const lines = other.split("\n").flatMap((line, index) => (isEnglish(line) ? `line ${index + 1}` : []));
  const faults = Object.entries({ "added, lost or changed": changed, "still in English": lines });
  return faults.flatMap(([fault, examples]) => (examples.length > 0 ? told(place, fault, examples) : []));
}

function leftToDo(file, english, other) {
  if (file.endsWith(".md")) return inMarkdown(file, english, other);
  const [ours, theirs] = [english, other].map((text) => JSON.parse(text));
  if (file === "pages.json") return inMessages(file, ours, theirs);
  const sections = Object.keys({ ...ours, ...theirs });
  return sections.flatMap((section) => inMessages(`${file}, ${section}`, ours[section], theirs[section]));
}

for (const language of LANGUAGES.slice(1)) {
  test(`www/languages/${language} says all that the English does, in its own words`, () => {
    const files = readdirSync(new URL("../../www/languages/en", import.meta.url));
    const left = files.flatMap((file) => leftToDo(file, textIn("en", file), textIn(language, file)));
    assert.ok(left.length === 0, left.join("\n"));
  });

  test(`www/languages/${language} says who translated it, in "translated" and "about"`, () => {
    const [{ translated }, { about }] = [pageWords(language), allWords(language)];
    const page = readFileSync(new URL(`../../dist/${language}/index.html`, import.meta.url), "utf8");
    assert.ok(translated && page.includes(translated));
    assert.match(about, /translated/);
  });
}

test("Spanish and German are marked as model-translated", () => {
  for (const language of ["es", "de"]) assert.match(allWords(language).about, /model-translated/);
});
