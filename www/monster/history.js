// The attributes that hold a fight, and how playing and undoing change them.

import { choice, help, number, text, work } from "../figure/schema.js";

/**
 * @typedef {import("../figure/schema.js").Given<ReturnType<typeof fightAttributes>>} Given
 * @typedef {Pick<Given, "played" | "undone" | "ask" | "shown">} History
 * @typedef {{type: "swing", move: number} | {type: "seek", step: number}} Play
 */

const kindOfHelp = (/** @type {string} */ ask) => (/hint/i.test(ask) ? "hints" : "solution");

/** @param {string[]} puzzle the attributes that the fight is dropped with */
export const playAttributes = (...puzzle) => ({
  /** The swings so far: up to 1,000 move numbers, with commas. `2*500` and `0.1*500` repeat moves. */
  played: work(text(...puzzle)),
  /** What Redo would play, in the same form. */
  undone: { ...work(text(...puzzle, "played")), isRedo: true },
});

/**
 * Those of `<monster-fight>`. A figure with a fight inside it keeps them too.
 * @param {string[]} puzzle
 */
export const fightAttributes = (...puzzle) => ({
  ...playAttributes(...puzzle),
  /** The help that the reader has asked for. */
  ask: help(kindOfHelp, choice(["hint", "solution"], ...puzzle, "played")),
  /** How far the solution has been shown. The reader's own fight waits in `played`. */
  shown: help("solution", number(...puzzle, "played")),
});

/** @param {History} holder */
export const historyOf = ({ played, undone, ask, shown }) => ({ played, undone, ask, shown });

/**
 * @param {import("../../build/solver/core.js").FightView} fight
 * @param {Play} action
 */
export function play({ beats, step, prospects, mostRuns }, action) {
  const entries = beats.slice(1).map(({ entry }) => entry);
  switch (action.type) {
    case "swing": {
      const canSwing = "after" in (prospects[action.move] ?? {}) && step < mostRuns;
      return canSwing ? { played: [...entries.slice(0, step), action.move], undone: null } : {};
    }
    case "seek":
      return { played: entries.slice(0, action.step), undone: entries.slice(action.step) };
  }
}
