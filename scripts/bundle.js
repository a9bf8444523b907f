// Writes dist/ (the site) and lib/ (the npm package's entry points).

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { FIGURES, WORKBENCH } from "../www/figures.js";
import { COURSE_PACKAGE, coursePackage } from "./lesson/course.js";
import { allPages } from "./lesson/site.js";
import { fullNotices, shortNotices } from "./notices.js";
import { bundled } from "./pack/compile.js";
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

async function writeSite() {
  const standalone = { "dist/hats-and-hydras.js": Object.keys(WORKBENCH), "lib/all-elements.js": Object.keys(FIGURES) };
  const { files, filesFor } = await packScripts(standalone);
  for (const [file, text] of Object.entries(files)) write(file, text);
  for (const [file, text] of Object.entries(await allPages(filesFor))) write(`dist/${file}`, text);
  write("dist/frame.js", await bundled("www/embed/frame.js"));
  write("dist/NOTICES.txt", fullNotices());
  copyFileSync(join(ROOT, "www/lesson/preview.png"), join(ROOT, "dist/preview.png"));

  const english = JSON.stringify(Object.assign({}, ...WORDED.map((folder) => wordsOf(folder, "en"))), null, 2);
  // The type of a message's key comes from the second.
  for (const file of ["dist/en.json", "build/en.json"]) write(file, english);
}

async function writePackage() {
  const banner = { js: `/*!\n${shortNotices()}*/` };
  write("lib/index.js", await bundled("www/package/index.js", { format: "esm", minify: false, banner }));
  const [declarations] = read("build/api/core.d.ts").split("export type InitInput");
  write("lib/index.d.ts", declarations + read("www/package/init.d.ts"));
  write("lib/elements.js", read("www/package/elements.js"));
  write("lib/elements.d.ts", read("www/package/elements.d.ts") + (await elementTypes(Object.keys(WORKBENCH))));
  const others = Object.keys(FIGURES).filter((tag) => !(tag in WORKBENCH));
  write("lib/all-elements.d.ts", `import "./elements.js";\n${await elementTypes(others)}`);
}

export async function bundle() {
  for (const folder of ["dist", "lib"]) rmSync(join(ROOT, folder), { recursive: true, force: true });
  await writeSite();
  await writePackage();
  writeFileSync(join(ROOT, "dist", COURSE_PACKAGE), await coursePackage());
}
