import assert from "node:assert/strict";
import { test } from "node:test";
import { deduceHats, init } from "hats-and-hydras";
import { figure } from "../support/figures.js";

await init();
const no = (who) => ({ who, knows: false });
const FIVE_HATS = { people: 3, stock: [3, 2] };
const EITHER = [0, 1];

test("five hats: the one in front, who sees nothing, is red", () => {
  assert.deepEqual(deduceHats({ ...FIVE_HATS, turns: [no(0), no(1)] }), { deals: 4, hats: [EITHER, EITHER, [0]] });
});

test("the wall: the first one's doubt tells the second", () => {
  const turns = [no(0), { who: 1, knows: true, color: 1 }];
  const deduced = deduceHats({ people: 4, stock: [2, 2], sees: [[1, 2], [2], [], []], turns });
  assert.deepEqual(deduced, { deals: 2, hats: [EITHER, [1], [0], EITHER] });
});

test("muddy children: three of five know in the third round", () => {
  const round = (knowing) => [0, 1, 2, 3, 4].map((who) => ({ who, knows: who < knowing }));
  const deduced = deduceHats({ people: 5, stock: [5, 4], sees: "all", turns: [round(0), round(0), round(3)] });
  assert.deepEqual(deduced, { deals: 1, hats: [[0], [0], [0], [1], [1]] });
});

test("a story that cannot happen has no deals", () => {
  assert.deepEqual(deduceHats({ ...FIVE_HATS, turns: [no(0), no(1), no(2)] }), { deals: 0, hats: [[], [], []] });
});

test("a bad riddle names its field", () => {
  for (const [change, field, code] of [
    [{ people: 17 }, "people", "out-of-range"],
    [{ stock: Array(9).fill(1) }, "stock", "wrong-length"],
    [{ people: 16, stock: [16, 16, 1] }, "stock", "too-many-deals"],
    [{ turns: Array(201).fill(no(0)) }, "turns", "wrong-length"],
    [{ sees: "behind" }, "sees", "not-one-of"],
    [{ sees: [[1], []] }, "sees", "wrong-length"],
    [{ sees: [[0], [], []] }, "sees", "own-hat"],
    [{ turns: [[no(3)]] }, "turns[0][0].who", "out-of-range"],
    [{ turns: [{ who: 0 }] }, "turns[0].knows", "wrong-type"],
    [{ turns: [{ ...no(0), color: 0 }] }, "turns[0].color", "named-unknown"],
    [{ turns: [{ who: 0, knows: true, color: 2 }] }, "turns[0].color", "out-of-range"],
    [{ prisoners: 3 }, "prisoners", "unknown-field"],
  ]) {
    assert.throws(() => deduceHats({ ...FIVE_HATS, ...change }), { field, code });
  }
});

test("the figure reads a riddle as people type it", async () => {
  const storyOf = async (given) => (await figure("hat-riddle", given)).state.story;
  const clean = await storyOf({ stock: "2,2", sees: "1,2;2;-;-", hats: "RBRB", turns: "0:no,1:B+2" });
  assert.deepEqual(
    await storyOf({ stock: "2 2", sees: " 1 2 ; 2; ;", hats: "r, b, r, b", turns: "0: No; 1:b + 2" }),
    clean,
  );
  for (const [given, field, code] of [
    [{ hats: "BBB" }, "hats", "not-in-stock"],
    [{ hats: "RXB" }, "hats", "letters"],
    [{ people: "4", hats: "RRB" }, "hats", "hat-count"],
    [{ hats: "RBB", turns: "0:no" }, "turns", "no-deal"],
    [{ stock: "1,1" }, "stock", "no-deal"],
    [{ turns: "first" }, "turns", "turn"],
    [{ sees: "behind" }, "sees", "sight"],
  ]) {
    await assert.rejects(storyOf(given), { field, code });
  }
});

test("a riddle that nobody could solve ends with “I can’t know”, and a lucky guess ends nothing", async () => {
  const riddle = await figure("hat-riddle", { you: "0", turns: "1" });
  riddle.send({ type: "answer" }, { type: "answer", color: 0 });
  assert.deepEqual([riddle.goals, riddle.state.verdict.objection.hats], [[], [1, 0, 0]]);
  riddle.send({ type: "answer" });
  assert.deepEqual(riddle.goals, ["solved"]);
});

test("the maker refuses a change past the limits, and keeps its story", async () => {
  const maker = await figure("hat-riddle", { mode: "make", people: "16", stock: "16,16", turns: "0:no" });
  const before = maker.send();
  assert.deepEqual(maker.send({ type: "stock", color: 2, count: 1 }), before);
  assert.equal(maker.state.refusal.code, "too-many-deals");
  assert.equal(maker.send({ type: "people", people: 3 }).turns, "0:no");
  assert.equal(maker.state.refusal, undefined);
});
