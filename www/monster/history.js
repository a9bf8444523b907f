// The attributes that hold a fight. A figure with a fight inside it keeps them too.

import { choice, number, text } from "../figure/schema.js";

/** @typedef {import("../figure/schema.js").Given<ReturnType<typeof fightAttributes>>} Given */
/** @typedef {Pick<Given, "played" | "undone" | "ask" | "shown">} History */

/** @param {string[]} puzzle the attributes that the fight is dropped with */
export const fightAttributes = (...puzzle) => ({
  /** The swings so far: up to 1,000 move numbers, with commas. `2*500` and `0.1*500` repeat moves. */
  played: text(...puzzle),
  /** What Redo would play, in the same form. */
  undone: text(...puzzle, "played"),
  /** The help that the reader has asked for. */
  ask: choice(["hint", "solution"], ...puzzle, "played"),
  /** How far the solution has been shown. The reader's own fight waits in `played`. */
  shown: number(...puzzle, "played"),
});

/** @param {History} holder */
export const historyOf = ({ played, undone, ask, shown }) => ({ played, undone, ask, shown });
