// The first two levels of the classic tree, which the lesson's figures start from.

import { inWords } from "../parts.js";
import { layOut } from "./opened-layout.js";
import { CARD } from "./picture.js";

/** A narrower picture is laid out afresh, and a wider one is magnified. */
const WIDEST = 360;

/** @param {import("../../figure/types.js").Rust} rust */
export function saplingOf(rust) {
  const opened = (/** @type {string[]} */ ids) => rust.now("solver_search", { open: ids.join() });
  const { rules, tree } = opened(opened(["s"]).tree.nodes.map(({ id }) => id));
  return { rules, nodes: tree.nodes };
}

/**
 * @param {ReturnType<typeof saplingOf>} sapling
 * @param {Pick<import("../../figure/types.js").Ui, "say" | "width">} ui
 */
export function layOutSapling({ rules, nodes }, { say, width }) {
  const swings = rules.puzzle.moves.map(({ cut }) => inWords(say, cut));
  return layOut(nodes, { swings, gap: (Math.min(width, WIDEST) - 3 * CARD.width) / 2 });
}
