// Cuts the figures' source into chunks: one for each folder, for each build of the wasm, and for
// each folder's words in each language. www/loader/chunks.js runs them.

import { readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { rollup } from "rollup";
import { FIGURES } from "../../www/figures.js";
import { LANGUAGES, WORDED, wordsOf } from "../languages.js";
import { IS_DRAFT, wasmFolder } from "../mode.js";
import { shortNotices } from "../notices.js";
import { ROOT } from "../setup/shell.js";
import { FIGURE_BUILDS } from "../wasm.js";
import { bundled, lowered, minified, stylesOf } from "./compile.js";
import { workerChunks } from "./workers.js";

/**
 * @typedef {{imports: string[], factory: string, map?: string}} Chunk `map` is the address of its source map
 * @typedef {Map<string, Chunk>} ChunksByName
 */

const WWW = join(ROOT, "www");
/** @type {Record<string, string>} */
const LIBRARIES = { "prism-code-editor": "code", acorn: "code/syntax", uqr: "share", gifenc: "share/gif" };
/** Other libraries go with the host, and so does the little that it shares with the loader. */
const HOST = "figure";

/** @param {string} folder such as `hats/line` */
export const chunkOf = (folder) => folder.replaceAll("/", "_");

/** @param {string} file */
function folderOf(file) {
  const folder = relative(WWW, dirname(file)).replaceAll(sep, "/");
  const library = Object.keys(LIBRARIES).find((name) => folder.includes(`node_modules/${name}`));
  if (library) return LIBRARIES[library] ?? HOST;
  return folder.startsWith("..") || folder === "loader" ? HOST : folder;
}

/** @type {import("rollup").Plugin} */
const ownFiles = {
  name: "own-files",
  load(file) {
    if (file.endsWith(".css")) return `export default ${JSON.stringify(stylesOf(file))}`;
    return IS_DRAFT ? null : lowered(readFileSync(file, "utf8"));
  },
};

/**
 * Takes Rollup's `define([imports], factory);` apart.
 * @param {import("rollup").OutputChunk} chunk
 * @returns {Promise<[string, Chunk]>}
 */
async function unwrapped({ name, code, map }) {
  const [, list = "", factory = ""] = (await minified(code)).match(/^define\((\[.*?\]),(.*)\);/s) ?? [];
  return [name, { imports: list.match(/[\w-]+/g) ?? [], factory, map: map?.toUrl() }];
}

/** @returns {Promise<[string, Chunk][]>} */
async function codeChunks() {
  const entries = [...Object.values(FIGURES), "share", "share/gif", "code/syntax", "monster/own-names"];
  const modules = await rollup({
    input: Object.fromEntries(entries.map((folder) => [chunkOf(folder), join(WWW, folder, "index.js")])),
    external: ["page"],
    plugins: [nodeResolve({ mainFields: ["module", "browser", "main"], exportConditions: ["production"] }), ownFiles],
    onwarn(warning) {
      throw new Error(warning.message);
    },
    treeshake: !IS_DRAFT,
    preserveEntrySignatures: "allow-extension",
  });
  const { output } = await modules.generate({
    format: "amd",
    exports: "named",
    esModule: false,
    generatedCode: { preset: "es2015", symbols: false },
    minifyInternalExports: !IS_DRAFT,
    hoistTransitiveImports: false,
    sourcemap: IS_DRAFT,
    chunkFileNames: "[name].js",
    manualChunks: (file) => chunkOf(folderOf(file)),
  });
  return Promise.all(output.filter((file) => file.type === "chunk").map(unwrapped));
}

/**
 * @param {string} build
 * @returns {Promise<[string, Chunk]>}
 */
async function rustChunk(build) {
  const contents = `import init, * as calls from "./core.js";
    import gzipped from "./core.wasm.gz";
    import { unzip } from "../../www/loader/unzip.js";
    Object.assign(chunk, calls, { started: unzip(gzipped).then((bytes) => init({ module_or_path: bytes })) });`;
  const stdin = { contents, resolveDir: wasmFolder(build) };
  const code = await bundled("", { entryPoints: [], stdin, sourcemap: false });
  return [`rust-${build}`, { imports: ["exports"], factory: `chunk=>{${code}}` }];
}

/**
 * @param {string} folder
 * @param {string} language
 * @returns {Promise<[string, Chunk]>}
 */
async function wordChunk(folder, language) {
  const code = await minified(`page.languages.extend("${language}",${JSON.stringify(wordsOf(language, folder))})`);
  return [`${chunkOf(folder)}.${language}`, { imports: ["page"], factory: `page=>{${code}}` }];
}

export async function allChunks() {
  const [code, rust, workers, words] = await Promise.all([
    codeChunks(),
    Promise.all(FIGURE_BUILDS.map(rustChunk)),
    workerChunks(),
    Promise.all(WORDED.flatMap((folder) => LANGUAGES.map((language) => wordChunk(folder, language)))),
  ]);
  // As a comment inside a function, it goes wherever the chunk is copied.
  const notices = { imports: [], factory: `()=>{/*!\n${IS_DRAFT ? "" : shortNotices()}*/}` };
  return new Map([["notices", notices], ...code, ...rust, ...workers, ...words]);
}
