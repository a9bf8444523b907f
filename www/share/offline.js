// Packs a figure into one script, from the chunks that are in the page. Nothing can be fetched as
// text from `file://` or another origin, so each chunk is copied from its own function.

import { chunks, languages } from "page";

/**
 * The figure, and every figure and chunk that it may come to want.
 * @param {string} tag
 */
function everythingFor(tag) {
  const names = new Set(["notices", tag, "share"]);
  for (const name of names) {
    const { needs = [], mayNeed = [] } = chunks.manifest.figures[name] ?? {};
    for (const other of [...needs, ...mayNeed]) names.add(other);
  }
  return [...names];
}

/**
 * @param {string} tag
 * @param {string} language
 */
export async function offlineScript(tag, language) {
  const [names, own] = [everythingFor(tag), languages.nearestOwn(language)];
  await chunks.load(names, own);
  const definitions = chunks.closure(names, own).map((name) => {
    const [, imports, factory] = chunks.defined.get(name) ?? [];
    return `[${JSON.stringify(name)},${JSON.stringify(imports)},${factory}]`;
  });
  const added = [...languages.added].map((entry) => `;HatsAndHydras.addLanguage(...${JSON.stringify(entry)})`);
  return `(${chunks.boot})(${JSON.stringify(names)},[${definitions.join()}])${added.join("")}`;
}
