// The docs' tables of attributes, which make.html shows as forms. Names and values come from the figures' schemas, and each meaning
// from the comment above the attribute. One with no comment is not for authors, and is left out.

import { COMMON, isOnElement } from "../www/figure/schema.js";
import { FIGURES } from "../www/figures.js";
import { modelOf } from "./pack/manifest.js";
import { read } from "./setup/shell.js";

/** @typedef {import("../www/figure/schema.js").Schema} Schema */

export const PAGES_WITH_TABLES = ["docs/authors.md", "docs/elements.md", "docs/programs.md"];
/** Where attributes that several figures share are declared, by the function that gives them. */
const SHARED = {
  programAttributes: "code/program.js",
  exerciseAttributes: "code/program.js",
  fightAttributes: "monster/history.js",
  sizeAttributes: "hats/attributes.js",
  cardAttributes: "hats/attributes.js",
  streakAttributes: "hats/signal/streak.js",
};
const TABLE = /(?<=<!-- attributes of (.*?) -->\n)(?:\|.*\n)*/g;

const code = (/** @type {string} */ text) => `\`${text}\``;

/**
 * @param {Schema} schema
 * @param {string} source where it is declared
 * @returns {import("../www/make/catalogue.js").Documented[]}
 */
function documentedIn(schema, source) {
  const comments = [...source.matchAll(/^ +\/\*\*((?:(?!\*\/).)*)\*\/\n +(\w+): /gms)];
  const meanings = new Map(comments.map(([, text = "", name]) => [name, text.replace(/\n *\*?/g, "").trim()]));
  return Object.entries(schema).flatMap(([name, { type, choices }]) => {
    const meaning = meanings.get(name);
    return isOnElement(type) && meaning ? { name, type, choices, meaning } : [];
  });
}

export const commonAttributes = () => documentedIn(COMMON, read("www/figure/schema.js"));

/** @param {string} tag */
export async function attributesOf(tag) {
  const folder = FIGURES[/** @type {keyof typeof FIGURES} */ (tag)];
  const own = read(`www/${folder}/model.js`);
  const shared = Object.entries(SHARED).flatMap(([name, file]) => (own.includes(name) ? [read(`www/${file}`)] : []));
  return documentedIn((await modelOf(folder)).attributes, [...shared, own].join("\n"));
}

/** @param {import("../www/make/catalogue.js").Documented} attribute */
const rowOf = ({ name, type, choices, meaning }) =>
  [code(name), choices?.map(code).join(", ") ?? type, meaning].join(" | ");

/** @param {string} tag */
const rowsOfFigure = async (tag) => (await attributesOf(tag)).map(rowOf);

/**
 * @param {string} heading
 * @param {string[]} rows
 */
const table = (heading, rows) =>
  [heading, heading.replace(/\w+/g, "---"), ...rows].map((row) => `| ${row} |\n`).join("");

/** @param {string} subject "every figure", or some tags */
async function tableOf(subject) {
  const heading = "Attribute | Value | Meaning";
  if (subject === "every figure") return table(heading, commonAttributes().map(rowOf));
  if (subject in FIGURES) return table(heading, await rowsOfFigure(subject));

  /** An attribute that several figures have is listed once. @type {Map<string, string[]>} */
  const owners = new Map();
  for (const tag of subject.split(", ")) {
    for (const row of await rowsOfFigure(tag)) owners.set(row, [...(owners.get(row) ?? []), code(tag)]);
  }
  const sharedFirst = [...owners].sort(([, one], [, other]) => other.length - one.length);
  return table(
    `Of | ${heading}`,
    sharedFirst.map(([row, tags]) => `${tags.join(", ")} | ${row}`),
  );
}

/**
 * The text of a page, with its tables made afresh.
 * @param {string} page
 */
export async function withTables(page) {
  const text = read(page);
  const tables = await Promise.all([...text.matchAll(TABLE)].map(([, subject = ""]) => tableOf(subject)));
  return text.replace(TABLE, () => tables.shift() ?? "");
}
