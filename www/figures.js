// Every figure: its tag, and its folder.

/** `hats-and-hydras.js` has these, and no more. */
export const WORKBENCH = {
  "hat-line": "hats/line",
  "hat-plans": "hats/plans",
  "hat-table": "hats/table",
  "hat-patterns": "hats/patterns",
  "monster-fight": "monster/fight",
  "monster-search": "monster/search",
  "monster-map": "monster/map",
  "monster-maker": "monster/maker",
};

export const FIGURES = {
  ...WORKBENCH,
  "hat-planner": "hats/planner",
  "hat-team": "hats/team",
  "hat-mosaic": "hats/mosaic",
  "hat-heaps": "hats/heaps",
  "hat-row": "hats/row",
  "hat-rule": "hats/rule",
  "hat-listen": "hats/listen",
  "hat-morning": "hats/morning",
  "hat-slip": "hats/slip",
  "hat-trick": "hats/trick",
  "hat-riddle": "hats/riddle",
  "hat-game": "hats/game",
  "hat-class": "hats/class",
  "hat-code": "hats/code",
  "monster-tree": "monster/tree",
  "monster-runaway": "monster/runaway",
  "monster-deeper": "monster/deeper",
  "monster-twins": "monster/twins",
  "monster-flood": "monster/flood",
  "monster-ledger": "monster/ledger",
  "monster-proof": "monster/proof",
  "monster-ladder": "monster/ladder",
  "monster-code": "monster/code",
  "code-cell": "code/cell",
};
