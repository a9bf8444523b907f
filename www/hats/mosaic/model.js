import { aid, choice, list, number, text, toNumber, within, work } from "../../figure/schema.js";

/**
 * @typedef {ReturnType<typeof read>} Mosaic
 * @typedef {{type: "clue", position: number} | {type: "answer", color: number} | {type: "add" | "deal" | "show"}} Action
 */

const FIRST_SIZE = 4;

export const needs = ["rust-hats"];
export const attributes = {
  /** Double the table (the default), or halve it with clues. */
  mode: choice(["double", "halve"]),
  /** The reader's table for three. */
  table: text(),
  prisoners: work(number("mode")),
  /** Chooses the hats. */
  seed: number(),
  clues: work(list(toNumber, "mode", "seed", "table")),
  answer: work(number("clues")),
  ...aid(),
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { mode = "double", table, seed = 1 } = given;
  const isHalving = mode === "halve";
  const clues = isHalving ? (given.clues ?? []) : [];
  const prisoners = isHalving ? undefined : (given.prisoners ?? FIRST_SIZE);
  const mosaic = rust.now("hats_mosaic", { prisoners, table, seed, clues });
  const answer = isHalving ? within(given.answer, "answer", 0, 1) : undefined;
  return { ...mosaic, isHalving, seed, clues, answer };
}

/**
 * @param {Mosaic} mosaic
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ prisoners, most, clues, unused, left, truth, you, answer, seed, isHalving }, action) {
  switch (action.type) {
    case "add":
      return { prisoners: Math.min(most, prisoners + 1) };
    case "clue":
      return unused.includes(action.position) ? { clues: [...clues, action.position] } : {};
    case "answer":
      return left === 1 && answer === undefined ? { answer: action.color } : {};
    case "deal":
      return { seed: seed + 1, answer: null, missed: true };
    case "show":
      return isHalving ? { clues: [...clues, ...unused], answer: truth[you] } : { prisoners: most };
  }
}

/** @param {Mosaic} mosaic */
export function goals({ isHalving, prisoners, most, answer, truth, you, left }) {
  return {
    doubled: !isHalving && prisoners === most,
    freed: left === 1 && answer !== undefined && answer === truth[you],
  };
}
