// Wording. Every visible string comes from a catalogue, by key.

/**
 * @typedef {keyof typeof import("../../build/en.json")} Key
 * @typedef {Record<string, string | number | bigint>} Values
 * @typedef {ReturnType<typeof wordsFor>} Words
 */

/**
 * @param {import("../loader/languages.js").Languages} languages
 * @param {string} tag
 */
export function wordsFor(languages, tag) {
  const chain = languages.chain(tag);
  const [language = "en"] = chain;
  const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });
  const plurals = new Map(chain.map((tag) => [tag, new Intl.PluralRules(tag)]));
  const lists = { and: new Intl.ListFormat(language), or: new Intl.ListFormat(language, { type: "disjunction" }) };

  /**
   * @param {Key} key
   * @param {Values} values `count` chooses the plural form
   */
  function say(key, values = {}) {
    const { language, message } = languages.find(chain, key);
    const form = () => plurals.get(language)?.select(Number(values.count)) ?? "other";
    const text = typeof message === "string" ? message : (message[form()] ?? message.other ?? "");
    return text.replace(/\{(\w+)\}/g, (_, name) => {
      const value = values[name] ?? "";
      return typeof value === "string" ? value : numbers.format(value);
    });
  }

  return Object.assign(say, {
    language,
    has: (/** @type {string} */ key) => languages.find(chain, key).message !== key,
    number: (/** @type {number | bigint} */ number) => numbers.format(number).replace("-", "−"),
    and: (/** @type {string[]} */ items) => lists.and.format(items),
    or: (/** @type {string[]} */ items) => lists.or.format(items),
  });
}

/**
 * Says a message's variant where it has one.
 * @param {Words} say
 * @param {string} prefix of the variants' keys
 * @returns {Words}
 */
export function preferring(say, prefix) {
  /** @type {(key: Key, values?: Values) => string} */
  const varied = (key, values) => say(say.has(prefix + key) ? /** @type {Key} */ (prefix + key) : key, values);
  return Object.assign(varied, say);
}

/**
 * Joins the sentences that apply.
 * @param {(string | false | undefined)[]} all
 */
export const sentences = (...all) => all.filter(Boolean).join(" ");

/** The same, with commas. @type {typeof sentences} */
export const phrases = (...all) => all.filter(Boolean).join(", ");
