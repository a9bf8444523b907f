/** Messages by key, as in `dist/en.json`. One that holds `{count}` may give a text for each plural form. */
export type Catalogue = Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>;

declare global {
  var HatsAndHydras: {
    /** Adds or extends a language. Keys that are left out appear in English. */
    addLanguage(tag: string, catalogue: Catalogue): void;
  };
}
