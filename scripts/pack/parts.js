// Cuts the figures' source into parts: one for each folder, for each build of the wasm, and for
// each folder's words in each language. www/pack/parts.js runs them.

import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { rollup } from "rollup";
import { LANGUAGES as LANGUAGES_OF_PROGRAMS } from "../../www/code/program.js";
import { FIGURES } from "../../www/figures.js";
import { shortNotices } from "../notices.js";
import { ROOT } from "../setup/shell.js";
import { RUST_PARTS } from "../wasm.js";
import { bundled, lowered, minified, stylesOf } from "./compile.js";
import { workerPart } from "./workers.js";

/** @typedef {{imports: string[], factory: string}} Part */

export const LANGUAGES = ["en", "es", "de"];
const WWW = join(ROOT, "www");
/** @type {Record<string, string>} */
const LIBRARIES = { "prism-code-editor": "code", acorn: "code/syntax", uqr: "share" };
/** Other libraries go with the host, and so does the little that it shares with the loader. */
const HOST = "figure";

/** @param {string} folder such as `hats/line` */
export const partOf = (folder) => folder.replaceAll("/", "_");

/** @param {string} file */
function folderOf(file) {
  const folder = relative(WWW, dirname(file)).replaceAll(sep, "/");
  const library = Object.keys(LIBRARIES).find((name) => folder.includes(`node_modules/${name}`));
  if (library) return LIBRARIES[library] ?? HOST;
  return folder.startsWith("..") || folder === "pack" ? HOST : folder;
}

/**
 * @param {string} folder
 * @param {string} language
 * @returns {object | undefined}
 */
export function wordsOf(folder, language) {
  const file = join(WWW, folder, "words", `${language}.json`);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

/** @type {import("rollup").Plugin} */
const ownFiles = {
  name: "own-files",
  load(file) {
    if (file.endsWith(".css")) return `export default ${JSON.stringify(stylesOf(file))}`;
    if (file.endsWith(".json")) return `export default ${readFileSync(file, "utf8")}`;
    return lowered(readFileSync(file, "utf8"));
  },
};

/** @returns {Promise<[string, Part][]>} */
async function codeParts() {
  const entries = [...Object.values(FIGURES), "share", "code/syntax", "monster/told", "monster/verdict"];
  const modules = await rollup({
    input: Object.fromEntries(entries.map((folder) => [partOf(folder), join(WWW, folder, "index.js")])),
    external: ["page"],
    plugins: [nodeResolve({ browser: true, exportConditions: ["production"] }), ownFiles],
    onwarn(warning) {
      throw new Error(warning.message);
    },
    preserveEntrySignatures: "allow-extension",
  });
  const { output } = await modules.generate({
    format: "amd",
    exports: "named",
    esModule: false,
    generatedCode: { preset: "es2015", symbols: false },
    minifyInternalExports: true,
    hoistTransitiveImports: false,
    chunkFileNames: "[name].js",
    manualChunks: (file) => partOf(folderOf(file)),
  });
  const chunks = output.filter((chunk) => chunk.type === "chunk");
  const parts = chunks.map(async ({ name, code }) => {
    const [, imports = "", factory = ""] = (await minified(code)).match(/^define\((\[.*?\]),(.*)\);$/s) ?? [];
    return /** @type {[string, Part]} */ ([name, { imports: JSON.parse(imports.replaceAll("./", "")), factory }]);
  });
  return Promise.all(parts);
}

/**
 * @param {string} build
 * @returns {Promise<[string, Part]>}
 */
async function rustPart(build) {
  const [file, bytes] = build === "all" ? ["lzma", "unpack(bytesOf(packed))"] : ["gz", "unzip(packed)"];
  const contents = `import init, { ask } from "./build/${build}/core.js";
    import packed from "./build/${build}/core.wasm.${file}";
    import { unpack } from "./www/pack/lzma.js";
    import { bytesOf, unzip } from "./www/pack/unzip.js";
    Object.assign(part, { ask, started: ${bytes}.then((bytes) => init({ module_or_path: bytes })) });`;
  const code = await bundled("", { entryPoints: [], stdin: { contents, resolveDir: ROOT } });
  return [`rust-${build}`, { imports: ["exports"], factory: `part=>{${code}}` }];
}

/**
 * A translation has the keys of the English, in order, and so leaves them out.
 * @param {string} folder
 * @returns {Promise<[string, Part][]>}
 */
async function wordParts(folder) {
  const english = `${partOf(folder)}.en`;
  const parts = LANGUAGES.map(async (language) => {
    const words = wordsOf(folder, language) ?? {};
    const [imports, messages] =
      language === "en"
        ? [["page", "exports"], `en.words=${JSON.stringify(words)}`]
        : [["page", english], `en.words,${JSON.stringify(Object.values(words))}`];
    const code = await minified(`page.languages.extend("${language}",${messages})`);
    return /** @type {[string, Part]} */ ([
      `${partOf(folder)}.${language}`,
      { imports, factory: `(page,en)=>{${code}}` },
    ]);
  });
  return Promise.all(parts);
}

/** @param {string[]} folders those that have words */
export async function allParts(folders) {
  const [code, rust, workers, words] = await Promise.all([
    codeParts(),
    Promise.all([...RUST_PARTS, "all"].map(rustPart)),
    Promise.all(LANGUAGES_OF_PROGRAMS.map(workerPart)),
    Promise.all(folders.map(wordParts)),
  ]);
  // As a comment inside a function, it goes wherever the part is copied.
  const notices = { imports: [], factory: `()=>{/*!\n${shortNotices()}*/}` };
  return new Map([["notices", notices], ...code, ...rust, ...workers, ...words.flat()]);
}
