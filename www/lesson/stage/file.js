// Progress as a file, to carry to another device, or to outlast a browser that forgets.

import { mended, unlessItThrows, VERSION } from "./progress.js";

const LARGEST_FILE = 2_000_000;

/** @param {import("./progress.js").Progress} progress */
export function saveFile(progress) {
  const href = `data:application/json,${encodeURIComponent(JSON.stringify(progress))}`;
  Object.assign(document.createElement("a"), { href, download: "hats-and-hydras-progress.json" }).click();
}

/**
 * @param {File} file
 * @returns {Promise<{progress?: import("./progress.js").Progress, problem?: "file.later" | "file.other"}>}
 */
export async function readFile(file) {
  const text = file.size > LARGEST_FILE ? "" : await file.text();
  const stored = unlessItThrows(() => JSON.parse(text))?.result;
  if (!(stored?.steps instanceof Object && stored.version >= 1)) return { problem: "file.other" };
  return stored.version > VERSION ? { problem: "file.later" } : { progress: mended(stored) };
}
