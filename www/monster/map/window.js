// Where each monster is on the page of the map that is shown.

import { KINDS } from "../parts.js";

/**
 * @typedef {import("../parts.js").Parts} Parts
 * @typedef {ReturnType<typeof windowOf>} MapWindow
 */

/** @param {import("./model.js").MonsterMap} map */
export function windowOf({ at, low, size, slices, slice }) {
  const [across = "heads", up] = slices[slice]?.axes ?? [];
  return {
    at,
    low,
    across,
    up,
    columns: size + 1,
    rows: up ? size + 1 : 1,
    /**
     * Columns from the left and rows from the bottom. They may be off the map.
     * @param {Parts} monster
     * @returns {[number, number]}
     */
    cellOf: (monster) => [(monster[across] ?? 0) - (low[across] ?? 0), up ? (monster[up] ?? 0) - (low[up] ?? 0) : 0],
    isInSlice: (/** @type {Parts} */ monster) =>
      KINDS.every((kind) => kind === across || kind === up || monster[kind] === at[kind]),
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
