// The solvers, in wasm and natively.

import assert from "node:assert/strict";
import { ask } from "../scripts/setup/shell.js";
import { extremePuzzles, overcutPuzzles, randomPuzzles, sharePuzzles } from "./puzzles.js";
import { freshSolver } from "./solver.js";
import { median, rounded, row, time, timed } from "./table.js";

/**
 * The textbook way: a list of rows, and a set for each hidden column.
 * @param {number} prisoners
 */
function plainTable(prisoners) {
  let rows = [[0]];
  for (let count = 1; count < prisoners; count++) {
    rows = rows.flatMap(([signal = 0, ...hats]) => [0, 1].map((hat) => [signal ^ hat, ...hats, hat]));
  }
  for (let column = 0; column < prisoners; column++) {
    assert.equal(new Set(rows.map((row) => row.toSpliced(column, 1).join(""))).size, rows.length);
  }
}

export async function hats() {
  const solver = await freshSolver("hats");
  const prove = (/** @type {number} */ prisoners, /** @type {number} */ times) =>
    median(Array.from({ length: times }, () => timed(() => assert.ok(solver.proveHatPlan({ prisoners }).valid))));
  const [plain, twenty, largest, middle] = [timed(() => plainTable(20)), prove(20, 201), prove(27, 9), prove(24, 21)];
  row(
    "Hat table, 20 prisoners, wasm",
    `${time(twenty)}, ${rounded(plain / twenty)}×`,
    `plain JavaScript ${time(plain)}`,
    "5,000×",
    plain / twenty >= 5000,
  );
  const perCell = (/** @type {number} */ ms, /** @type {number} */ prisoners) =>
    rounded((ms * 1e9) / (prisoners * 2 ** (prisoners - 1)));
  const scaling = `ps per row × prisoner at 20, 24, 27: ${perCell(twenty, 20)}, ${perCell(middle, 24)}, ${perCell(largest, 27)}`;
  row(
    "Hat table, 27 prisoners, wasm",
    `${time(largest)}, ${rounded(solver.megabytes())} MB`,
    scaling,
    "1 s, 32 MB",
    largest < 1000 && solver.megabytes() < 32,
  );
  const fresh = await freshSolver("summaries");
  const summary = (/** @type {number[]} */ hats) => Array.from({ length: 255 }, (_, index) => hats[index % 16] ?? 0);
  const summarized = timed(() => assert.ok(fresh.summarizeHats({ prisoners: 17, summary }).separates));
  const alone = timed(() => fresh.hatTable({ prisoners: 17 }).map((row) => summary(row.slice(1))));
  row(
    "65,536 different summaries of 255 entries, wasm",
    `${time(summarized)}, ${rounded(fresh.megabytes())} MB`,
    `making them alone ${time(alone)}`,
    "5 s, 64 MB",
    summarized < 5000 && fresh.megabytes() < 64,
  );
}

export async function riddles() {
  const solver = await freshSolver("riddles");
  const children = { people: 16, stock: [16, 15], sees: /** @type {const} */ ("all") };
  const round = (/** @type {boolean} */ knows) => Array.from({ length: 16 }, (_, who) => ({ who, knows }));
  const turns = Array.from({ length: 16 }, (_, index) => round(index === 15));
  const deduce = () => assert.equal(solver.deduceHats({ ...children, turns }).deals, 1);
  const muddy = median(Array.from({ length: 5 }, () => timed(deduce)));
  const silence = { ...children, stock: [16, 16], turns: Array.from({ length: 200 }, () => round(false)) };
  const longest = timed(() => assert.equal(solver.deduceHats(silence).deals, 2 ** 16));
  const measured = `${time(muddy)}, ${rounded(solver.megabytes())} MB`;
  row(
    "16 muddy children, 16 rounds, wasm",
    measured,
    `200 rounds that rule out nothing ${time(longest)}`,
    "0.5 s",
    muddy < 500,
  );
}

export async function monsters() {
  const solver = await freshSolver("monsters");
  const solveAll = (/** @type {string[]} */ texts) => {
    let [settled, undecided] = [0, 0];
    const times = texts.map(solver.parseMonster).map((puzzle) => {
      const start = performance.now();
      const verdict = solver.solveMonster(puzzle);
      const elapsed = performance.now() - start;
      assert.ok(solver.checkVerdict(puzzle, verdict).valid, solver.formatMonster(puzzle));
      settled += Number(
        verdict.outcome === "impossible" || (verdict.outcome === "slain" && verdict.swings === verdict.atLeast),
      );
      undecided += Number(verdict.outcome === "undecided");
      return elapsed;
    });
    return { settled, undecided, times };
  };
  const slowest = [];
  for (const [name, scale, least] of /** @type {const} */ ([
    ["2,000 random puzzles", 1, 1990],
    ["The same, starts up to 10⁷× larger", 1e7, 1900],
  ])) {
    const texts = randomPuzzles(2000, scale);
    const { settled, times } = solveAll(texts);
    const byBreadth = texts.filter(
      (text) => solver.searchMonster(solver.parseMonster(text), { method: "breadth", maxDepth: 60 }).found,
    ).length;
    const measured = `${settled / 20}% settled, median ${time(median(times))}`;
    row(
      `${name}, wasm`,
      measured,
      `breadth-first to depth 60 slays ${byBreadth / 20}%`,
      `${least / 20}%, 2 ms`,
      settled >= least && median(times) < 2,
    );
    slowest.push(Math.max(...times));
  }
  const [shares, overcut] = [solveAll(sharePuzzles(2000)), solveAll(overcutPuzzles(2000))];
  const summary = (/** @type {typeof shares} */ { settled, undecided, times }) =>
    `${settled / 20}% settled, ${undecided / 20}% undecided, median ${time(median(times))}, slowest ${time(Math.max(...times))}`;
  const isQuick = (/** @type {typeof shares} */ { times }) => Math.max(...times) < 2000 && solver.megabytes() < 128;
  const withShares = shares.settled >= 1940 && isQuick(shares);
  row("2,000 random puzzles with shares, wasm", summary(shares), "", "97% settled, 2 s", withShares);
  row(
    "2,000 random puzzles with `overcut`, wasm",
    `${summary(overcut)}, ${rounded(solver.megabytes())} MB`,
    "",
    "under 0.5% undecided, 2 s, 128 MB",
    overcut.undecided < 10 && isQuick(overcut),
  );
  const fresh = await freshSolver("memory");
  const extreme = extremePuzzles(300).map(fresh.parseMonster);
  const worst = Math.max(...slowest, ...extreme.map((puzzle) => timed(() => fresh.solveMonster(puzzle))));
  row(
    "Slowest of the first 4,000 and of 300 puzzles at the limits, wasm",
    `${time(worst)}, ${rounded(fresh.megabytes())} MB`,
    "",
    "2 s, 128 MB",
    worst < 2000 && fresh.megabytes() < 128,
  );
}

export function native() {
  const printed = ask("cargo", ["bench", "--quiet", "--bench", "native"]) ?? assert.fail("cargo bench failed");
  /** @type {Map<string, number>} */
  const seconds = new Map(printed.split("\n").map((line) => JSON.parse(line)));
  const ms = (/** @type {string} */ name) => (seconds.get(name) ?? Number.NaN) * 1000;
  for (const [measure, ours, label, theirs, target] of /** @type {const} */ ([
    ["1001H1001T", "solve 1001", "`pathfinding` `bfs`", "bfs", 100],
    ["1001H1001T", "solve 1001", "`pathfinding` `astar`", "astar", 20],
    ["3H3T", "solve 3", "iterative deepening", "deepening", 20],
  ])) {
    const gain = ms(theirs) / ms(ours);
    row(
      `${measure}, native`,
      `${time(ms(ours))}, ${rounded(gain)}×`,
      `${label} ${time(ms(theirs))}`,
      `${target}×`,
      gain >= target,
    );
  }
  const [large, huge] = [ms("solve 1000000"), ms("solve 1000000000000")];
  row(
    "10¹² heads and tails, native",
    `${time(huge)}, ${rounded(huge / large)}× as long`,
    `10⁶: ${time(large)}`,
    "at most 2×",
    huge <= 2 * large,
  );
}
