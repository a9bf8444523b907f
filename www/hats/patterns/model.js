import { AID, choice, list, number, toNumber, work } from "../../figure/schema.js";
import { sizeAttributes } from "../attributes.js";

/**
 * @typedef {ReturnType<typeof read>} Patterns
 * @typedef {{type: "points", color: number, points: number} | {type: "divisor", divisor: number}
 *   | {type: "show"}} Action
 */

/** The ladder and the dead ends, mixed. Its last rung is left for the reader to find. */
export const OFFERED = /** @type {const} */ ([
  "row",
  "length",
  "first",
  "sorted",
  "commonest",
  "counts",
  "changes",
  "longest-run",
  "reds",
  "points",
]);

export const needs = ["rust-hats"];
export const attributes = {
  ...sizeAttributes,
  /** A [summary](api.md#hats); or `points`, the reader's own; or `found`, the smallest that a search finds. */
  summary: work(choice(/** @type {const} */ ([...OFFERED, "found"]))),
  /** Points for each colour, from 0 to 9. */
  points: work(list(toNumber, "colors")),
  /** What to divide the points by, from 2 to 12. */
  divisor: work(number()),
  ...AID,
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read({ prisoners, colors, summary = "row", points, divisor }, rust) {
  const patterns = rust.now("hats_patterns", { prisoners, colors, points, divisor });
  const discovery = summary === "found" ? rust.later("hats_discover", { prisoners, colors }) : undefined;
  const recipe = discovery?.recipe ?? patterns.recipe;
  const isRecipe = summary === "points" || Boolean(discovery);
  const asked = isRecipe ? recipe : { summary: summary === "found" ? "row" : summary };
  const found = rust.later("hats_sorted_patterns", { prisoners, colors, ...asked });
  return {
    ...patterns,
    summary,
    recipe,
    isRecipe,
    discovery,
    found: summary === "found" && !discovery ? undefined : found,
  };
}

/**
 * @param {Patterns} patterns
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ recipe: { points, divisor } }, action) {
  if (action.type === "show") return { summary: "found" };
  if (action.type === "divisor") return { summary: "points", points, divisor: action.divisor };
  return { summary: "points", points: points.with(action.color, action.points), divisor };
}
