// Wording. Every visible string comes from a catalogue, by key.

import de from "./de.json";
import en from "./en.json";
import es from "./es.json";

/**
 * @typedef {import("../package/elements.js").Catalogue} Catalogue
 * @typedef {keyof typeof en} Key
 * @typedef {Record<string, string | number | bigint>} Values
 * @typedef {ReturnType<typeof makeWords>} Words
 */

/** @type {Map<string, Catalogue>} */
const catalogues = new Map(Object.entries({ en, es, de }));
/** @type {Map<string, Words>} */
const made = new Map();

/**
 * @param {string} tag
 * @param {Catalogue} catalogue
 */
export function addCatalogue(tag, catalogue) {
  const [language = ""] = Intl.getCanonicalLocales(tag);
  if (!language || !(catalogue instanceof Object))
    throw new TypeError("addLanguage needs a language tag and an object of messages");
  for (const [key, message] of Object.entries(catalogue)) {
    const forms = message instanceof Object ? [message.other, ...Object.values(message)] : [message];
    if (forms.some((form) => typeof form !== "string")) {
      throw new TypeError(`${key}: must be a string, or plural forms that include "other"`);
    }
  }
  const known = language.toLowerCase();
  catalogues.set(known, { ...catalogues.get(known), ...catalogue });
  made.clear();
}

/**
 * The nearest language we have: `de-AT` gets `de`, and an unknown one gets English.
 * @param {string} tag
 */
export function wordsFor(tag) {
  const subtags = tag.trim().toLowerCase().split(/[-_]/);
  const prefixes = subtags.map((_, dropped) => subtags.slice(0, subtags.length - dropped).join("-"));
  const chain = [...prefixes.filter((prefix) => catalogues.has(prefix)), "en"];
  const words = made.get(chain.join()) ?? makeWords(chain);
  made.set(chain.join(), words);
  return words;
}

/** @param {string[]} chain languages to look in, in order */
function makeWords(chain) {
  const [language = "en"] = chain;
  const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });
  const sources = chain.map((tag) => ({ catalogue: catalogues.get(tag), plurals: new Intl.PluralRules(tag) }));
  const lists = { and: new Intl.ListFormat(language), or: new Intl.ListFormat(language, { type: "disjunction" }) };

  /**
   * @param {Key} key
   * @param {Values} values `count` chooses the plural form
   */
  function say(key, values = {}) {
    const source = sources.find(({ catalogue }) => catalogue?.[key] !== undefined);
    const message = source?.catalogue?.[key] ?? key;
    const form = () => source?.plurals.select(Number(values.count)) ?? "other";
    const text = typeof message === "string" ? message : (message[form()] ?? message.other ?? "");
    return text.replace(/\{(\w+)\}/g, (_, name) => {
      const value = values[name] ?? "";
      return typeof value === "string" ? value : numbers.format(value);
    });
  }

  return Object.assign(say, {
    language,
    number: (/** @type {number | bigint} */ number) => numbers.format(number),
    and: (/** @type {string[]} */ items) => lists.and.format(items),
    or: (/** @type {string[]} */ items) => lists.or.format(items),
  });
}
