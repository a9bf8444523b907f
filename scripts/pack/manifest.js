// What the loader knows before any chunk has arrived.

import { createHash } from "node:crypto";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { COMMON, isOnElement } from "../../www/figure/schema.js";
import { FIGURES } from "../../www/figures.js";
import { LANGUAGE_NAMES, WORDED } from "../languages.js";
import { ROOT } from "../setup/shell.js";
import { chunkOf } from "./chunks.js";

/** @typedef {import("../../www/loader/chunks.js").Manifest} Manifest */

/** @param {string} folder of a figure, within www/ */
export const modelOf = (folder) => import(pathToFileURL(join(ROOT, "www", folder, "model.js")).href);

/** @returns {Promise<Manifest["figures"]>} */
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
 * @param {import("./chunks.js").ChunksByName} chunks
 * @returns {Promise<Manifest>}
 */
export async function manifestOf(chunks) {
  // Chunks of different builds must never meet, in a page or in a cache.
  const contents = JSON.stringify([...chunks]);
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 8);
  const imports = [...chunks].map(([name, { imports }]) => ({
    name,
    others: imports.filter((one) => chunks.has(one)),
  }));
  return {
    key: `hatsAndHydras_${hash}`,
    folder: `parts-${hash}`,
    imports: Object.fromEntries(imports.flatMap(({ name, others }) => (others.length > 0 ? [[name, others]] : []))),
    worded: WORDED.map(chunkOf).filter((name) => chunks.has(name)),
    languages: LANGUAGE_NAMES,
    figures: await describeFigures(),
  };
}
