import assert from "node:assert/strict";
import { test } from "node:test";
import {
  checkVerdict,
  formatMonster,
  init,
  parseMonster,
  playMonster,
  searchMonster,
  solveMonster,
} from "hats-and-hydras";
import { randomPuzzles } from "../../benches/puzzles.js";
import { GALLERY } from "../../www/monster/maker/gallery.js";

await init();
const TEXT = "3H3T; 1H:1H; 2H:0; 1T:2T; 2T:1H";
const classic = {
  start: { heads: 3, tails: 3 },
  moves: [
    { cut: { heads: 1 }, grow: { heads: 1 } },
    { cut: { heads: 2 } },
    { cut: { tails: 1 }, grow: { tails: 2 } },
    { cut: { tails: 2 }, grow: { heads: 1 } },
  ],
};

test("the classic takes 9 swings, in 166 ways", () => {
  const { plan, ...verdict } = solveMonster(classic);
  assert.deepEqual(verdict, { outcome: "slain", swings: 9, atLeast: 9, ways: "166", end: {} });
  assert.deepEqual(checkVerdict(classic, { ...verdict, plan }), { valid: true });
  assert.deepEqual(checkVerdict(classic, { ...verdict, plan: plan.toReversed() }), { valid: false });
});

test("the greedy fight ends at a monster that cannot be slain", () => {
  const greedy = { outcome: "slain", swings: 5, plan: [{ moves: [1, 3, 1, 2, 3], times: 1 }] };
  assert.equal(checkVerdict({ ...classic, goals: [{ heads: 1 }] }, greedy).valid, true);
  assert.equal(checkVerdict(classic, greedy).valid, false);
  assert.deepEqual(solveMonster({ ...classic, start: { heads: 1 } }), {
    outcome: "impossible",
    proof: { kind: "forward", monsters: [{ heads: 1 }] },
  });
});

test("a verdict's optional fields are read", () => {
  const { outcome, swings, plan } = solveMonster(classic);
  const isValid = (verdict) => checkVerdict(classic, verdict).valid;
  const slain = (fields) => ({ outcome, swings, plan, ...fields });
  const undecided = (fields) => ({ outcome: "undecided", ...fields });
  for (const fields of [{}, { atLeast: 0, ways: null }, { atLeast: 9, ways: "166" }]) assert.ok(isValid(slain(fields)));
  for (const fields of [{ atLeast: 10 }, { ways: "0" }]) assert.equal(isValid(slain(fields)), false);
  for (const fields of [{}, { atLeast: 3, reason: "too-long" }]) assert.ok(isValid(undecided(fields)));
  for (const [verdict, field, values] of [
    [slain, "ways", ["banana", "", "-1", "1.5", " 1", 166]],
    [slain, "atLeast", ["9", -1, 1.5]],
    [undecided, "atLeast", ["9", -1, 1.5]],
    [undecided, "reason", ["banana", 0]],
  ]) {
    for (const value of values) assert.throws(() => isValid(verdict({ [field]: value })), { field });
  }
});

test("a fight gives each monster, each cut and how it stands", () => {
  const heads = (counts) => counts.map((heads) => (heads ? { heads } : {}));
  for (const [rules, moves, monsters, afterCuts, outcome] of [
    ["3H; 1H:1H", [], [3], [], "unfinished"],
    ["0; 1H:1H", [], [0], [], "slain"],
    ["3H; 1H:1H; 2H:0", [0, 1], [3, 3, 1], [2, 1], "unfinished"],
    ["3H; 2H:1H", [0, 0], [3, 2, 1], [1, 0], "unfinished"],
    ["3H; 2H:1H; dies=on-last-cut", [0, 0], [3, 2, 0], [1, 0], "slain"],
    ["3H; 2H:0; overcut", [0, 0], [3, 1, 0], [1, 0], "slain"],
    ["3H; 1H:3H; limit=6", [0, 0], [3, 5, 7], [2, 4], "lost"],
    ["3H; 1H:3H; limit=4; goal=5H", [0], [3, 5], [2], "lost"],
  ]) {
    const expected = { monsters: heads(monsters), afterCuts: heads(afterCuts), outcome };
    const { playable: _, invincible: __, ...fought } = playMonster(parseMonster(rules), moves);
    assert.deepEqual(fought, expected, rules);
  }
});

test("an illegal swing is named, and too long a list is refused unread", () => {
  for (const [rules, moves, code, field] of [
    [TEXT, [0, 1, 0, 1], "illegal-swing", "moves[3]"],
    ["2H; 1H:0; goal=1H", [0, 0], "illegal-swing", "moves[1]"],
    ["3H; 1H:3H; 1H:0; limit=4", [0, 1], "illegal-swing", "moves[1]"],
    [TEXT, [0, 4], "out-of-range", "moves[1]"],
    [TEXT, undefined, "wrong-type", "moves"],
    [TEXT, Array(10_001), "wrong-length", "moves"],
  ]) {
    assert.throws(() => playMonster(parseMonster(rules), moves), { code, field });
  }
  assert.equal(playMonster(classic, Array(10_000).fill(0)).monsters.length, 10_001);
});

test("the textbook searches", () => {
  const counts = ({ found, swings, visited }) => [found, swings, visited];
  assert.deepEqual(searchMonster(classic, { method: "deepening", maxDepth: 8 }), {
    found: false,
    swings: null,
    visited: 3007,
    moves: null,
  });
  assert.deepEqual(counts(searchMonster(classic)), [true, 9, 3080]);
  assert.deepEqual(counts(searchMonster(classic, { method: "breadth" })), [true, 9, 59]);
  const endless = parseMonster("50H50T50W; 1H:2H; 1T:2T; 1W:2W");
  assert.deepEqual(searchMonster(endless, { method: "breadth", maxDepth: 1000 }), {
    found: false,
    swings: null,
    visited: 500_000,
    stopped: true,
    moves: null,
  });
});

test("the notation converts both ways", () => {
  assert.deepEqual(parseMonster(TEXT), classic);
  assert.equal(formatMonster(classic), TEXT);
  const named = {
    start: { legs: 2 },
    moves: [{ cut: { legs: 1 }, name: '<b> & "c"; d' }],
    dies: "on-last-cut",
    overcut: true,
    limit: 9,
    goals: [{}, { legs: 1 }],
    title: " it's 100% ",
  };
  assert.deepEqual(parseMonster(formatMonster(named)), named);
  assert.throws(() => parseMonster("3H\n2X:0"), { code: "unknown-part", field: "text", place: { line: 2, column: 2 } });
});

test("every kind of verdict survives JSON and passes the checker", () => {
  const kinds = new Set();
  for (const text of [
    ...GALLERY.map(([, text]) => text),
    ...randomPuzzles(300, 1),
    ...randomPuzzles(100, 1e7),
    "1000000000000H; 1H:10000T; 1T:10000W; 1W:0",
  ]) {
    const verdict = solveMonster(parseMonster(text));
    assert.deepEqual(JSON.parse(JSON.stringify(verdict)), verdict);
    assert.deepEqual(checkVerdict(parseMonster(text), verdict), { valid: true }, text);
    kinds.add(verdict.proof?.kind ?? verdict.outcome);
  }
  assert.deepEqual([...kinds].sort(), [
    "backward",
    "classes",
    "forward",
    "never-falls",
    "remainder",
    "slain",
    "undecided",
  ]);
});

test("bad input names the field and what is allowed", () => {
  for (const [change, field, message] of [
    [{ start: { heads: -1 } }, "start.heads", /from 0 to 1000000000000/],
    [{ start: { horns: 1 } }, "start.horns", /heads, tails, wings, legs/],
    [{ start: new Map([["heads", 1]]) }, "start", /an object/],
    [{ moves: [] }, "moves", /from 1 to 16/],
    [{ moves: [{ cut: {} }] }, "moves[0].cut", /at least one part/],
    [{ moves: [{ cut: { heads: 1 }, grow: { tails: 10_001 } }] }, "moves[0].grow.tails", /to 10000/],
    [{ dies: "never" }, "dies", /after-regrowth, on-last-cut/],
    [{ overcut: 1 }, "overcut", /true or false/],
    [{ goals: [] }, "goals", /from 1 to 8/],
    [{ title: "x".repeat(201) }, "title", /200 characters/],
    [{ goal: {} }, "goal", /not a known field/],
  ]) {
    assert.throws(() => solveMonster({ ...classic, ...change }), { field, message });
  }
  assert.throws(() => searchMonster(classic, { method: "astar" }), { field: "method" });
  assert.throws(() => checkVerdict(classic, { outcome: "impossible", proof: { kind: "trust-me" } }), {
    field: "proof.kind",
  });
  assert.throws(() => parseMonster("1".repeat(10_001)), { code: "too-long" });
  assert.equal(solveMonster(classic).swings, 9);
});

test("shares, own names and conditions are fields of a puzzle", () => {
  const text = "parts=coin/coins, gem; 6 coins; coins/2 + 1 coin: 3*gem + 2 gem; goal=stuck";
  const puzzle = {
    start: { heads: 6 },
    moves: [{ cut: { heads: 1 }, cutShare: { heads: [1, 2] }, grow: { tails: 2 }, growShare: { tails: [3, 1] } }],
    until: ["stuck"],
    parts: ["coin/coins", "gem"],
  };
  assert.deepEqual([parseMonster(text), formatMonster(puzzle)], [puzzle, text]);
  const verdict = solveMonster(puzzle);
  assert.deepEqual([verdict.swings, verdict.end], [2, { tails: 10 }]);
  assert.deepEqual(playMonster(puzzle, [0]).afterCuts, [{ heads: 2 }]);
  const isValid = (end) => checkVerdict(puzzle, { ...verdict, end }).valid;
  assert.deepEqual([{ tails: 10 }, undefined, { tails: 9 }].map(isValid), [true, true, false]);
  for (const [changes, field] of [
    [{ moves: [{ cut: {}, cutShare: { heads: [1, 0] } }] }, "moves[0].cutShare.heads[1]"],
    [{ until: ["tired"] }, "until[0]"],
    [{ until: [], goals: [] }, "goals"],
    [{ parts: ["a;b"] }, "parts"],
  ])
    assert.throws(() => solveMonster({ ...puzzle, ...changes }), { field });
});

test("to have none of one kind is a condition, by the kind's usual key", () => {
  const text = "parts=seed/seeds, tree/trees; 3 seeds; 1 seed: 1 tree; goal=no seeds";
  const puzzle = parseMonster(text);
  assert.deepEqual([puzzle.until, puzzle.goals, formatMonster(puzzle)], [["no-heads"], undefined, text]);
  const verdict = solveMonster(puzzle);
  assert.deepEqual([verdict.swings, verdict.end, checkVerdict(puzzle, verdict).valid], [3, { tails: 3 }, true]);
});

test("the wasm reads Unicode's forms as the crate does", () => {
  assert.equal(formatMonster(parseMonster("parts=né; 8 ne\u0301; ¾ NÉ: 0")), "parts=né; 8 né; 3*né/4: 0");
  assert.throws(() => parseMonster("2 Äpfel; 1 Apfel: 0"), { code: "unknown-part", parts: "Apfel/Äpfel" });
});

test("a proof by inequalities survives JSON, and not tampering", () => {
  const puzzle = parseMonster("1H; 1H1T:0; 1H:2H1T; overcut; goal=1T");
  const { proof } = JSON.parse(JSON.stringify(solveMonster(puzzle)));
  assert.deepEqual([proof.kind, proof.weights], ["inequalities", [{ heads: 1, tails: -1 }]]);
  const isValid = (least) => checkVerdict(puzzle, { outcome: "impossible", proof: { ...proof, least } }).valid;
  assert.deepEqual([proof.least, [[1]], [[null]], [[]], []].map(isValid), [true, false, false, false, false]);
});
