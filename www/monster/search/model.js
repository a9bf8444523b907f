import { choice, local, number, text, within } from "../../figure/schema.js";
import { fightAttributes } from "../history.js";

/**
 * @typedef {ReturnType<typeof read>} Search
 * @typedef {{type: "seek", step: number} | {type: "touch", id: string} | {type: "open-level" | "open-mine" | "close" | "watch"}} Action
 */

export const METHODS = /** @type {const} */ (["hand", "deepening", "breadth"]);
const PUZZLE = ["rules", "method", "depth"];
/** How far the tree opens by itself along the reader's fight. */
const LONGEST_PATH = 12;

export const needs = ["rust-solver"];
export const mayNeed = ["monster-fight"];
export const attributes = {
  rules: text(),
  method: choice(METHODS),
  depth: number(),
  path: text(),
  open: text(...PUZZLE),
  step: number(...PUZZLE),
  ...fightAttributes(...PUZZLE, "step"),
  /** Whether the fight inside is playing. */
  watching: local(false, ...PUZZLE, "step"),
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { rules, depth, path, open, played, undone, ask, watching } = given;
  const search = rust.now("solver.search", { rules, depth, path, open, played, undone });
  const method = given.method ?? (depth === undefined ? "hand" : "deepening");
  const record = (/** @type {string} */ method) => rust.later("solver.trace", { rules, depth, path, method });
  const [trace, rival] = method === "hand" ? [] : [record(method), record("deepening")];
  const last = trace ? trace.depths.length - 1 : 0;
  const nodeAfter = (/** @type {number} */ swings) => ["s", ...search.path.slice(0, swings)].join(".");
  return {
    ...search,
    method,
    isClassic: !rules,
    /** `rival` is the deepening search, which is shown beside the other. */
    walk: trace && rival && { trace, rival, last, step: within(given.step, "step", 0, last) ?? 0 },
    /** The nodes that the reader's fight passes through, from the start. */
    taken: Array.from({ length: Math.min(search.path.length, LONGEST_PATH) + 1 }, (_, swings) => nodeAfter(swings)),
    fight: { played, undone, ask, autoplay: watching },
  };
}

/**
 * @param {Search} search
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ open, tree, taken, walk, fight }, action) {
  switch (action.type) {
    case "seek":
      return { step: action.step };
    case "touch": {
      const others = open.filter((id) => id !== action.id);
      const closes = open.at(-1) === action.id;
      return { open: closes ? others.filter((id) => !id.startsWith(`${action.id}.`)) : [...others, action.id] };
    }
    case "open-level":
      return { open: [...tree.nodes.map(({ id }) => id).filter((id) => !open.includes(id)), ...open] };
    case "open-mine":
      return { open: [...new Set([...open, ...taken.slice(0, -1)])] };
    case "close":
      return { open: null };
    case "watch": {
      const watching = !fight.played && !fight.undone;
      return { played: null, undone: watching ? walk?.trace.lastMoves : null, watching };
    }
  }
}

/** @param {Search} search */
export function timeline({ method, walk }) {
  if (method !== "hand" && !walk) return undefined;
  return { step: walk?.step ?? 0, last: walk?.last ?? 0, seconds: 0.5, story: method, isStill: true };
}
