// Hat games, in wasm: well-known ones, random ones, and the largest that are allowed.

import fc from "fast-check";
import { freshSolver } from "./solver.js";
import { rounded, row, time, timed } from "./table.js";

/** @typedef {import("../build/api/core.js").HatGame} HatGame */

const AT_ONCE = /** @type {const} */ ({ sees: "all", speak: "together" });
const ring = (/** @type {number} */ people) =>
  Array.from({ length: people }, (_, who) => [(who + people - 1) % people, (who + 1) % people]);

/** @type {Record<string, HatGame[]>} */
const KNOWN = {
  "Hat games that a rule settles": [
    { people: 100 },
    { people: 100, ...AT_ONCE },
    { people: 7, pass: true, ...AT_ONCE },
    { people: 4, right: 4, ...AT_ONCE },
  ],
  "Seven at once in seven colours, played on 823,543 deals": [{ people: 7, colors: 7, ...AT_ONCE }],
  "Five who may pass": [{ people: 5, pass: true, ...AT_ONCE }],
  "Six who may pass": [{ people: 6, pass: true, ...AT_ONCE }],
  "A ring of four in three colours": [{ people: 4, colors: 3, sees: ring(4), speak: "together" }],
};

/** @type {HatGame[]} */
const LARGEST = [
  { people: 20, right: 11, sees: "all" },
  { people: 20, right: 3, pass: true, sees: "all" },
  { people: 20, right: 9, ...AT_ONCE },
  { people: 1000, stock: [1000, 1, 1], right: 1000 },
  { people: 1000, stock: Array(8).fill(200), sees: "all" },
  { people: 6, colors: 3, sees: ring(6), speak: "together" },
  { people: 10, right: 6, sees: ring(10), speak: "together" },
  { people: 8, right: 7, sees: ring(8) },
  { people: 32, stock: [32, 2], right: 31, ...AT_ONCE },
];

/**
 * Every field is drawn evenly, and a half of the games have a random graph for sight.
 * @param {number} mostPeople
 */
const anyGame = (mostPeople) =>
  fc.integer({ min: 2, max: mostPeople }).chain((people) => {
    const seen = (/** @type {number} */ who) =>
      fc
        .array(fc.boolean(), { minLength: people, maxLength: people })
        .map((sees) => sees.flatMap((does, other) => (does && other !== who ? [other] : [])));
    const graph = fc.tuple(...Array.from({ length: people }, (_, who) => seen(who)));
    const stock = fc.array(fc.integer({ min: 1, max: people }), { minLength: 2, maxLength: 4 });
    const hats = fc.oneof(fc.record({ colors: fc.integer({ min: 2, max: 4 }) }), fc.record({ stock }));
    const right = fc.integer({ min: 1, max: people });
    const aim = fc.oneof(
      fc.constant({}),
      fc.record({ right }),
      fc.constant({ pass: true }),
      fc.record({ right, pass: fc.constant(true) }),
    );
    const manner = fc.record({
      sees: fc.oneof(fc.constantFrom("ahead", "all"), graph),
      speak: fc.constantFrom("in-turn", "together"),
    });
    return fc.tuple(hats, aim, manner).map((parts) => /** @type {HatGame} */ (Object.assign({ people }, ...parts)));
  });

/** @type {(people: number, stock: number[]) => number} */
const countDeals = (people, stock) =>
  people === 0
    ? 1
    : stock.reduce((sum, hats, color) => sum + (hats && countDeals(people - 1, stock.with(color, hats - 1))), 0);

/** @type {(count: number, mostPeople: number, mostDeals: number) => HatGame[]} */
export function randomGames(count, mostPeople, mostDeals) {
  const dealsOf = (/** @type {HatGame} */ { people, colors = 2, stock }) =>
    stock ? countDeals(people, stock) : colors ** people;
  const fitting = anyGame(mostPeople).filter((game) => dealsOf(game) > 0 && dealsOf(game) <= mostDeals);
  return fc.sample(fitting, { seed: 1, numRuns: count, unbiased: true });
}

export async function games() {
  const solver = await freshSolver("games");
  /** @param {HatGame[]} all */
  function solveAll(all) {
    let settled = 0;
    const solve = (/** @type {HatGame} */ game) => {
      const { best, atMost } = solver.solveHatGame(game);
      settled += Number(best === atMost);
    };
    const slowest = Math.max(...all.map((game) => timed(() => solve(game))));
    return {
      slowest,
      share: settled / all.length,
      told: `${settled} of ${all.length} settled, slowest ${time(slowest)}`,
    };
  }
  for (const [index, [name, all]] of Object.entries(KNOWN).entries()) {
    const [{ slowest, told }, limit] = [solveAll(all), index === 0 ? 50 : 3000];
    row(name, told, "", time(limit), slowest < limit);
  }
  const [small, larger, largest] = [
    solveAll(randomGames(1000, 5, 36)),
    solveAll(randomGames(200, 8, 256)),
    solveAll(LARGEST),
  ];
  row(
    "Random hat games, up to 5 people and 36 deals",
    small.told,
    "",
    "99%, 10 s",
    small.share >= 0.99 && small.slowest < 1e4,
  );
  row("Random hat games, up to 8 people and 256 deals", larger.told, "", "10 s", larger.slowest < 1e4);
  const megabytes = solver.megabytes();
  row(
    "Hat games at the limits",
    `${largest.told}, ${rounded(megabytes)} MB`,
    "",
    "10 s, 256 MB",
    largest.slowest < 1e4 && megabytes < 256,
  );
}
