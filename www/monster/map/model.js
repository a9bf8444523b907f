import { help, number, text, work } from "../../figure/schema.js";

/**
 * @typedef {ReturnType<typeof read>} MonsterMap
 * @typedef {{type: "choose", monster: import("../parts.js").Parts} | {type: "turn", by: number}} Action
 */

export const needs = ["rust-solver"];
export const attributes = {
  /** The puzzle, such as `3H3T; 2H:0; 1T:2T`: the start, and then what each swing cuts and what grows. */
  rules: text(),
  /** The chosen monster, such as `2H4T`, or by the initials of own names. The map shows the page that it is on. */
  at: work(text("rules")),
  /** Which two kinds of part, when there are more: `HW`. The rest are as in `at`. */
  axes: text("rules"),
  /** From 2 to 200: the map runs from 0 to this. */
  size: number("rules"),
  /** Draws all the shortest fights and picks one, counting from 1. */
  fight: help("solution", number("rules")),
  /** A fight to draw, in the form of `played`. */
  path: text(),
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read({ rules, at, axes, size, fight, path, hide }, rust) {
  const map = rust.now("solver_map", { rules, at, axes, size, fight, path });
  // The numbers are the verdicts, and following them down is the solution.
  const isBlank = hide?.some((what) => what === "solution" || what === "verdict");
  const cells = isBlank ? undefined : rust.later("solver_survey", { rules, low: map.low, high: map.high });
  const { solved, fights, route = [] } = (!isBlank && rust.later("solver_routes", { rules, at, fight })) || {};
  return { ...map, isClassic: !rules, isBlank, fight, cells, solved, fights, route };
}

/**
 * @param {MonsterMap} map
 * @param {Action} action
 * @param {import("../../figure/types.js").Rust} rust
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ rules, fight, fights, lastFight }, action, rust) {
  if (action.type === "choose")
    return { at: rust.now("solver_name", { rules: rules.text, monster: action.monster }), fight: fight && 1 };
  if (!fight || !fights) return {};
  const count = Math.min(Number(fights.ways), lastFight);
  return { fight: ((fight - 1 + action.by + count) % count) + 1 };
}
