// Every figure: its tag, and its folder.

export const FIGURES = {
  "hat-line": "hats/line",
  "hat-plans": "hats/plans",
  "hat-table": "hats/table",
  "hat-patterns": "hats/patterns",
  "monster-fight": "monster/fight",
  "monster-search": "monster/search",
  "monster-map": "monster/map",
  "monster-maker": "monster/maker",
};
