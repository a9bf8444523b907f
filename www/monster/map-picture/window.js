// Where each monster is on the page of the map that is shown.

import { KINDS } from "../parts.js";

/**
 * @typedef {import("../parts.js").Parts} Parts
 * @typedef {ReturnType<typeof windowOf>} MapWindow
 */

/** @param {Pick<import("../map/model.js").MonsterMap, "at" | "low" | "size" | "slices" | "slice">} map */
export function windowOf({ at, low, size, slices, slice }) {
  const [across = "heads", up] = slices[slice]?.axes ?? [];
  const [columns, rows] = [size + 1, up ? size + 1 : 1];

  /**
   * Columns from the left and rows from the bottom. They may be off the map.
   * @type {(monster: Parts) => [number, number]}
   */
  const cellOf = (monster) => [
    (monster[across] ?? 0) - (low[across] ?? 0),
    up ? (monster[up] ?? 0) - (low[up] ?? 0) : 0,
  ];

  /** @type {(column: number, row: number) => Parts} */
  const monsterAt = (column, row) => ({
    ...low,
    [across]: (low[across] ?? 0) + column,
    ...(up && { [up]: (low[up] ?? 0) + row }),
  });

  const isInSlice = (/** @type {Parts} */ monster) =>
    KINDS.every((kind) => kind === across || kind === up || monster[kind] === at[kind]);
  const isOnPage = (/** @type {[number, number]} */ [x, y]) => x >= 0 && x < columns && y >= 0 && y < rows;

  /** Whether any of an arrow falls on this page. */
  const isDrawn = (/** @type {[Parts, Parts]} */ hop) => {
    const [from, to] = [cellOf(hop[0]), cellOf(hop[1])];
    return hop.every(isInSlice) && `${from}` !== `${to}` && [from, to].some(isOnPage);
  };

  return { at, low, across, up, columns, rows, cellOf, monsterAt, isDrawn };
}
