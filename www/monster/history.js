// The attributes that hold a fight. A figure with a fight inside it keeps them too.

import { choice, text } from "../figure/schema.js";

/** @param {string[]} puzzle the attributes that the fight is dropped with */
export const fightAttributes = (...puzzle) => ({
  played: text(...puzzle),
  undone: text(...puzzle, "played"),
  ask: choice(["hint", "solution"], ...puzzle, "played"),
});
