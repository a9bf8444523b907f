// Makes the state of an old link into one that shows the same today.

import { only } from "../figure/saved.js";
import { fromPockets, isPocket } from "./pockets.js";

/** @typedef {import("../figure/saved.js").Texts} Texts */

/** `<hat-morning>` had a counter, which decided nothing about the line. */
const RETIRED = ["tally", "miscounted"];

const OLD_NOTATIONS = ["1", "2"];

/** The loader's. It has a global name for each build, and these pages have one build. */
function pageChunks() {
  const key = Object.keys(globalThis).find((key) => key.startsWith("hatsAndHydras_")) ?? "";
  return /** @type {import("../loader/chunks.js").Chunks} */ (Reflect.get(globalThis, key));
}

/**
 * Formats 1 and 2 have their `rules` in the notation of that number. The kinds and moves keep their order, so no other key changes.
 * It rejects if the notation's wasm does not arrive, since the old text might then be misread.
 * @param {string} version
 * @param {Texts} state
 * @returns {Promise<Texts>}
 */
async function inThisNotation(version, state) {
  if (!OLD_NOTATIONS.includes(version) || !state.rules) return state;
  try {
    const fight = /** @type {import("../../build/solver/core.js").Operations} */ (
      await pageChunks().start("rust-fight")
    );
    return { ...state, rules: fight.fight_upgrade({ rules: state.rules, notation: Number(version) }) };
  } catch (error) {
    if (error instanceof Error && error.name === "NotArrived") throw error;
    // This browser cannot start any figure, and the figure will say why.
    return state;
  }
}

/**
 * @param {string} version
 * @param {string | undefined} tag
 * @param {Texts} link
 * @returns {Promise<import("./address.js").Opening>}
 */
export async function upgraded(version, tag, link) {
  const state = await inThisNotation(
    version,
    only(link, (name) => !RETIRED.includes(name)),
  );
  const given = only(state, (name, text) => !isPocket(name, text));
  if (Object.keys(given).length === Object.keys(state).length) return { given };
  const saved = fromPockets(state, tag === "monster-tree" || (tag === "hat-game" && !state.plan));
  // Whatever was the answer is no part of the puzzle.
  const isAnswer = (/** @type {string} */ name) => name in (saved.answer ?? {});
  return { given: only(given, (name) => !isAnswer(name)), saved };
}
