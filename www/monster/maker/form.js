// The rules as a form. It holds what was typed, so a mistake in one box loses nothing.

import { toNumber } from "../../figure/schema.js";
import { KINDS } from "../parts.js";

/**
 * @typedef {Partial<Record<import("../parts.js").Kind, string>>} Boxes
 * @typedef {ReturnType<typeof formOf>} Form
 */

/** @type {(text: (kind: import("../parts.js").Kind) => string) => Boxes} */
const boxesOf = (text) => Object.fromEntries(KINDS.map((kind) => [kind, text(kind)]));

/** @param {import("../parts.js").Parts} parts */
const counts = (parts = {}) => boxesOf((kind) => `${parts[kind] ?? 0}`);

/** @param {import("../../../build/solver/core.js").Shares} shares */
const fractions = (shares = {}) => boxesOf((kind) => shares[kind]?.join("/").replace(/\/1$/, "") ?? "");

/** @param {import("../parts.js").Move} move */
export const moveBoxes = ({ cut, cutShare, grow, growShare, name = "" }) => ({
  cut: counts(cut),
  cutShare: fractions(cutShare),
  grow: counts(grow),
  growShare: fractions(growShare),
  name,
});

/** @param {Pick<import("../parts.js").Rules, "puzzle" | "kinds">} rules */
export function formOf({ puzzle, kinds }) {
  const { start, moves, dies = "after-regrowth", overcut = false, limit, until = [], parts = [], title = "" } = puzzle;
  return {
    dies,
    overcut,
    title,
    kinds,
    until,
    parts: parts.join(", "),
    start: counts(start),
    goals: (puzzle.goals ?? (until.length > 0 ? [] : [{}])).map(counts),
    limit: `${limit ?? ""}`,
    moves: moves.map(moveBoxes),
    hasShares: moves.some(({ cutShare, growShare }) => cutShare || growShare),
  };
}

/** The shape of any form. @type {Form} */
export const SAMPLE_FORM = {
  ...formOf({ kinds: ["heads"], puzzle: { start: {}, moves: [], until: ["stuck"] } }),
  start: {},
  goals: [{}],
  moves: [{ cut: {}, cutShare: {}, grow: {}, growShare: {}, name: "" }],
};

/**
 * "2/3" or "5". An empty box, or 0, is no share.
 * @param {string} typed
 */
function toFraction(typed = "") {
  const [times = Number.NaN, over = 1, ...extra] = typed.normalize("NFKC").split(/[/⁄]/).map(toNumber);
  return typed.trim() && times !== 0 ? [times, over, ...extra] : undefined;
}

/**
 * For Rust to judge. Its errors then name a box as the puzzle's own field, such as `moves[0].cut.heads`.
 * @param {Form} form
 */
export function puzzleOf({ kinds, parts, start, moves, hasShares, goals, limit, ...settings }) {
  const counted = (/** @type {Boxes} */ boxes) =>
    Object.fromEntries(kinds.map((kind) => [kind, toNumber(boxes[kind]?.trim() || "0")]));
  const shared = (/** @type {Boxes} */ boxes) =>
    hasShares ? Object.fromEntries(kinds.map((kind) => [kind, toFraction(boxes[kind])])) : undefined;
  return {
    ...settings,
    parts: parts.split(/[,，、]/).filter((name) => name.trim()),
    start: counted(start),
    moves: moves.map(({ cut, cutShare, grow, growShare, name }) => ({
      cut: counted(cut),
      cutShare: shared(cutShare),
      grow: counted(grow),
      growShare: shared(growShare),
      name,
    })),
    goals: goals.map(counted),
    limit: limit.trim() ? toNumber(limit) : undefined,
  };
}
