// The languages. Each is a folder of www/languages/, and nothing else lists them.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fail, ROOT, read } from "./setup/shell.js";

/** @typedef {import("../www/loader/languages.js").Catalogue} Catalogue */

const FOLDER = "www/languages";
const TAG = /^[a-z]{2,3}(-[a-z\d]{2,8})*$/;

const found = readdirSync(join(ROOT, FOLDER)).filter((name) => !name.startsWith("."));
for (const name of found) {
  if (!TAG.test(name)) fail(`${FOLDER}/${name} must be named by a language tag in lower case, such as fr or pt-br.`);
}

/** English comes first. */
export const LANGUAGES = [...new Set(["en", ...found.sort()])];

/**
 * @param {string} language
 * @param {string} file
 */
export const textIn = (language, file) => read(`${FOLDER}/${language}/${file}`);

/**
 * @param {string} language
 * @param {string} file
 */
function jsonIn(language, file) {
  try {
    return JSON.parse(textIn(language, file));
  } catch (error) {
    return fail(`${FOLDER}/${language}/${file}: ${error}`);
  }
}

/** Each language's messages, by the folder of www/ that says them. @type {Record<string, Record<string, Catalogue>>} */
const SECTIONS = Object.fromEntries(LANGUAGES.map((language) => [language, jsonIn(language, "figures.json")]));

/** The folders of www/ that have words. */
export const WORDED = Object.keys(SECTIONS.en ?? {});

/**
 * @param {string} language
 * @param {string} folder
 */
export const wordsOf = (language, folder) => SECTIONS[language]?.[folder] ?? {};

/**
 * @param {string} language
 * @returns {Catalogue}
 */
export const allWords = (language) => Object.assign({}, ...WORDED.map((folder) => wordsOf(language, folder)));

/**
 * @template Value
 * @param {(language: string) => Value} valueIn
 */
export const byLanguage = (valueIn) => Object.fromEntries(LANGUAGES.map((language) => [language, valueIn(language)]));

/**
 * The words around the figures. What a translation leaves out is in English.
 * @param {string} language
 * @returns {typeof import("../www/languages/en/pages.json")}
 */
export const pageWords = (language) => ({ ...jsonIn("en", "pages.json"), ...jsonIn(language, "pages.json") });

/** What each language calls itself. */
export const LANGUAGE_NAMES = byLanguage((language) => pageWords(language).name);
