import { AID, choice, flag, list, number, toNumber, within, work } from "../../figure/schema.js";
import { cardAttributes } from "../attributes.js";

/**
 * @typedef {ReturnType<typeof read>} Trick
 * @typedef {{type: "touch", place: number} | {type: "on" | "count" | "show"}} Action
 */

/** The reader lays hats out, flips one once the guard has added his, and is then the guard. */
const ACTS = /** @type {const} */ (["lay", "flip", "guard"]);

export const needs = ["rust-hats"];
export const attributes = {
  ...cardAttributes,
  /** Chooses the hats. */
  seed: number(),
  act: work(choice(ACTS)),
  arranged: work(list(toNumber, "seed")),
  chosen: work(number("act", "seed")),
  counting: work(flag("act")),
  ...AID,
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { table, count = "reds", seed = 1, act = "lay", arranged = [], counting } = given;
  const isGuard = act === "guard";
  const flipped = act === "flip" ? given.chosen : undefined;
  const trick = rust.now("hats_trick", { table, count, seed, arranged, flipped, isGuard });
  const chosen = act === "lay" ? undefined : within(given.chosen, "chosen", 0, trick.hats.length - 1);
  return { ...trick, act, arranged, chosen, counting, isSolved: isGuard && chosen === trick.found };
}

/**
 * @param {Trick} trick
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ act, arranged, chosen, counting, found, side, isSolved }, action) {
  switch (action.type) {
    case "touch": {
      const { place } = action;
      if (act === "flip") return { chosen: place };
      if (act === "guard") return isSolved ? {} : { chosen: place, missed: place !== found };
      return {
        arranged: arranged.includes(place) ? arranged.filter((other) => other !== place) : [...arranged, place],
      };
    }
    case "on":
      return { act: act === "lay" ? "flip" : "guard" };
    case "count":
      return { counting: !counting, isIncidental: true, isLooking: true };
    case "show":
      if (act === "guard") return { chosen: found };
      // The guard shows his trick before the reader is asked to do it.
      return chosen === undefined ? { act: "flip", chosen: side + 1 } : { act: "guard" };
  }
}

/** @param {Trick} trick */
export const goals = ({ act, chosen, isSolved }) => ({
  fooled: act === "guard" || chosen !== undefined,
  found: isSolved,
});
