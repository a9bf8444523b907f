import assert from "node:assert/strict";
import { test } from "node:test";
import * as exported from "hats-and-hydras";
import { randomPuzzles } from "../../benches/puzzles.js";
import { GALLERY } from "../../www/monster/maker/gallery.js";
import { below, pick, random, rounds } from "./rounds.js";

const solver = { ...exported };
await solver.init();
const loop = {};
loop.start = loop;
const trap = new Proxy({}, { get: () => assert.fail("get"), ownKeys: () => assert.fail("keys") });
const revoked = Proxy.revocable([], {});
revoked.revoke();
const NUMBERS = [0, 1, 2, 3, 5, 9_999, 10_000, 1e12, 1e12 - 1];
const JUNK = [
  -1,
  -0,
  2.5,
  2 ** 32,
  2 ** 53 - 1,
  1e300,
  Number.NaN,
  3n,
  "",
  "2",
  "on-last-cut",
  "\ud800",
  null,
  undefined,
  true,
  [],
  [[]],
  {},
  Array(2 ** 31),
  new Uint8Array(2),
  new Map(),
  Symbol("x"),
  () => {},
  () => trap,
  loop,
  trap,
  revoked.proxy,
];
const KEYS = [
  "heads",
  "tails",
  "wings",
  "legs",
  "limit",
  "overcut",
  "colors",
  "grow",
  "until",
  "parts",
  "cutShare",
  "__proto__",
];

/** A copy with one thing changed, somewhere inside. */
function damaged(value) {
  if (typeof value !== "object" || value === null || JUNK.includes(value) || random() < 0.05)
    return pick(random() < 0.6 ? NUMBERS : JUNK);
  const copy = Array.isArray(value) ? [...value] : { ...value };
  const key = random() < 0.15 ? pick(KEYS) : pick(Object.keys(copy));
  return Object.defineProperty(copy, key, { value: damaged(copy[key]), enumerable: true });
}

const TOLD = [
  "1H; all H:2*H; 3H:0",
  "parts=red, blue; 4 red; 2 red:1 blue; goal=stuck",
  "1H; 1H1T:0; 1H:2H1T; goal=1T",
];
const puzzles = [...GALLERY.map(([, text]) => text), ...randomPuzzles(60, 1), ...TOLD]
  .flatMap((text) => [text, `${text}; overcut; goal=0; goal=1H`])
  .map(solver.parseMonster);
const verdicts = puzzles.map(solver.solveMonster);
const calls = {
  hatTable: () => [{ prisoners: 4, colors: 3 }],
  checkHatTable: () => [{ rows: solver.hatTable({ prisoners: 3 }), colors: 2 }],
  proveHatPlan: () => [{ prisoners: 8, colors: 2 }],
  summarizeHats: () => [{ prisoners: 4, summary: pick(["row", "counts", "longest-run", () => pick(JUNK)]) }],
  playHatLine: () => [
    { hats: [0, 1, 1], colors: 2, plan: pick(["none", "pairs", "derived", () => pick(JUNK)]), slips: [1] },
  ],
  scoreHatPlan: () => [{ prisoners: 4, plan: pick(["majority", () => pick(JUNK)]) }],
  deduceHats: () => [
    { people: 3, stock: [3, 2], sees: pick(["all", [[1], [2], []]]), turns: [[{ who: 0, knows: true, color: 1 }]] },
  ],
  solveHatGame: () => [
    { people: 2, stock: [2, 1], sees: pick(["all", [[1], []]]), speak: "together", right: 1, pass: true },
  ],
  playHatGame: (game = pick([{ people: 3 }, { people: 2, stock: [2, 1], sees: "all", right: 2 }])) => [
    game,
    solver.solveHatGame(game).plan,
    [0, 1, 0].slice(0, game.people),
  ],
  solveMonster: () => [pick(puzzles)],
  playMonster: () => [pick(puzzles), Array.from({ length: below(4) }, () => below(3))],
  formatMonster: () => [pick(puzzles)],
  parseMonster: () => ["1H; 1H:0"],
  searchMonster: () => [pick(puzzles), { method: pick(["breadth", "deepening"]), maxDepth: 4 }],
  checkVerdict: (index = below(puzzles.length)) => [puzzles[index], verdicts[index]],
};

test("any arguments give a result or an error with a code and a field", (context) => {
  const outcomes = new Set();
  for (const round of rounds(context, 4000)) {
    const name = pick(Object.keys(calls));
    const args = calls[name]();
    for (let times = 1 + below(3); times > 0; times--) {
      const index = below(args.length);
      if (name !== "searchMonster" || index === 0) args[index] = damaged(args[index]);
    }
    let result;
    try {
      result = solver[name](...args);
    } catch (error) {
      assert.ok(error.code && error.message.startsWith(error.field), `round ${round}, ${name}: ${error.stack}`);
    }
    if (result && name === "solveMonster")
      assert.ok(solver.checkVerdict(args[0], result).valid, solver.formatMonster(args[0]));
    outcomes.add(`${name} ${Boolean(result)}`);
  }
  assert.ok(outcomes.size >= 2 * Object.keys(calls).length - 1);
  assert.equal(solver.solveMonster(puzzles[0]).swings, 9);
});
