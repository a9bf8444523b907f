// Packs the same chunks in two ways: as files for `figures.js` to load, and as scripts that stand alone.

import { createHash } from "node:crypto";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { COMMON, isOnElement } from "../../www/figure/schema.js";
import { FIGURES } from "../../www/figures.js";
import { Chunks } from "../../www/loader/chunks.js";
import { byLanguage, LANGUAGE_NAMES, LANGUAGES, wordsOf } from "../languages.js";
import { ROOT } from "../setup/shell.js";
import { CONTAINED_IN } from "../wasm.js";
import { allChunks, chunkOf } from "./chunks.js";
import { bundled, withConstants } from "./compile.js";

/** @typedef {Map<string, import("./chunks.js").Chunk>} ChunksByName */

/** Lets Chrome compile a chunk as it downloads, and not function by function while the reader waits. */
const COMPILE_AT_ONCE = "//# allFunctionsCalledOnLoad\n";

/** @param {string} folder of a figure, within www/ */
export const modelOf = (folder) => import(pathToFileURL(join(ROOT, "www", folder, "model.js")).href);

/** @returns {Promise<import("../../www/loader/chunks.js").Manifest["figures"]>} */
export async function describeFigures() {
  const described = Object.entries(FIGURES).map(async ([tag, folder]) => {
    const { needs = [], mayNeed = [], attributes } = await modelOf(folder);
    /** @type {import("../../www/figure/schema.js").Schema} */
    const schema = { ...attributes, ...COMMON };
    const types = Object.entries(schema).flatMap(([name, { type }]) => (isOnElement(type) ? [[name, type]] : []));
    return [tag, { needs: [chunkOf(folder), ...needs], mayNeed, types: Object.fromEntries(types) }];
  });
  return Object.fromEntries(await Promise.all(described));
}

/**
 * @param {ChunksByName} chunks
 * @param {string[]} names
 */
function definitions(chunks, names) {
  const written = names.map(
    (name) => `["${name}",${JSON.stringify(chunks.get(name)?.imports)},${chunks.get(name)?.factory}]`,
  );
  return `[${written.join()}]`;
}

/** @param {ChunksByName} chunks */
async function manifestOf(chunks) {
  // Chunks of different builds must never meet, in a page or in a cache.
  const hash = createHash("sha256")
    .update(JSON.stringify([...chunks]))
    .digest("hex")
    .slice(0, 8);
  const code = [...chunks].filter(([name]) => !/\.|^r(ust|un)-/.test(name));
  return {
    key: `hatsAndHydras_${hash}`,
    folder: `parts-${hash}`,
    imports: Object.fromEntries(
      code.map(([name, { imports }]) => [name, imports.filter((other) => chunks.has(other))]),
    ),
    worded: code.map(([name]) => name).filter((name) => chunks.has(`${name}.en`)),
    languages: LANGUAGE_NAMES,
    figures: await describeFigures(),
  };
}

export async function packScripts() {
  const chunks = await allChunks();
  const manifest = await manifestOf(chunks);
  const body = await bundled(
    "www/loader/boot.js",
    withConstants({ MANIFEST: manifest, WORDS: byLanguage((language) => wordsOf(language, "loader")) }),
  );
  // One named function, so that Share can copy it. It does nothing on a server, where Lit makes up a `customElements`.
  const script = (/** @type {string[]} */ tags, /** @type {string} */ packed) =>
    `(function boot(...PACKED){if(globalThis.document&&globalThis.customElements){${body}}})(${JSON.stringify(tags)},${packed});\n`;
  /** @type {(names: string[], language: string) => string[]} */
  const closure = Chunks.prototype.closure.bind({ manifest, defined: new Map() });
  const everything = (/** @type {string[]} */ tags) => {
    const names = [
      "notices",
      ...tags,
      "share",
      "share_gif",
      ...tags.flatMap((tag) => manifest.figures[tag]?.mayNeed ?? []),
    ];
    // Each language stays together, which compresses better.
    return [...new Set(LANGUAGES.flatMap((language) => closure(names, language)))];
  };

  // English comes in the same file as the code that it belongs to.
  const hasFile = (/** @type {string} */ name) => !name.endsWith(".en");
  const fileOf = (/** @type {string} */ name) => `${manifest.folder}/${name}.js`;

  /** The text of each file, by its path in the site. @type {Record<string, string>} */
  const files = {
    "figures.js": `/*! Licences: ${manifest.folder}/NOTICES.txt */\n${script(Object.keys(FIGURES), "[]")}`,
  };
  for (const name of everything(Object.keys(FIGURES)).filter(hasFile)) {
    const names = [name, `${name}.en`].filter((name) => chunks.has(name));
    const [code, map] = [`${manifest.key}.add(${definitions(chunks, names)});\n`, chunks.get(name)?.map];
    // A source map counts its lines from the top of the file.
    files[fileOf(name)] = map ? `${code}//# sourceMappingURL=${map}\n` : COMPILE_AT_ONCE + code;
  }

  // Share looks for this one, to learn whether the site's pages are beside the script.
  files["site.js"] = `${manifest.key}.add([["../site"]]);\n`;

  const aliases = Object.entries(CONTAINED_IN).map(([small, large]) => {
    const alias = { imports: ["exports", `rust-${large}`], factory: "(small,large)=>{Object.assign(small,large)}" };
    return /** @type {const} */ ([`rust-${small}`, alias]);
  });
  const withoutRepeats = new Map([...chunks, ...aliases]);
  /** One that has every figure is a module in lib/, which leaves the largest parts for a bundler to load on demand. @param {string[]} tags */
  function standalone(tags) {
    const names = everything(tags);
    const large = names.filter((name) => /^(run-python|rust-game)/.test(name));
    const importers = large.map((name) => `"${name}":()=>import("../dist/${fileOf(name)}")`);
    const inside = names.filter((name) => !large.includes(name));
    return script(tags, `${definitions(withoutRepeats, inside)},{${importers.join()}}`);
  }
  const filesFor = (/** @type {string} */ tag, /** @type {string} */ language) =>
    closure([tag], language).filter(hasFile).map(fileOf);
  return { files, folder: manifest.folder, filesFor, standalone };
}
