// The numbers in the lesson's text, from the solvers that have just been built.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { wasmFolder } from "../mode.js";

/**
 * @typedef {import("../../build/solver/core.js").Foe} Foe
 * @typedef {{rules: import("../../build/solver/core.js").Rules, solved: import("../../build/solver/core.js").Solved}} Settled
 * @typedef {Settled & {line: import("../../build/line/core.js").LineView}} Solutions of the two classic puzzles
 */

/** @param {string} build */
async function started(build) {
  const core = await import(pathToFileURL(join(wasmFolder(build), "core.js")).href);
  core.initSync({ module: readFileSync(join(wasmFolder(build), "core_bg.wasm")) });
  return core;
}

/**
 * @param {import("../../build/solver/core.js").Operations & {solver_foe(input: object): {run(ms: number): Foe}}} figures
 */
function ladderFoes({ solver_ladder, solver_foe }) {
  const foe = (/** @type {number} */ rung) => solver_foe({ rung, seed: 0 }).run(Infinity);
  return Array.from({ length: solver_ladder({}).rungs }, (_, index) => foe(index + 1));
}

/**
 * The card for each table and colour that a reader can choose, and for a reader who has chosen none.
 * @param {import("../../build/solver/core.js").Operations} figures
 */
function allCards({ hats_turn }) {
  const routes = [undefined, "0110", "1001"].flatMap((table) =>
    /** @type {const} */ ([undefined, "reds", "blues"]).map((count) => [
      `${table ?? ""} ${count ?? ""}`,
      hats_turn({ table, count: count ?? "reds", seed: 1, prisoners: 10, you: 0, answer: undefined, slip: undefined })
        .card,
    ]),
  );
  return Object.fromEntries(routes);
}

export async function findFacts() {
  /** @type {typeof import("../../build/api/core.js")} */
  const { checkHatTable, hatTable, scoreHatPlan, searchMonster, solveHatGame, solveMonster } = await started("api");
  const figures = { ...(await started("hats")), ...(await started("solver")) };
  const [classic, dragon] = [figures.fight_view({}).rules, figures.solver_proof({}).rules];
  const [slain, immortal] = [solveMonster(classic.puzzle), solveMonster(dragon.puzzle)];
  if (slain.outcome !== "slain" || immortal.outcome !== "impossible" || immortal.proof.kind !== "remainder")
    throw new Error("The solver no longer agrees with the lesson's story.");

  const inTeams = (/** @type {number} */ team) => scoreHatPlan({ prisoners: 10, team }).guaranteed;
  const visits = (/** @type {number} */ maxDepth) => searchMonster(classic.puzzle, { maxDepth }).visited;
  const round = (/** @type {number} */ limit) => visits(limit) - visits(limit - 1);
  const passing = (/** @type {number} */ people) =>
    solveHatGame({ people, sees: "all", speak: "together", pass: true }).best;
  const three = hatTable({ prisoners: 3 });
  const signalled = (/** @type {number} */ signals) => three.map((row, place) => row.with(0, (signals >> place) & 1));
  const tables = Array.from({ length: 2 ** three.length }, (_, signals) => checkHatTable({ rows: signalled(signals) }));
  const foes = ladderFoes(figures);
  const numbers = {
    pairs: inTeams(2),
    threes: inTeams(3),
    fours: inTeams(4),
    saved: inTeams(10),
    rows: hatTable({ prisoners: 10 }).length,
    deals: scoreHatPlan({ prisoners: 10 }).lines,
    tables: tables.length,
    working: tables.filter(({ valid }) => valid).length,
    first: visits(1) - 1,
    second: round(2) - visits(1),
    sixth: round(6) - round(5),
    swings: slain.swings,
    ways: Number(slain.ways),
    deepening: visits(slain.swings),
    beforeLast: visits(slain.swings - 1),
    fullRound: round(slain.swings - 1),
    // These are for attributes, so they are text, which no language groups.
    thirdRound: `${visits(3) - 1}`,
    winningStep: `${visits(slain.swings) - 1}`,
    solution: searchMonster(classic.puzzle).moves?.join() ?? "",
    breadth: searchMonster(classic.puzzle, { method: "breadth" }).visited,
    pars: foes.map(({ answer }) => answer.par ?? "–").join(", "),
    passing: passing(3),
    dragon: dragon.text,
    modulus: immortal.proof.modulus,
  };
  /** @type {(text?: string) => Settled} */
  const settled = (text) => {
    const { rules } = figures.fight_view({ rules: text });
    return { rules, solved: figures.solver_solve({ rules: text, monster: rules.puzzle.start }).run(Infinity) };
  };
  /** @type {Solutions} */
  const solutions = { ...settled(), line: figures.line_view({ slips: [] }) };
  const rungs = foes.map(({ rules }) => settled(rules));
  return { numbers, solutions, cards: allCards(figures), rungs };
}
