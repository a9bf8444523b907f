// Packs a figure into one script, from the chunks that are in the page. Nothing can be fetched as
// text from `file://` or another origin, so each chunk is copied from its own function.

import { chunks, languages } from "page";

/**
 * The figure, and every figure and chunk that it may come to want.
 * @param {string} tag
 */
function everythingFor(tag) {
  const names = new Set(["notices", tag, "share", "share_gif"]);
  for (const name of names) {
    const { needs = [], mayNeed = [] } = chunks.manifest.figures[name] ?? {};
    for (const other of [...needs, ...mayNeed]) names.add(other);
  }
  return [...names];
}

/**
 * @param {string} tag
 * @param {string[]} spoken the languages that it has to speak
 * @param {(chunk: string) => boolean} [isWanted]
 */
export async function offlineScript(tag, spoken, isWanted = () => true) {
  const [names, own] = [everythingFor(tag).filter(isWanted), spoken.map((one) => languages.nearestOwn(one))];
  await Promise.all(own.map((language) => chunks.load(names, language)));
  const definitions = [...new Set(own.flatMap((language) => chunks.closure(names, language)))].map((name) => {
    const [, imports, factory] = chunks.defined.get(name) ?? [];
    return `[${JSON.stringify(name)},${JSON.stringify(imports)},${factory}]`;
  });
  const added = [...languages.added].map((entry) => `;HatsAndHydras.addLanguage(...${JSON.stringify(entry)})`);
  return `(${chunks.boot})(${JSON.stringify(names)},[${definitions.join()}])${added.join("")}`;
}
