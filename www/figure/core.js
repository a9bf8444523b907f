// The one wasm instance that every figure on the page shares.

import init from "../../build/figures/core.js";
import gzipped from "../../build/figures/core.wasm.gz";
import { unzip } from "./unzip.js";

export * from "../../build/figures/core.js";

/** @type {Promise<unknown> | undefined} */
let starting;

export function start() {
  starting ??= (async () => init({ module_or_path: await unzip(gzipped) }))();
  return starting;
}
