// Packs the same chunks in two ways: as files for `figures.js` to load, and as scripts that stand alone.

import { FIGURES } from "../../www/figures.js";
import { closureOf, everythingFor } from "../../www/loader/closure.js";
import { byLanguage, LANGUAGES, wordsOf } from "../languages.js";
import { CONTAINED_IN } from "../wasm.js";
import { allChunks } from "./chunks.js";
import { bundled, withConstants } from "./compile.js";
import { manifestOf } from "./manifest.js";

/**
 * @typedef {import("./chunks.js").ChunksByName} ChunksByName
 * @typedef {import("./manifest.js").Manifest} Manifest
 * @typedef {{chunks: ChunksByName, manifest: Manifest, loader: string}} Pack `loader` is www/loader/, bundled
 */

/** Lets Chrome compile a chunk as it downloads, and not function by function while the reader waits. */
const COMPILE_AT_ONCE = "//# allFunctionsCalledOnLoad\n";
/** Even a script that stands alone leaves these out, for a bundler to load on demand. Only lib/ has such figures. */
const TOO_LARGE = /^(run-python|rust-game)/;

/** @returns {Promise<Pack>} */
export async function packFigures() {
  const chunks = await allChunks();
  const manifest = await manifestOf(chunks);
  const constants = { MANIFEST: manifest, WORDS: byLanguage((language) => wordsOf(language, "loader")) };
  return { chunks, manifest, loader: await bundled("www/loader/boot.js", withConstants(constants)) };
}

/** @type {(manifest: Manifest, chunk: string) => string} */
const fileOf = ({ folder }, chunk) => `${folder}/${chunk}.js`;

/** English comes in the same file as the code that it belongs to. @param {string} chunk */
const hasOwnFile = (chunk) => !chunk.endsWith(".en");

/**
 * The source of a list for `Chunks.add`.
 * @param {ChunksByName} chunks
 * @param {string[]} names
 */
function definitions(chunks, names) {
  const written = names.flatMap((name) => {
    const chunk = chunks.get(name);
    return chunk ? `["${name}",${JSON.stringify(chunk.imports)},${chunk.factory}]` : [];
  });
  return `[${written.join()}]`;
}

/**
 * The loader is one named function, so that Share can copy it. It does nothing on a server, where Lit makes up a
 * `customElements`.
 * @param {string} loader
 * @param {string[]} args the source of each, as `PACKED` in www/assets.d.ts lists them
 */
const booting = (loader, ...args) =>
  `(function boot(...PACKED){if(globalThis.document&&globalThis.customElements){${loader}}})(${args.join()});\n`;

/**
 * Every chunk that these figures may come to want. Translations follow their English, so that its keys compress away.
 * @param {Manifest} manifest
 * @param {string[]} tags
 */
function chunksFor(manifest, tags) {
  const wanted = everythingFor(manifest, tags);
  const translated = (/** @type {string} */ name) => LANGUAGES.map((language) => name.replace(/\.en$/, `.${language}`));
  return [...new Set(closureOf(manifest, wanted, "en").flatMap(translated))];
}

/**
 * @param {Pack} pack
 * @param {string} name
 */
function chunkFile({ chunks, manifest }, name) {
  const code = `${manifest.key}.add(${definitions(chunks, [name, `${name}.en`])});\n`;
  const map = chunks.get(name)?.map;
  // A source map counts its lines from the top of the file.
  return map ? `${code}//# sourceMappingURL=${map}\n` : COMPILE_AT_ONCE + code;
}

/**
 * `figures.js` and all that it can fetch.
 * @param {Pack} pack
 * @returns {Record<string, string>} the text of each file, by its path in the site
 */
export function looseFiles(pack) {
  const { manifest, loader } = pack;
  const tags = Object.keys(FIGURES);
  const names = chunksFor(manifest, tags).filter(hasOwnFile);
  return {
    "figures.js": `/*! Licences: ${manifest.folder}/NOTICES.txt */\n${booting(loader, JSON.stringify(tags), "[]")}`,
    // Share looks for this one, to learn whether the site's pages are beside the script.
    "site.js": `${manifest.key}.add([["../site"]]);\n`,
    ...Object.fromEntries(names.map((name) => [fileOf(manifest, name), chunkFile(pack, name)])),
  };
}

/**
 * What `figures.js` fetches to start these figures, for a page to send for early.
 * @param {Pack} pack
 * @param {string[]} tags
 * @param {string} language
 */
export const firstFiles = ({ manifest }, tags, language) =>
  closureOf(manifest, tags, language)
    .filter(hasOwnFile)
    .map((name) => fileOf(manifest, name));

/**
 * Where a large build of the wasm is at hand, a small one that it contains is only another name for it.
 * @param {ChunksByName} chunks
 */
function withoutSmallBuilds(chunks) {
  const fewer = new Map(chunks);
  for (const [small, large] of Object.entries(CONTAINED_IN)) {
    const factory = "(small,large)=>{Object.assign(small,large)}";
    fewer.set(`rust-${small}`, { imports: ["exports", `rust-${large}`], factory });
  }
  return fewer;
}

/**
 * A script with these figures inside it.
 * @param {Pack} pack
 * @param {string[]} tags
 */
export function standalone({ chunks, manifest, loader }, tags) {
  const names = chunksFor(manifest, tags);
  const [inside, outside] = [
    names.filter((name) => !TOO_LARGE.test(name)),
    names.filter((name) => TOO_LARGE.test(name)),
  ];
  const importers = outside.map((name) => `"${name}":()=>import("../dist/${fileOf(manifest, name)}")`);
  return booting(
    loader,
    JSON.stringify(tags),
    definitions(withoutSmallBuilds(chunks), inside),
    `{${importers.join()}}`,
  );
}
