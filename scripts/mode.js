// `npm run dev` makes a draft: quick to build and easy to debug, in place of small and fast.

import { join } from "node:path";
import { ROOT } from "./setup/shell.js";

export const IS_DRAFT = process.argv.includes("--draft");
export const DRAFT_SITE = join("build", "site");

/**
 * Where a build of the wasm is. A draft has only one, with everything in it.
 * @param {string} build
 */
export const wasmFolder = (build) => join(ROOT, "build", IS_DRAFT ? "draft" : build);
