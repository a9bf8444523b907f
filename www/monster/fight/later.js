// The parts that a fight sends for only when it needs them. Its model waits for each.

/** @typedef {Pick<import("../../figure/types.js").Ui, "part">} Ui */

/** Here whenever the fight has a verdict. */
export const verdicts = (/** @type {Ui} */ ui) =>
  /** @type {typeof import("../verdict/index.js")} */ (ui.part("monster_verdict"));

/** Here whenever the rules have own names. */
export const told = (/** @type {Ui} */ ui) =>
  /** @type {typeof import("../told/index.js") | undefined} */ (ui.part("monster_told"));
