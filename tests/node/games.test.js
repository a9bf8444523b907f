// solveHatGame, playHatGame and raised hands, across the boundary.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deduceHats, init, playHatGame, solveHatGame } from "hats-and-hydras";

await init();
const AT_ONCE = { sees: "all", speak: "together" };
const RING = [
  [3, 1],
  [0, 2],
  [1, 3],
  [2, 0],
];

test("each kind of plan survives JSON, and is worth what is claimed when it is played", () => {
  const kinds = [
    { people: 4 },
    { people: 3, colors: 3, ...AT_ONCE },
    { people: 3, pass: true, ...AT_ONCE },
    { people: 3, pass: true },
    { people: 3, stock: [2, 1] },
    { people: 4, colors: 3, sees: RING, speak: "together" },
  ].map((game) => {
    const { deals, best, atMost, plan } = JSON.parse(JSON.stringify(solveHatGame(game)));
    const { people, colors = 2, stock = Array(colors).fill(people) } = game;
    const all = Array.from({ length: colors ** people }, (_, number) =>
      [...number.toString(colors).padStart(people, 0)].map(Number),
    );
    const dealt = all.filter((hats) =>
      stock.every((count, color) => hats.filter((hat) => hat === color).length <= count),
    );
    const marks = dealt.map((hats) =>
      playHatGame(game, plan, hats).said.map((word, who) => (word === null ? null : word === hats[who])),
    );
    const worth = game.pass
      ? marks.filter((one) => one.includes(true) && !one.includes(false)).length
      : Math.min(...marks.map((one) => one.filter(Boolean).length));
    assert.deepEqual([deals, best, atMost], [dealt.length, worth, worth]);
    return plan.rule.kind;
  });
  assert.deepEqual(kinds, ["add", "suppose", "hamming", "wait", "leftover", "table"]);
});

test("a hundred prisoners have too many deals to count, and are scored all the same", () => {
  const { deals, best, atMost, plan } = solveHatGame({ people: 100 });
  const hats = Array.from({ length: 100 }, (_, who) => Number(who % 7 < 3));
  assert.deepEqual(
    [deals, best, atMost, playHatGame({ people: 100 }, plan, hats).said.slice(1)],
    [null, 99, 99, hats.slice(1)],
  );
});

test("a bad game, plan or deal is refused, with its field named", () => {
  for (const [field, game] of [
    ["people", { people: 1001 }],
    ["people", { people: 21, pass: true }],
    ["colors", { people: 3, colors: 9 }],
    ["stock", { people: 3, colors: 2, stock: [3, 3] }],
    ["stock", { people: 3, stock: [1, 1] }],
    ["sees", { people: 2, sees: [[0], []] }],
    ["speak", { people: 2, speak: "loudly" }],
    ["right", { people: 2, right: 3 }],
    ["pass", { people: 2, pass: 1 }],
    ["peeple", { people: 2, peeple: 3 }],
  ])
    assert.throws(() => solveHatGame(game), { field });
  const { plan } = solveHatGame({ people: 3 });
  assert.throws(() => playHatGame({ people: 4 }, plan, [0, 0, 0, 0]), { field: "plan" });
  assert.throws(() => playHatGame({ people: 3 }, { ...plan, rule: { kind: "magic" } }, [0, 0, 0]), {
    field: "plan.rule.kind",
  });
  assert.throws(() => playHatGame({ people: 3, stock: [2, 2] }, plan, [0, 0, 0]), { field: "hats" });
});

test("when all three raise a hand for red and none then knows, all are red", () => {
  const everyone = (answer) => [0, 1, 2].map((who) => ({ who, ...answer }));
  const turns = [everyone({ hand: true, color: 0 }), everyone({ knows: false })];
  assert.deepEqual(deduceHats({ people: 3, stock: [3, 3], sees: "all", turns }), { deals: 1, hats: [[0], [0], [0]] });
  assert.throws(() => deduceHats({ people: 3, stock: [3, 3], turns: [{ who: 0, hand: true }] }), {
    field: "turns[0].color",
  });
});
