// The licences of all that is bundled.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { crates } from "./crates.js";
import { TYPEFACE } from "./lesson/page.js";
import { filesIn, ROOT } from "./setup/shell.js";

/** @typedef {{name: string, version: string, license: string, authors: string[], folder?: string}} Included */

const read = (/** @type {string[]} */ ...path) => readFileSync(join(...path), "utf8");
const COPYRIGHT = /^\s*Copyright (?!and\b|notice)\S.*$/gim;

/** The standard library and the crates inside it are linked in, but cargo does not list them. */
const STANDARD_LIBRARY = Object.entries({
  "The Rust standard library": "The Rust Project Contributors",
  "dlmalloc, Rust's allocator": "Alex Crichton",
  "hashbrown, Rust's hash table": "Amanieu d'Antras",
}).map(([name, author]) => ({ name, version: "", license: "MIT OR Apache-2.0", authors: [author] }));

/** @param {string} folder @returns {Included} */
function npmPackage(folder) {
  const { name, version, license, author } = JSON.parse(read(folder, "package.json"));
  return { name, version, license, authors: [author?.name ?? author].filter(Boolean), folder };
}

/** Whatever the front end's source imports by name. */
function npmPackages() {
  const sources = filesIn("www").filter((file) => file.endsWith(".js"));
  const imports = sources.flatMap((file) => read(ROOT, file).match(/(?<=^import .*")(@[\w-]+\/)?[\w-]+/gm) ?? []);
  const names = [...new Set([...imports, TYPEFACE.from])].filter((name) => name !== "page").sort();
  return names.map((name) => npmPackage(join(ROOT, "node_modules", name)));
}

/** @param {string} text */
const withoutHeading = (text) => text.slice(text.search(/Permission is hereby granted|Redistribution and use/));

/**
 * The texts that we use it under. Given the choice, that is the MIT licence.
 * @param {Included} included
 */
function licencesOf({ name, license, authors, folder }) {
  const files = (folder ? readdirSync(folder) : []).filter(
    (file) => /^licen[sc]e/i.test(file) && !/apache/i.test(file),
  );
  if (folder && files.length > 0) return files.sort().map((file) => read(folder, file).trim());
  const holders = authors.map((author) => author.replace(/\s*<.*/, "")).join(", ");
  if (!holders || !/\bMIT\b/.test(license))
    throw new Error(`${name} has no licence file, and none can be written for it.`);
  return [`Copyright (c) ${holders}\n\n${withoutHeading(read(ROOT, "LICENSE")).trim()}`];
}

function allIncluded() {
  return [npmPackage(ROOT), ...npmPackages(), ...STANDARD_LIBRARY, ...crates()].map((included) => ({
    ...included,
    texts: licencesOf(included),
  }));
}

/** It goes wherever Python does. Its package has no licence file. */
export const pythonNotice = () =>
  read(ROOT, "scripts/python-notice.txt").replaceAll(
    "{version}",
    npmPackage(join(ROOT, "node_modules/pyodide")).version,
  );

/** NOTICES.txt */
export function fullNotices() {
  const entry = (/** @type {ReturnType<typeof allIncluded>[number]} */ { name, version, license, texts }) =>
    [`${"=".repeat(72)}\n${name} ${version} (${license})`, ...texts].join("\n\n");
  const python = `${"=".repeat(72)}\n${pythonNotice()}`;
  return ["Hats & Hydras, and the works that are bundled in it.", ...allIncluded().map(entry), python].join("\n\n");
}

/** For files that travel alone: each licence's terms once, under all the works and holders that share them. */
export function shortNotices() {
  /** @type {Map<string, string[]>} */
  const holdersByTerms = new Map();
  for (const { name, texts } of allIncluded()) {
    for (const text of texts) {
      const terms = withoutHeading(text).replace(/\s+/g, " ");
      const holders = text.slice(0, text.length - withoutHeading(text).length).match(COPYRIGHT) ?? [];
      const line = [name, ...holders.map((line) => line.trim())].join(": ");
      holdersByTerms.set(terms, [...(holdersByTerms.get(terms) ?? []), line]);
    }
  }
  return [...holdersByTerms].map(([terms, holders]) => `${holders.join("\n")}\n${terms}\n`).join("\n");
}
