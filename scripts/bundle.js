// Writes dist/ (the site) and lib/ (the npm package's entry points).

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { FIGURES } from "../www/figures.js";
import { bundled, stylesOf } from "./pack/compile.js";
import { wordsOf } from "./pack/parts.js";
import { packScripts, WORDED } from "./pack/scripts.js";
import { elementTypes } from "./pack/types.js";
import { ROOT } from "./setup/shell.js";

const read = (/** @type {string} */ file) => readFileSync(join(ROOT, file), "utf8");

/**
 * @param {string} file
 * @param {string} text
 */
function write(file, text) {
  mkdirSync(dirname(join(ROOT, file)), { recursive: true });
  writeFileSync(join(ROOT, file), text);
}

/** `hats-and-hydras.js` has these, and no more. */
const FIRST_EIGHT = Object.keys(FIGURES).slice(0, 8);

/**
 * Puts the page's own style and script inside it, so that its text needs only one request.
 * @param {string} page
 * @param {string} [script]
 */
async function standalone(page, script) {
  const code = script && (await bundled(script));
  return read(page)
    .replace(
      /<link rel="stylesheet" href="[^"]*lesson\.css">/,
      () => `<style>${stylesOf(join(ROOT, "www/lesson/lesson.css"))}</style>`,
    )
    .replace(/<script src="[^"]*(lesson|embed)\.js"><\/script>/, () => `<script>${code}</script>`)
    .replace(/<p id="unbuilt".*?<\/p>/s, "")
    .replace(/(src|href)="(?:\.\.\/)*dist\//g, '$1="');
}

async function writeSite() {
  const scripts = await packScripts({ "hats-and-hydras.js": FIRST_EIGHT });
  for (const [file, text] of Object.entries(scripts)) write(`dist/${file}`, text);
  write("dist/frame.js", await bundled("www/embed/frame.js"));
  write("dist/embed.html", await standalone("www/embed/embed.html", "www/embed/embed.js"));
  write("dist/index.html", await standalone("index.html", "www/lesson/lesson.js"));
  for (const page of ["teachers", "example"]) write(`dist/${page}.html`, await standalone(`www/lesson/${page}.html`));

  const english = JSON.stringify(Object.assign({}, ...WORDED.map((folder) => wordsOf(folder, "en"))), null, 2);
  // The type of a message's key comes from the second.
  for (const file of ["dist/en.json", "build/en.json"]) write(file, english);
}

async function writePackage() {
  write("lib/index.js", await bundled("www/package/index.js", { format: "esm", minify: false }));
  const [declarations] = read("build/api/core.d.ts").split("export type InitInput");
  write("lib/index.d.ts", declarations + read("www/package/init.d.ts"));
  write("lib/elements.js", read("www/package/elements.js"));
  write("lib/elements.d.ts", read("www/package/elements.d.ts") + (await elementTypes(FIRST_EIGHT)));
}

export async function bundle() {
  for (const folder of ["dist", "lib"]) rmSync(join(ROOT, folder), { recursive: true, force: true });
  await writeSite();
  await writePackage();
}
