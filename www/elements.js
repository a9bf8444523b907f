// hats-and-hydras.js: defines every element.

import { refreshAll } from "./figure/page.js";
import { HatLine } from "./hats/line.js";
import { HatPatterns } from "./hats/patterns.js";
import { HatPlans } from "./hats/plans.js";
import { HatTable } from "./hats/table.js";
import { MonsterFight } from "./monster/fight.js";
import { MonsterMaker } from "./monster/maker.js";
import { MonsterMap } from "./monster/map.js";
import { MonsterSearch } from "./monster/search.js";
import { embed } from "./share/embed.js";
import { addCatalogue } from "./words/words.js";

const figures = {
  "hat-line": HatLine,
  "hat-plans": HatPlans,
  "hat-table": HatTable,
  "hat-patterns": HatPatterns,
  "monster-fight": MonsterFight,
  "monster-search": MonsterSearch,
  "monster-map": MonsterMap,
  "monster-maker": MonsterMaker,
};

globalThis.HatsAndHydras = {
  addLanguage(tag, catalogue) {
    addCatalogue(tag, catalogue);
    refreshAll();
  },
};

for (const [tag, figure] of Object.entries(figures)) figure.define(/** @type {keyof typeof figures} */ (tag));

const embedPage = document.getElementById("hats-and-hydras-embed");
if (embedPage) embed(embedPage, figures);
