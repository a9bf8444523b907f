// Turning one file into what the oldest supported browsers run.

import { readFileSync } from "node:fs";
import { build, transform } from "esbuild";
import { transform as transformCss } from "lightningcss";
import { IS_DRAFT } from "../mode.js";
import { ROOT } from "../setup/shell.js";

/** A bundler that lowers code further moves helpers out of the functions that Share copies. */
const TARGET = "es2020";
const version = (/** @type {number} */ major, minor = 0) => (major << 16) | (minor << 8);
const BROWSERS = { safari: version(16, 4), ios_saf: version(16, 4), chrome: version(111), firefox: version(115) };

/** @param {string} filename */
export const stylesOf = (filename) =>
  String(transformCss({ filename, code: readFileSync(filename), minify: true, targets: BROWSERS }).code);

/** Indentation inside templates would otherwise be shipped. */
export const lowered = async (/** @type {string} */ code) =>
  (await transform(code.replace(/^ +/gm, ""), { target: TARGET })).code;

/** @param {string} code */
export async function minified(code) {
  if (IS_DRAFT) return code;
  return (await transform(code, { target: TARGET, minify: true, legalComments: "none", charset: "ascii" })).code.trim();
}

/**
 * A script with its imports inside it.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundled(entry, options) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    minify: !IS_DRAFT,
    sourcemap: IS_DRAFT && "inline",
    write: false,
    target: TARGET,
    loader: { ".gz": "base64" },
    // wasm-bindgen's loader mentions its own address, which we never let it use.
    define: { "import.meta.url": "undefined" },
    ...options,
  });
  return outputFiles?.[0]?.text ?? "";
}

/**
 * Options for `bundled` that give values to the constants in www/assets.d.ts.
 * @param {Record<string, unknown>} constants
 */
export const withConstants = (constants) => ({
  define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
});
