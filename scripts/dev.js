// npm run dev: serves a draft of the site, rebuilds what an edit touches, and reloads the page.

import { rmSync, watch } from "node:fs";
import { join } from "node:path";
import { DRAFT_SITE } from "./mode.js";
import { setUpNpmPackages } from "./setup/packages.js";
import { attempt, ROOT, say } from "./setup/shell.js";

/** An editor may write several times for one save. */
const SETTLING_MS = 50;

setUpNpmPackages();
// Imported late, because they need the packages that were just installed.
const { buildDraftWasm } = await import("./wasm.js");
const { serve } = await import("./server.js");

let isWasmStale = true;
/** @type {NodeJS.Timeout | undefined} */
let waiting;

/** A step that fails prints why, and leaves the last site that worked. */
function rebuild() {
  const started = performance.now();
  if (isWasmStale) isWasmStale = !buildDraftWasm();
  const isBuilt = !isWasmStale && attempt(process.execPath, ["scripts/draft.js", "--draft"]);
  say(isBuilt ? `Built in ${((performance.now() - started) / 1000).toFixed(1)} s` : "Waiting for an edit");
}

/**
 * @param {string} folder
 * @param {boolean} isRust
 */
function rebuildOnEdit(folder, isRust) {
  watch(join(ROOT, folder), { recursive: true }, () => {
    isWasmStale ||= isRust;
    clearTimeout(waiting);
    waiting = setTimeout(() => {
      rebuild();
      reload();
    }, SETTLING_MS);
  });
}

rmSync(join(ROOT, DRAFT_SITE), { recursive: true, force: true });
rebuild();
const { reload } = await serve(DRAFT_SITE);
rebuildOnEdit("src", true);
rebuildOnEdit("Cargo.toml", true);
rebuildOnEdit("www", false);
rebuildOnEdit("scripts", false);
