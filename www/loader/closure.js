// Which chunks go with which. The build asks too.

/** @typedef {import("./chunks.js").Manifest} Manifest */

/**
 * These chunks and figures, all that they import, and the words of it all.
 * @param {Manifest} manifest
 * @param {string[]} names
 * @param {string} language
 * @param {Map<string, import("./chunks.js").Definition>} [defined] a script that stands alone defines some in its own way
 */
export function closureOf({ figures, imports, worded }, names, language, defined) {
  const all = new Set(names);
  for (const name of all) {
    const words = worded.includes(name) ? [`${name}.en`, `${name}.${language}`] : [];
    const needs = figures[name]?.needs ?? defined?.get(name)?.[1] ?? imports[name] ?? [];
    for (const other of [...needs, ...words]) all.add(other);
  }
  return [...all].filter((name) => !(name in figures) && name !== "exports" && name !== "page");
}

/**
 * These figures, and every figure and chunk that they may come to ask for.
 * @param {Manifest} manifest
 * @param {string[]} tags
 */
export function everythingFor({ figures }, tags) {
  const names = new Set(["notices", ...tags, "share", "share_gif"]);
  for (const name of names) {
    const { needs = [], mayNeed = [] } = figures[name] ?? {};
    for (const other of [...needs, ...mayNeed]) names.add(other);
  }
  return [...names];
}
