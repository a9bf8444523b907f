// Fights as attributes: move indices separated by commas. "2*500" and "1.2*500" are runs.

import { asBadInput, badInput, LONGEST_LIST, whole } from "../figure/attributes.js";
import { playFight } from "../figure/core.js";
import { range } from "../figure/motion.js";

/** @typedef {import("../figure/core.js").Run} Run */

export const MOST_RUNS = 1000;

/**
 * @param {import("../figure/attributes.js").Attributes} given
 * @param {string} name
 * @param {import("./parts.js").Rules} rules
 * @returns {Run[]}
 */
export function readRuns(given, name, rules) {
  const entries = given.list(name);
  if (entries.length > MOST_RUNS) throw badInput(name, "wrong-length", { min: 0, max: MOST_RUNS });
  return entries.map((entry) => {
    const [moves = "", times = "1"] = entry.split(/\*(.*)/);
    if (!/^[1-9]\d{0,15}$/.test(times) || !Number.isSafeInteger(Number(times))) {
      throw badInput(name, "out-of-range", { min: 1, max: Number.MAX_SAFE_INTEGER });
    }
    return {
      moves: moves.split(".").map((index) => whole(index, name, 0, rules.puzzle.moves.length - 1)),
      times: Number(times),
    };
  });
}

/** @param {Run[]} runs */
export const writeRuns = (runs) =>
  runs.map(({ moves, times }) => moves.join(".") + (times === 1 ? "" : `*${times}`)).join();

/** @param {Run[]} runs */
export const swingsIn = (runs) => runs.reduce((sum, { moves, times }) => sum + moves.length * times, 0);

/** @param {number} index */
export const once = (index) => ({ moves: [index], times: 1 });

/**
 * Swing by swing, unless there would be more than `most`.
 * @param {Run[]} runs
 * @param {number} most
 */
export function spelledOut(runs, most) {
  return swingsIn(runs) > most ? runs : runs.flatMap(({ moves, times }) => range(times).flatMap(() => moves.map(once)));
}

/**
 * The fight in the `path` attribute, without the swings that changed nothing.
 * @param {import("../figure/attributes.js").Attributes} given
 * @param {import("./parts.js").Rules} rules
 */
export function readPath(given, rules) {
  const runs = spelledOut(readRuns(given, "path", rules), MOST_RUNS);
  const positions = playFight(rules.text, runs, "path");
  const steps = runs.flatMap((run, index) => {
    const [move = 0] = run.moves;
    const [before, after] = positions.slice(index);
    const isSingle = swingsIn([run]) === 1;
    const isIdle = isSingle && before?.prospects[move]?.effect === "useless";
    return after && !isIdle ? [{ move: isSingle ? move : -1, monster: after.monster }] : [];
  });
  return {
    moves: steps.map(({ move }) => move),
    monsters: [rules.puzzle.start, ...steps.map(({ monster }) => monster)],
  };
}

/**
 * The positions along a plan, or only the first if the plan is too intricate for an attribute, or
 * passes through counts too large to write.
 * @param {import("./parts.js").Rules} rules
 * @param {Run[]} plan
 */
export function positionsAlong(rules, plan) {
  const fits = plan.length <= MOST_RUNS && writeRuns(plan).length <= LONGEST_LIST;
  try {
    return playFight(rules.text, fits ? plan : [], "rules");
  } catch (error) {
    asBadInput(error);
    return playFight(rules.text, [], "rules");
  }
}
