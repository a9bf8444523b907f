// Makes the state of an old link into one that shows the same today.

/** `<hat-morning>` had a counter, which decided nothing about the line. */
const RETIRED = ["tally", "miscounted"];

/** The loader's. It has a global name for each build, and these pages have one build. */
function pageChunks() {
  const key = Object.keys(globalThis).find((key) => key.startsWith("hatsAndHydras_")) ?? "";
  return /** @type {import("../loader/chunks.js").Chunks} */ (Reflect.get(globalThis, key));
}

/**
 * Format 1 has its `rules` in notation 1. Its kinds and moves keep their order, so no other key changes.
 * It rejects if the notation's wasm does not arrive, since the old text might then be misread.
 * @param {string} version
 * @param {Record<string, string>} given
 * @returns {Promise<Record<string, string>>}
 */
export async function upgraded(version, given) {
  const state = Object.fromEntries(Object.entries(given).filter(([key]) => !RETIRED.includes(key)));
  if (version !== "1" || !state.rules) return state;
  try {
    const fight = /** @type {import("../../build/solver/core.js").Operations} */ (
      await pageChunks().start("rust-fight")
    );
    return { ...state, rules: fight.fight_upgrade({ rules: state.rules }) };
  } catch (error) {
    if (error instanceof Error && error.name === "NotArrived") throw error;
    // This browser cannot start any figure, and the figure will say why.
    return state;
  }
}
