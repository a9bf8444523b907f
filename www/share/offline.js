// Packs a figure into one script, from the chunks that are in the page. Nothing can be fetched as
// text from `file://` or another origin, so each chunk is copied from its own function.

import { chunks, languages } from "page";
import { everythingFor } from "../loader/closure.js";

/**
 * @param {string} tag
 * @param {string[]} spoken the languages that it has to speak
 * @param {(chunk: string) => boolean} [isWanted]
 */
export async function offlineScript(tag, spoken, isWanted = () => true) {
  const names = everythingFor(chunks.manifest, [tag]).filter(isWanted);
  const own = spoken.map((one) => languages.nearestOwn(one));
  await Promise.all(own.map((language) => chunks.load(names, language)));
  const definitions = [...new Set(own.flatMap((language) => chunks.closure(names, language)))].map((name) => {
    const [, imports, factory] = chunks.defined.get(name) ?? [];
    return `[${JSON.stringify(name)},${JSON.stringify(imports)},${factory}]`;
  });
  const added = [...languages.added].map((entry) => `;HatsAndHydras.addLanguage(...${JSON.stringify(entry)})`);
  return `(${chunks.boot})(${JSON.stringify(names)},[${definitions.join()}])${added.join("")}`;
}
