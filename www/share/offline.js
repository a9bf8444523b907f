// Packs a figure into one script, from the parts that are in the page. Nothing can be fetched as
// text from `file://` or another origin, so each part is copied from its own function.

import { languages, parts } from "page";

/**
 * The figure, and every figure and part that it may come to want.
 * @param {string} tag
 */
function everythingFor(tag) {
  const names = new Set(["notices", tag, "share"]);
  for (const name of names) {
    const { needs = [], mayNeed = [] } = parts.manifest.figures[name] ?? {};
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
  await parts.load(names, own);
  const definitions = parts.closure(names, own).map((name) => {
    const [, imports, factory] = parts.defined.get(name) ?? [];
    return `[${JSON.stringify(name)},${JSON.stringify(imports)},${factory}]`;
  });
  const added = [...languages.added].map((entry) => `;HatsAndHydras.addLanguage(...${JSON.stringify(entry)})`);
  return `(${parts.boot})(${JSON.stringify(names)},[${definitions.join()}])${added.join("")}`;
}
