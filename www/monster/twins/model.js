import { AID, flag, list, work } from "../../figure/schema.js";
import { saplingOf } from "../tree-picture/sapling.js";

/**
 * @typedef {ReturnType<typeof read>} Twins
 * @typedef {{type: "pick", id: string} | {type: "search" | "show"}} Action
 */

export const needs = ["rust-solver"];
export const attributes = { picked: work(list(String)), searched: work(flag("picked")), ...AID };

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const sapling = saplingOf(rust);
  const picked = sapling.nodes.filter(({ id }) => given.picked?.includes(id)).slice(0, 2);
  const isMerged = picked.length === 2 && picked[0]?.name === picked[1]?.name;
  const record = (/** @type {"deepening" | "breadth"} */ method) =>
    isMerged ? rust.later("solver_trace", { method }) : undefined;
  const [trace, rival] = [record("breadth"), record("deepening")];
  return { sapling, picked, isMerged, trace, rival, searched: isMerged && given.searched };
}

/**
 * @param {Twins} twins
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ sapling: { nodes }, picked, isMerged }, action) {
  switch (action.type) {
    case "pick": {
      const [first] = picked;
      if (isMerged) return {};
      if (!first || picked.length > 1 || first.id === action.id) return { picked: [action.id] };
      const isTwin = nodes.some(({ id, name }) => id === action.id && name === first.name);
      return { picked: [first.id, action.id], missed: !isTwin };
    }
    case "search":
      return { searched: true };
    case "show": {
      const twinsOf = (/** @type {{name: string}} */ one) => nodes.filter(({ name }) => name === one.name);
      const pair = nodes.map(twinsOf).find((twins) => twins.length > 1) ?? [];
      return isMerged ? { searched: true } : { picked: pair.map(({ id }) => id) };
    }
  }
}

/** @param {Twins} twins */
export const goals = ({ isMerged, searched, trace, rival }) => ({
  merged: isMerged,
  remembered: searched && trace && rival,
});
