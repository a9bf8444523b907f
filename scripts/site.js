// The site's files: its pages, its scripts and their chunks.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { allWords } from "./languages.js";
import { TYPEFACE } from "./lesson/page.js";
import { allPages } from "./lesson/site.js";
import { bundled } from "./pack/compile.js";
import { looseFiles, packFigures } from "./pack/scripts.js";
import { ROOT, write } from "./setup/shell.js";

/**
 * @param {string} folder
 * @returns what its scripts were made of
 */
export async function writeSite(folder) {
  const pack = await packFigures();
  const english = JSON.stringify(allWords("en"), null, 2);
  const all = {
    ...looseFiles(pack),
    ...(await allPages(pack)),
    "frame.js": await bundled("www/embed/frame.js"),
    "preview.png": readFileSync(join(ROOT, "www/lesson/preview.png")),
    [TYPEFACE.file]: readFileSync(join(ROOT, "node_modules", TYPEFACE.from, TYPEFACE.path)),
    "en.json": english,
  };
  for (const [file, content] of Object.entries(all)) write(join(folder, file), content);
  // The type of a message's key comes from this copy.
  write("build/en.json", english);
  return pack;
}
