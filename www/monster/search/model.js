import { choice, local, number, text, within, work } from "../../figure/schema.js";
import { fightAttributes, historyOf } from "../history.js";
import { roundOf } from "../tree-picture/rounds.js";

/**
 * @typedef {ReturnType<typeof read>} Search
 * @typedef {{type: "seek", step: number} | {type: "touch", id: string} | {type: "open-level" | "open-mine" | "close" | "watch"}} Action
 */

export const METHODS = /** @type {const} */ (["hand", "deepening", "breadth"]);
const PUZZLE = ["rules", "method", "depth"];
/** How far the tree opens by itself along the reader's fight. */
const LONGEST_PATH = 12;
/** In seconds. */
const [SLOWEST_VISIT, LONGEST_ROUND] = [0.5, 3];

export const needs = ["rust-solver"];
export const mayNeed = ["monster-fight"];
export const attributes = {
  /** The puzzle, such as `3H3T; 2H:0; 1T:2T`: the start, and then what each swing cuts and what grows. */
  rules: text(),
  /** The default is `hand`, or `deepening` if there is a `depth`. */
  method: choice(METHODS),
  /** The deepest to search, up to 1,000. The default is 20. */
  depth: number(),
  /** A fight to draw, in the form of `played`. */
  path: text(),
  /** By hand: the open nodes, each `s` and then its moves, as in `s,s.1,s.1.3`. Up to 250 nodes are drawn. */
  open: work(text(...PUZZLE)),
  /**
   * How far the search has got. Deepening stops at 10,000 nodes, and breadth-first search at 2,000 (fewer with over
   * four moves).
   */
  step: work(number(...PUZZLE)),
  ...fightAttributes(...PUZZLE, "step"),
  /** Whether the fight inside is playing. */
  watching: local(false, ...PUZZLE, "step"),
};

/** @param {import("../../figure/saved.js").Texts} texts */
export const puzzle = ({ depth, method = depth ? "deepening" : "hand", rules = "" }) => `${method} ${rules}`;

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { rules, depth, path, open, played, undone, watching } = given;
  const search = rust.now("solver_search", { rules, depth, path, open, played, undone });
  const method = given.method ?? (depth === undefined ? "hand" : "deepening");
  const record = (/** @type {"deepening" | "breadth"} */ method) =>
    rust.later("solver_trace", { rules, depth, path, method });
  const [trace, rival] = method === "hand" ? [] : [record(method), record("deepening")];
  const last = trace ? trace.depths.length - 1 : 0;
  const nodeAfter = (/** @type {number} */ swings) => ["s", ...search.path.slice(0, swings)].join(".");
  return {
    ...search,
    method,
    isClassic: !rules,
    /** Only where the search has no win to find, which it would take for ever to show. */
    solved: search.hasNoEnd ? rust.later("solver_solve", { rules, monster: search.rules.puzzle.start }) : undefined,
    /** `rival` is the deepening search, which is shown beside the other. */
    walk: trace && rival && { trace, rival, last, step: within(given.step, "step", 0, last) ?? 0 },
    /** The nodes that the reader's fight passes through, from the start. */
    taken: Array.from({ length: Math.min(search.path.length, LONGEST_PATH) + 1 }, (_, swings) => nodeAfter(swings)),
    fight: { ...historyOf(given), autoplay: watching },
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
  const { step = 0, last = 0 } = walk ?? {};
  const round = walk ? roundOf(walk.trace, Math.min(last, step + 1)) : { first: 0, last: 0 };
  const seconds = Math.min(SLOWEST_VISIT, LONGEST_ROUND / (round.last - round.first + 1));
  return { step, last, seconds, story: method, flows: true };
}

/**
 * @param {Search} search
 * @param {number} step
 */
export function visit({ walk, method }, step) {
  if (!walk) return undefined;
  const { depths, repeats, names, monsters, result } = walk.trace;
  const [depth = 0, previous = 0] = [depths[step], depths[step - 1]];
  const actions = {
    win: step === walk.last && result.found,
    start: depth === 0,
    repeat: repeats[step],
    back: method === "deepening" && depth <= previous,
    enter: true,
  };
  const [action] = Object.entries(actions).find(([, applies]) => applies) ?? [];
  return { action, monster: names[monsters[step] ?? 0], depth };
}
