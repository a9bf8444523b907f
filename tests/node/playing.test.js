// What a front end needs of the public functions: plans that play, searches that can be shown, and types that check.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, parseMonster, playMonster, searchMonster, solveMonster } from "../../lib/index.js";
import * as search from "../../www/monster/search/model.js";
import { rust } from "../support/rust.js";

await init();
const classic = parseMonster("3H3T; 1H:1H; 2H:0; 1T:2T; 2T:1H");

test("a verdict's plan plays as it is, up to 10,000 swings", () => {
  const { monsters, outcome, playable, invincible } = playMonster(classic, solveMonster(classic).plan);
  assert.deepEqual([monsters.length, outcome, playable, invincible], [10, "slain", [], false]);
  const long = parseMonster("10001H; 1H:0");
  assert.deepEqual(playMonster(long, [{ moves: [0], times: 9999 }, 0]).monsters.at(-1), { heads: 1 });
  for (const times of [10_001, 2 ** 53 - 1])
    assert.throws(() => playMonster(long, [{ moves: [0], times }]), { code: "too-many-swings", field: "moves" });
  assert.throws(() => playMonster(classic, [2, { moves: [1], times: 2 }]), {
    code: "illegal-swing",
    field: "moves[1]",
  });
});

test("a fight says which swings can be made, and when none can change anything", () => {
  const next = (moves) => [playMonster(classic, moves).playable, playMonster(classic, moves).invincible];
  assert.deepEqual(next([1]), [[0, 2, 3], false]);
  assert.deepEqual(next([1, 3, 1, 2, 3]), [[0], true]);
});

for (const method of ["deepening", "breadth"])
  test(`${method} gives the fight that it found, and the steps that the figure shows`, () => {
    const { moves, visits, visited } = searchMonster(classic, { method, trace: true });
    assert.deepEqual([moves.length, playMonster(classic, moves).outcome], [9, "slain"]);
    assert.equal(visits.filter(({ action }) => action !== "repeat").length, visited);
    const state = search.read({ method }, rust);
    const named = ({ heads = 0, tails = 0 }) => `${heads}H${tails}T`;
    for (const [step, visit] of visits.entries())
      assert.deepEqual({ ...visit, monster: named(visit.monster) }, search.visit(state, step));
    const { visits: none, moves: unfound } = searchMonster(classic, { method, maxDepth: 3 });
    assert.deepEqual([none, unfound], [undefined, null]);
    const large = parseMonster("400H400T; 2H:0; 1T:2T; 2T:1H");
    assert.equal(
      searchMonster(large, { method, trace: true, maxDepth: method === "breadth" ? 99 : 9 }).visits.length,
      10_000,
    );
  });

test("the declarations have no type that the functions do not lead to", () => {
  const text = readFileSync(new URL("../../lib/index.d.ts", import.meta.url), "utf8").replace(/\/\*\*.*?\*\//gs, "");
  const declared = new Map(
    text
      .split(/^export /m)
      .slice(1)
      .map((one) => [one.match(/^\w+ (\w+)/)[1], one]),
  );
  const reached = new Set([...declared.keys()].filter((name) => /^([a-z]|InputError)/.test(name)));
  for (const name of reached)
    for (const word of declared.get(name).match(/\w+/g)) if (declared.has(word)) reached.add(word);
  assert.deepEqual(
    [...declared.keys()].filter((name) => !reached.has(name)),
    [],
  );
});
