// The attributes that hold a fight. A figure with a fight inside it keeps them too.

import { choice, number, text } from "../figure/schema.js";

/** @typedef {import("../figure/schema.js").Given<ReturnType<typeof fightAttributes>>} Given */
/** @typedef {Pick<Given, "played" | "undone" | "ask" | "shown">} History */

/** @param {string[]} puzzle the attributes that the fight is dropped with */
export const fightAttributes = (...puzzle) => ({
  played: text(...puzzle),
  undone: text(...puzzle, "played"),
  ask: choice(["hint", "solution"], ...puzzle, "played"),
  shown: number(...puzzle, "played"),
});

/** @param {History} holder */
export const historyOf = ({ played, undone, ask, shown }) => ({ played, undone, ask, shown });
