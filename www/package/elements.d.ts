/** An element whose attributes are mirrored by properties. One that is not set reads as null. */
type Figure<Numbers extends string, Texts extends string> = HTMLElement & {
  [Name in Numbers | "speed"]: number | null;
} & { [Name in Texts | "theme" | "hide"]: string | null } & { autoplay: boolean };

type HatSize = "prisoners" | "colors";

/** Messages by key, as in `dist/en.json`. One that holds `{count}` may give a text for each plural form. */
export type Catalogue = Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>;

declare global {
  var HatsAndHydras: {
    /** Adds or extends a language. Keys that are left out appear in English. */
    addLanguage(tag: string, catalogue: Catalogue): void;
  };

  interface HTMLElementTagNameMap {
    "hat-line": Figure<HatSize | "seed" | "you" | "step", "hats" | "plan" | "slips" | "answer"> & { why: boolean };
    "hat-plans": Figure<HatSize | "step", "guesses" | "replay">;
    "hat-table": Figure<HatSize | "step" | "row" | "you", "mode" | "signals"> & { all: boolean };
    "hat-patterns": Figure<HatSize | "divisor", "summary" | "points">;
    "monster-fight": Figure<never, "rules" | "played" | "undone">;
    "monster-search": Figure<"depth" | "step", "rules" | "method" | "path" | "open" | "played" | "undone">;
    "monster-map": Figure<"size" | "fight", "rules" | "at" | "axes" | "path">;
    "monster-maker": Figure<never, "rules" | "played" | "undone">;
  }
}
