// Packs the same parts in two ways: as files for `figures.js` to load, and as scripts that stand alone.

import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { COMMON } from "../../www/figure/schema.js";
import { FIGURES } from "../../www/figures.js";
import { Parts } from "../../www/pack/parts.js";
import { ROOT } from "../setup/shell.js";
import { PARTS_IN_ALL } from "../wasm.js";
import { bundled } from "./compile.js";
import { allParts, LANGUAGES, partOf } from "./parts.js";

/** @typedef {Map<string, import("./parts.js").Part>} PartsByName */

/** Lets Chrome compile a part as it downloads, and not function by function while the reader waits. */
const COMPILE_AT_ONCE = "//# allFunctionsCalledOnLoad\n";

/** The folders of www/ that have words. */
export const WORDED = readdirSync(join(ROOT, "www"), { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(join("words", "en.json")))
  .map((file) => dirname(dirname(file)).replaceAll(sep, "/"))
  .sort();

/** @returns {Promise<import("../../www/pack/parts.js").Manifest["figures"]>} */
export async function describeFigures() {
  const described = Object.entries(FIGURES).map(async ([tag, folder]) => {
    const {
      needs = [],
      mayNeed = [],
      attributes,
    } = await import(pathToFileURL(join(ROOT, "www", folder, "model.js")).href);
    /** @type {import("../../www/figure/schema.js").Schema} */
    const schema = { ...attributes, ...COMMON };
    const types = Object.entries(schema).flatMap(([name, { type }]) => (type === "local" ? [] : [[name, type]]));
    return [tag, { needs: [partOf(folder), ...needs], mayNeed, types: Object.fromEntries(types) }];
  });
  return Object.fromEntries(await Promise.all(described));
}

/**
 * @param {PartsByName} parts
 * @param {string[]} names
 */
function definitions(parts, names) {
  const written = names.map(
    (name) => `["${name}",${JSON.stringify(parts.get(name)?.imports)},${parts.get(name)?.factory}]`,
  );
  return `[${written.join()}]`;
}

/** @param {PartsByName} parts */
async function manifestOf(parts) {
  // Parts of different builds must never meet, in a page or in a cache.
  const hash = createHash("sha256")
    .update(JSON.stringify([...parts]))
    .digest("hex")
    .slice(0, 8);
  const code = [...parts].filter(([name]) => !/\.|^r(ust|un)-/.test(name));
  return {
    key: `hatsAndHydras_${hash}`,
    folder: `parts-${hash}`,
    imports: Object.fromEntries(code.map(([name, { imports }]) => [name, imports.filter((other) => parts.has(other))])),
    worded: code.map(([name]) => name).filter((name) => parts.has(`${name}.en`)),
    figures: await describeFigures(),
  };
}

/**
 * @param {Record<string, string[]>} standalone the tags for each script that has to stand alone
 */
export async function packScripts(standalone) {
  const parts = await allParts(WORDED);
  const manifest = await manifestOf(parts);
  const body = await bundled("www/pack/boot.js", { define: { MANIFEST: JSON.stringify(manifest) } });
  // One named function, so that Share can copy it. It does nothing on a server, where Lit makes up a `customElements`.
  const script = (/** @type {string[]} */ tags, /** @type {string} */ packed) =>
    `(function boot(...PACKED){if(globalThis.document&&globalThis.customElements){${body.trim()}}})(${JSON.stringify(tags)},${packed});\n`;
  /** @type {(names: string[], language: string) => string[]} */
  const closure = Parts.prototype.closure.bind({ manifest, defined: new Map() });
  const everything = (/** @type {string[]} */ tags) => {
    const names = ["notices", ...tags, "share", ...tags.flatMap((tag) => manifest.figures[tag]?.mayNeed ?? [])];
    // Each language stays together, which compresses better.
    return [...new Set(LANGUAGES.flatMap((language) => closure(names, language)))];
  };

  // English comes in the same file as the code that it belongs to.
  const hasFile = (/** @type {string} */ name) => !name.endsWith(".en");
  const fileOf = (/** @type {string} */ name) => `${manifest.folder}/${name}.js`;

  /** The text of each file, by its path. @type {Record<string, string>} */
  const files = { "dist/figures.js": script(Object.keys(FIGURES), "[]") };
  for (const name of everything(Object.keys(FIGURES)).filter(hasFile)) {
    const names = [name, `${name}.en`].filter((name) => parts.has(name));
    files[`dist/${fileOf(name)}`] = `${COMPILE_AT_ONCE}${manifest.key}.add(${definitions(parts, names)});\n`;
  }

  // Share looks for this one, to learn whether the site's pages are beside the script.
  files["dist/site.js"] = `${manifest.key}.add([["../site"]]);\n`;

  const alias = { imports: ["exports", "rust-all"], factory: "(part,all)=>{part.ask=all.ask}" };
  const withOneWasm = new Map([
    ...parts,
    ...PARTS_IN_ALL.map((part) => /** @type {const} */ ([`rust-${part}`, alias])),
  ]);
  for (const [file, tags] of Object.entries(standalone)) {
    files[file] = script(tags, definitions(withOneWasm, [...everything(tags), "rust-all"]));
  }
  const filesFor = (/** @type {string} */ tag, /** @type {string} */ language) =>
    closure([tag], language).filter(hasFile).map(fileOf);
  return { files, filesFor };
}
