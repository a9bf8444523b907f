// Progress as a file, to carry to another device, or to outlast a browser that forgets.

import { unlessItThrows } from "../../figure/problem.js";
import { fields } from "../../figure/saved.js";
import { mended, VERSION } from "./progress.js";

const LARGEST_FILE = 10_000_000;

const isRecord = (/** @type {unknown} */ value) => value instanceof Object && !Array.isArray(value);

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
  const { version, steps, bets } = fields(stored);
  const hasSteps = isRecord(steps) && Object.values(fields(steps)).every((step) => Array.isArray(fields(step).goals));
  if (!hasSteps || !Number.isInteger(version) || Number(version) < 1) return { problem: "file.other" };
  if (Number(version) > VERSION) return { problem: "file.later" };
  return isRecord(bets) ? { progress: mended(stored) } : { problem: "file.other" };
}
