// The rules as a form. It holds what was typed, so a mistake in one box loses nothing.

import { toNumber } from "../../figure/schema.js";
import { KINDS } from "../parts.js";

/**
 * @typedef {Partial<Record<import("../parts.js").Kind, string>>} Boxes
 * @typedef {ReturnType<typeof formOf>} Form
 */

/** @param {import("../parts.js").Rules} rules */
export function formOf({ puzzle, kinds }) {
  const { start, moves, dies = "after-regrowth", overcut = false, limit, goals = [{}], title = "" } = puzzle;
  const boxes = (/** @type {import("../parts.js").Parts} */ parts = {}) =>
    /** @type {Boxes} */ (Object.fromEntries(KINDS.map((kind) => [kind, `${parts[kind] ?? 0}`])));
  return {
    dies,
    overcut,
    title,
    kinds,
    start: boxes(start),
    goals: goals.map(boxes),
    limit: `${limit ?? ""}`,
    moves: moves.map(({ cut, grow, name = "" }) => ({ cut: boxes(cut), grow: boxes(grow), name })),
  };
}

/**
 * For Rust to judge. Its errors then name a box as the puzzle's own field, such as `moves[0].cut.heads`.
 * @param {Form} form
 */
export function puzzleOf({ kinds, start, moves, goals, limit, ...settings }) {
  const parts = (/** @type {Boxes} */ boxes) =>
    Object.fromEntries(kinds.map((kind) => [kind, toNumber(boxes[kind]?.trim() || "0")]));
  return {
    ...settings,
    start: parts(start),
    moves: moves.map(({ cut, grow, name }) => ({ cut: parts(cut), grow: parts(grow), name })),
    goals: goals.map(parts),
    limit: limit.trim() ? toNumber(limit) : undefined,
  };
}
