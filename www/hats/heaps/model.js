import { AID, choice, list, number, oneOf, text, toNumber, work } from "../../figure/schema.js";

/**
 * @typedef {ReturnType<typeof read>} Heaps
 * @typedef {(typeof SUMMARIES)[number]} Summary
 * @typedef {{type: "try", summary: Summary} | {type: "points", color: number} | {type: "divisor" | "show"}} Action
 */

const SUMMARIES = /** @type {const} */ ([
  "first",
  "commonest",
  "sorted",
  "changes",
  "length",
  "reds",
  "blues",
  "points",
]);

export const needs = ["rust-hats"];
export const attributes = {
  /** The summaries to choose from, as a list. With `points`, there are three colours. */
  offer: list(oneOf(SUMMARIES)),
  /** The reader's table for three. */
  table: text(),
  /** The one that is chosen. */
  summary: work(choice(SUMMARIES, "offer")),
  points: work(list(toNumber)),
  divisor: work(number()),
  ...AID,
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { offer = SUMMARIES.slice(0, 4), table, points, divisor } = given;
  const summary = offer.includes("points") ? "points" : given.summary;
  // Until one is tried, the rows lie in one heap.
  const heaps = rust.now("hats_heaps", { table, summary: summary ?? "length", points, divisor });
  const isFound = summary === "points" ? heaps.isSmallest : heaps.sorted.separates;
  return { ...heaps, offer, table, summary, isFound, isUntouched: !points && !divisor };
}

/**
 * @param {Heaps} heaps
 * @param {Action} action
 * @param {import("../../figure/types.js").Rust} rust
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ offer, table, summary, recipe, mostPoints, divisors, solution, isFound }, action, rust) {
  const tried = { missed: summary !== undefined && !isFound };
  const [least, most] = divisors;
  switch (action.type) {
    case "try":
      return action.summary === summary ? {} : { ...tried, summary: action.summary };
    case "points": {
      const points = ((recipe.points[action.color] ?? 0) + 1) % (mostPoints + 1);
      return { ...tried, points: recipe.points.with(action.color, points) };
    }
    case "divisor":
      return { ...tried, divisor: recipe.divisor < most ? recipe.divisor + 1 : least };
    case "show": {
      if (summary === "points") return solution;
      const works = offer.find((summary) => rust.now("hats_heaps", { table, summary }).sorted.separates);
      return { summary: works ?? summary };
    }
  }
}

/** @param {Heaps} heaps */
export const goals = ({ isFound }) => ({ separates: isFound });
