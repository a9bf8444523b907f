import { range } from "../../figure/motion.js";
import { AID, flag, list, number, toNumber, within, work } from "../../figure/schema.js";

/**
 * @typedef {ReturnType<typeof read>} Flood
 * @typedef {{type: "touch", square: number} | {type: "flood" | "show"}} Action
 */

/** Squares along each side. They are numbered in rows, from the dead monster's. */
export const SIDE = 7;
/** Until the flood, only this corner is shown. */
export const NEAR_SIDE = 5;
const RINGS_BY_HAND = 2;

export const needs = ["rust-solver"];
export const attributes = { marked: work(list(toNumber)), at: work(number()), flooded: work(flag()), ...AID };

/** @param {number} square */
export const monsterOn = (square) => ({ heads: square % SIDE, tails: Math.floor(square / SIDE) });

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { marked = [], flooded } = given;
  const at = within(given.at, "at", 0, SIDE ** 2 - 1);
  const name = at === undefined ? undefined : rust.now("solver_name", { monster: monsterOn(at) });
  const map = rust.now("solver_map", { at: name, size: SIDE - 1 });
  const { rules, low, high, swings } = map;
  const distances = rust.later("solver_survey", { low, high }) ?? [];
  const unmarked = (/** @type {number} */ ring) =>
    range(distances.length).filter((square) => distances[square] === ring && !marked.includes(square));
  const ring = range(RINGS_BY_HAND + 1).find((ring) => ring > 0 && unmarked(ring).length > 0);
  const routes = flooded ? rust.later("solver_routes", { fight: 1 })?.fights : undefined;
  const sought = ring === undefined || flooded ? [] : unmarked(ring);
  return { map, rules, at, swings, distances, marked, ring, sought, flooded, routes };
}

/**
 * @param {Flood} flood
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ marked, sought, flooded }, action) {
  switch (action.type) {
    case "touch": {
      const { square } = action;
      if (sought.includes(square)) return { at: square, marked: [...marked, square] };
      return { at: square, missed: sought.length > 0 && !marked.includes(square), isLooking: flooded };
    }
    case "flood":
      return { flooded: true, at: null };
    case "show":
      if (sought.length === 0) return { flooded: true, at: null };
      return { at: sought[0], marked: [...marked, ...sought] };
  }
}

/** @param {Flood} flood */
export const goals = ({ routes }) => ({ flooded: routes });
