// The messages that the page has, by language.

/** @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Catalogue */

/**
 * The nearest `lang`, looking out through shadow roots.
 * @param {Element} element
 * @returns {string}
 */
export function languageOf(element) {
  const root = element.getRootNode();
  return element.closest("[lang]")?.getAttribute("lang") ?? (root instanceof ShadowRoot ? languageOf(root.host) : "");
}

/**
 * `de-AT` gives `de-at` and `de`.
 * @param {string} tag
 */
export function prefixesOf(tag) {
  const subtags = tag.trim().toLowerCase().split(/[-_]/);
  return subtags.map((_, dropped) => subtags.slice(0, subtags.length - dropped).join("-"));
}

/** English is at the top of the site, and each other language in a folder. @param {string} language */
export const folderOf = (language) => (language === "en" ? "" : `${language}/`);

export class Languages extends EventTarget {
  /** The page's, which win over ours. @type {Map<string, Catalogue>} */
  added = new Map();

  /** @param {Record<string, Catalogue>} own ours, which grow as chunks arrive */
  constructor(own) {
    super();
    this.own = new Map(Object.entries(own));
  }

  /**
   * @param {string} language one of ours
   * @param {Catalogue} messages
   */
  extend(language, messages) {
    Object.assign(this.own.get(language) ?? {}, messages);
  }

  /**
   * @param {string} tag
   * @param {Catalogue} catalogue
   */
  add(tag, catalogue) {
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
    this.added.set(known, { ...this.added.get(known), ...catalogue });
    this.dispatchEvent(new Event("change"));
  }

  /**
   * The languages to look in, in order: `de-AT` gets `de`, and then English.
   * @param {string} tag
   */
  chain(tag) {
    return [...prefixesOf(tag).filter((prefix) => this.own.has(prefix) || this.added.has(prefix)), "en"];
  }

  /**
   * The language of ours that has to be loaded for this one.
   * @param {string} tag
   */
  nearestOwn(tag) {
    return this.chain(tag).find((language) => this.own.has(language)) ?? "en";
  }

  /**
   * @param {string[]} chain
   * @param {string} key
   */
  find(chain, key) {
    for (const language of chain) {
      const message = this.added.get(language)?.[key] ?? this.own.get(language)?.[key];
      if (message !== undefined) return { language, message };
    }
    return { language: "en", message: key };
  }
}
