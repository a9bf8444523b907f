// Which monsters the map shows, and where each one is.

import { badInput } from "../figure/attributes.js";
import { readMonster } from "../figure/core.js";
import { KINDS, kindsIn, kindsOf, letterOf, short } from "./parts.js";

/**
 * @typedef {import("./parts.js").Parts} Parts
 * @typedef {ReturnType<typeof readWindow>} MapWindow
 */

export const ZOOMS = [4, 8, 12, 25, 50, 100, 200];

/**
 * @param {import("../figure/attributes.js").Attributes} given
 * @param {import("./parts.js").Rules} rules
 */
export function readWindow(given, rules) {
  const kinds = kindsOf(rules);
  const { start } = rules.puzzle;
  const text = given.text("at");
  const at = text ? readMonster(text, "at") : start;
  if (kindsIn(at).some((kind) => !kinds.includes(kind)))
    throw badInput("at", "letters", { allowed: kinds.map(letterOf).join(", ") });

  // Axes go in the order of the kinds, which is the order the cells are surveyed in.
  const pairs = kinds.flatMap((one, index) =>
    kinds.slice(index + 1).map((other) => /** @type {const} */ ([one, other])),
  );
  const slices = pairs.map((pair) => pair.map(letterOf).join(""));
  const slice = given.choice("axes", slices.length > 0 ? slices : kinds.map(letterOf));
  const [across, up] = pairs[slices.indexOf(slice ?? "")] ?? pairs[0] ?? [kinds[0] ?? "heads", undefined];
  const axes = up ? [across, up] : [across];

  const reach = Math.max(...axes.map((kind) => start[kind] ?? 0)) + 3;
  const size = given.whole("size", 2, 200) ?? ZOOMS.slice(1).find((zoom) => zoom >= reach) ?? 12;
  const side = size + 1;
  // The map is cut into pages, and shows the one with the chosen monster on it.
  const corner = (/** @type {number} */ offset) =>
    /** @type {Parts} */ (
      Object.fromEntries(
        KINDS.map((kind) => [
          kind,
          axes.includes(kind) ? (at[kind] ?? 0) - ((at[kind] ?? 0) % side) + offset : (at[kind] ?? 0),
        ]),
      )
    );
  const [low, high] = [corner(0), corner(size)];
  const others = kinds.filter((kind) => !axes.includes(kind));

  return {
    at,
    across,
    up,
    axes,
    pairs,
    slices,
    size,
    low,
    high,
    kinds,
    columns: side,
    rows: up ? side : 1,
    /** Columns from the left and rows from the bottom. They may be off the map. */
    cellOf: (/** @type {Parts} */ monster) =>
      /** @type {[number, number]} */ ([
        (monster[across] ?? 0) - (low[across] ?? 0),
        up ? (monster[up] ?? 0) - (low[up] ?? 0) : 0,
      ]),
    isInSlice: (/** @type {Parts} */ monster) => short(monster, others) === short(at, others),
    /**
     * @param {number} column
     * @param {number} row
     * @returns {Parts}
     */
    monsterAt: (column, row) => ({
      ...low,
      [across]: (low[across] ?? 0) + column,
      ...(up && { [up]: (low[up] ?? 0) + row }),
    }),
  };
}
