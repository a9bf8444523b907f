// The numbers in the lesson's text, from the solvers that have just been built.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { wasmFolder } from "../mode.js";

/** @typedef {import("../../build/all/core.js").Foe} Foe */

/** @param {string} build */
async function started(build) {
  const core = await import(pathToFileURL(join(wasmFolder(build), "core.js")).href);
  core.initSync({ module: readFileSync(join(wasmFolder(build), "core_bg.wasm")) });
  return core;
}

/**
 * The par of each rung, or a dash.
 * @param {import("../../build/all/core.js").Operations & {solver_foe(input: object): {run(ms: number): Foe}}} figures
 */
function ladderPars({ solver_ladder, solver_foe }) {
  const parOf = (/** @type {number} */ rung) => solver_foe({ rung, seed: 0 }).run(Infinity).answer.par ?? "–";
  return Array.from({ length: solver_ladder({}).rungs }, (_, index) => parOf(index + 1)).join(", ");
}

/** @returns {Promise<Record<string, number | string>>} */
export async function findFacts() {
  /** @type {typeof import("../../build/api/core.js")} */
  const { hatTable, scoreHatPlan, searchMonster, solveMonster } = await started("api");
  const figures = await started("all");
  const [classic, dragon] = [figures.fight_view({}).rules, figures.solver_proof({}).rules];
  const [slain, immortal] = [solveMonster(classic.puzzle), solveMonster(dragon.puzzle)];
  if (slain.outcome !== "slain" || immortal.outcome !== "impossible" || immortal.proof.kind !== "remainder")
    throw new Error("The solver no longer agrees with the lesson's story.");

  const inTeams = (/** @type {number} */ team) => scoreHatPlan({ prisoners: 10, team }).guaranteed;
  const visits = (/** @type {number} */ maxDepth) => searchMonster(classic.puzzle, { maxDepth }).visited;
  const round = (/** @type {number} */ limit) => visits(limit) - visits(limit - 1);
  return {
    pairs: inTeams(2),
    threes: inTeams(3),
    fours: inTeams(4),
    saved: inTeams(10),
    rows: hatTable({ prisoners: 10 }).length,
    sixth: round(6) - round(5),
    swings: slain.swings,
    ways: Number(slain.ways),
    deepening: visits(slain.swings),
    breadth: searchMonster(classic.puzzle, { method: "breadth" }).visited,
    pars: ladderPars(figures),
    dragon: dragon.text,
    modulus: immortal.proof.modulus,
  };
}
