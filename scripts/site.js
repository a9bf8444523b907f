// The site's files: its pages, its scripts and their chunks.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { allWords } from "./languages.js";
import { TYPEFACE } from "./lesson/page.js";
import { allPages } from "./lesson/site.js";
import { bundled } from "./pack/compile.js";
import { packScripts } from "./pack/scripts.js";
import { ROOT, write } from "./setup/shell.js";

/**
 * @param {string} folder
 * @returns the folder of the chunks, and a function that makes a script that stands alone
 */
export async function writeSite(folder) {
  const { files, folder: chunkFolder, filesFor, standalone } = await packScripts();
  const english = JSON.stringify(allWords("en"), null, 2);
  const all = {
    ...files,
    ...(await allPages(filesFor)),
    "frame.js": await bundled("www/embed/frame.js"),
    "preview.png": readFileSync(join(ROOT, "www/lesson/preview.png")),
    [TYPEFACE.file]: readFileSync(join(ROOT, "node_modules", TYPEFACE.from, TYPEFACE.path)),
    "en.json": english,
  };
  for (const [file, content] of Object.entries(all)) write(join(folder, file), content);
  // The type of a message's key comes from this copy.
  write("build/en.json", english);
  return { chunkFolder, standalone };
}
