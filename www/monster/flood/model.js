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
export const attributes = {
  marked: work(list(toNumber)),
  at: work(number()),
  flooded: work(flag()),
  walked: work(list(toNumber, "flooded")),
  ...AID,
};

/** @param {number} square */
export const monsterOn = (square) => ({ heads: square % SIDE, tails: Math.floor(square / SIDE) });

/** A monster that is off the map has none. @param {import("../parts.js").Parts} monster */
const squareOf = ({ heads = 0, tails = 0 }) => (heads < SIDE && tails < SIDE ? tails * SIDE + heads : undefined);

/**
 * The reader's way downhill from our monster, as far as it is one, and where each swing leads from its end.
 * @param {number[]} walked
 * @param {number[]} distances
 * @param {import("../parts.js").Parts} start
 * @param {import("../../figure/types.js").Rust} rust
 */
function descent(walked, distances, start, rust) {
  const swingsFrom = (/** @type {number} */ square) => {
    const at = rust.now("solver_name", { monster: monsterOn(square) });
    return rust.now("solver_map", { at, size: SIDE - 1 }).swings.map(([, to]) => to);
  };
  const path = [squareOf(start) ?? 0];
  for (;;) {
    const here = path.at(-1) ?? 0;
    const exits = swingsFrom(here);
    const reached = exits.flatMap((monster) => squareOf(monster) ?? []);
    const downhill = reached.filter((square) => distances[square] === (distances[here] ?? 0) - 1);
    const next = walked[path.length - 1];
    if (next === undefined || !downhill.includes(next)) return { path, here, exits, reached, downhill };
    path.push(next);
  }
}

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { marked = [], walked = [], flooded } = given;
  const at = within(given.at, "at", 0, SIDE ** 2 - 1);
  const name = at === undefined ? undefined : rust.now("solver_name", { monster: monsterOn(at) });
  const map = rust.now("solver_map", { at: name, size: SIDE - 1 });
  const { rules, low, high, swings } = map;
  const distances = rust.later("solver_survey", { low, high }) ?? [];
  const unmarked = (/** @type {number} */ ring) =>
    range(distances.length).filter((square) => distances[square] === ring && !marked.includes(square));
  const ring = range(RINGS_BY_HAND + 1).find((ring) => ring > 0 && unmarked(ring).length > 0);
  const sought = ring === undefined || flooded ? [] : unmarked(ring);
  const walk = flooded ? descent(walked, distances, rules.puzzle.start, rust) : undefined;
  return {
    walk,
    isDown: walk !== undefined && distances[walk.here] === 0,
    map,
    rules,
    at,
    swings,
    distances,
    marked,
    ring,
    sought,
    flooded,
  };
}

/**
 * @param {Flood} flood
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ marked, sought, flooded, walk, isDown }, action) {
  switch (action.type) {
    case "touch": {
      const { square } = action;
      if (walk?.downhill.includes(square) && !isDown) return { walked: [...walk.path.slice(1), square], at: null };
      if (walk && !isDown)
        return { at: square === walk.here ? null : square, missed: square !== walk.here, isLooking: true };
      if (sought.includes(square)) return { at: square, marked: [...marked, square] };
      return { at: square, missed: sought.length > 0 && !marked.includes(square), isLooking: flooded };
    }
    case "flood":
      return { flooded: true, at: null };
    case "show":
      if (walk) return { walked: [...walk.path.slice(1), ...walk.downhill.slice(0, 1)], at: null };
      if (sought.length === 0) return { flooded: true, at: null };
      return { at: sought[0], marked: [...marked, ...sought] };
  }
}

/** @param {Flood} flood */
export const goals = ({ flooded, distances, isDown }) => ({ flooded: flooded && distances.length > 0, walked: isDown });
