// What comes of slashing or touching the monster's parts.

import { local } from "../../figure/schema.js";

/**
 * @typedef {import("./swing.js").Limb} Limb
 * @typedef {import("../parts.js").Parts} Parts
 * @typedef {{limbs: Limb[], parts: Parts, state: "marked" | "cut" | "refused" | "unclear" | "crowded"}} Aim
 * @typedef {{type: "aim", how: "slash" | "tap" | "slash-crowd", limbs: Limb[]}} Aiming
 */

/**
 * The attribute for the parts that the reader last touched, and what came of it.
 * @param {string[]} follows
 */
export const aimAttribute = (...follows) => local(/** @type {Aim | undefined} */ (undefined), "played", ...follows);

/**
 * The swing that cuts these parts, if there is just one. A tap waits for more parts, until one is touched twice.
 * @param {{own: import("../../../build/solver/core.js").FightInput, aim: Aim | undefined}} fight
 * @param {Aiming} action
 * @param {import("../../figure/types.js").Rust} rust
 * @returns {{aim: Aim | null, move?: number}}
 */
export function takeAim({ own, aim }, { how, limbs: touched }, rust) {
  if (how === "slash-crowd") return { aim: { limbs: [], parts: {}, state: "crowded" } };
  const [first] = touched;
  if (!first) return { aim: null };
  const marked = how === "tap" && aim?.state === "marked" ? aim.limbs : [];
  const isAgain = marked.some(({ kind, index }) => kind === first.kind && index === first.index);
  const limbs = isAgain ? marked : [...marked, ...touched];
  /** @type {Parts} */
  const parts = {};
  for (const { kind } of limbs) parts[kind] = (parts[kind] ?? 0) + 1;
  const { moves, mayGrow } = rust.now("fight_slash", { fight: own, marked: parts });
  if (how === "tap" && !isAgain && mayGrow) return { aim: { limbs, parts, state: "marked" } };
  if (moves.length !== 1) return { aim: { limbs, parts, state: moves.length > 1 ? "unclear" : "refused" } };
  return { aim: { limbs, parts, state: "cut" }, move: moves[0] };
}

/** The very parts that the last swing cut, if the reader chose them. @param {Aim | undefined} aim */
export const cutBy = (aim) => (aim?.state === "cut" ? aim.limbs : undefined);
