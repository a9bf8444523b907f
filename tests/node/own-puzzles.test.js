// The proof and the ledger of an author's puzzle.

import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../../benches/puzzles.js";
import { checkVerdict, init, parseMonster, playMonster, solveMonster } from "../../lib/index.js";
import { marksOf } from "../../www/monster/proof-picture/marks.js";
import { figure } from "../support/figures.js";

await init();
const random = seeded(33);
const below = (count) => Math.floor(random() * count);
const pick = (choices) => choices[below(choices.length)];

function randomRules() {
  const moves = Array.from({ length: 1 + below(3) }, () => `${1 + below(4)}${pick("HT")}:${below(5)}H${below(4)}T`);
  const variation = pick([
    "",
    "",
    "dies=on-last-cut",
    "overcut",
    "limit=30",
    `goal=${below(20)}H1T`,
    "goal=one-kind",
    "goal=no H",
  ]);
  return [`${1 + below(9)}H${below(9)}T`, ...moves, variation].join("; ");
}

/** Whether a count is on the bank that the picture keeps the monster to, and whether it is among the wins. */
function placeOf({ kind, modulus, start, wins }, count) {
  if (kind === "never-falls") return { isOnBank: count >= start, isWin: wins.some((win) => count <= win) };
  if (kind === "never-rises") return { isOnBank: count <= start, isWin: wins.some((win) => count >= win) };
  const remainder = ((count % BigInt(modulus)) + BigInt(modulus)) % BigInt(modulus);
  return { isOnBank: remainder === start, isWin: wins.includes(remainder) };
}

test("the proof's picture agrees with the checker, and with fights that are played", async () => {
  const met = { remainder: 0, "never-falls": 0, "never-rises": 0, none: 0, hops: 0 };
  for (let round = 0; round < 400; round++) {
    const rules = randomRules();
    const [puzzle, { solved }] = [parseMonster(rules), (await figure("monster-proof", { rules })).state.authors];
    const marks = marksOf(solved);
    met[marks?.kind ?? "none"]++;
    if (!marks) {
      assert.doesNotMatch(solveMonster(puzzle).proof?.kind ?? "", /remainder|never-falls/, rules);
      continue;
    }
    assert.ok(checkVerdict(puzzle, solved.verdict).valid, rules);
    const weigh = (monster) =>
      Object.entries(marks.weights).reduce((sum, [kind, weight]) => sum + BigInt(weight * (monster[kind] ?? 0)), 0n);
    assert.equal(weigh(puzzle.start), marks.sum, rules);
    const moves = [];
    for (let fight = playMonster(puzzle, moves); fight.playable.length > 0 && moves.length < 8; ) {
      moves.push(pick(fight.playable));
      fight = playMonster(puzzle, moves);
      const [before, after] = fight.monsters.slice(-2).map(weigh);
      assert.deepEqual(placeOf(marks, after), { isOnBank: true, isWin: false }, rules);
      if (marks.hops.length === 0) continue;
      assert.ok(
        marks.hops.some(({ change }) => change === after - before),
        rules,
      );
      met.hops++;
    }
  }
  assert.ok(
    Object.values(met).every((count) => count >= 5),
    JSON.stringify(met),
  );
});

test("the ledger's answer wins, for any puzzle without shares", async () => {
  let won = 0;
  for (let round = 0; round < 400; round++) {
    const rules = randomRules();
    const [ledger, verdict] = [await figure("monster-ledger", { rules }), solveMonster(parseMonster(rules))];
    ledger.send({ type: "show" });
    const { order, ledger: sums, solved } = ledger.state;
    won += verdict.outcome === "slain";
    if (verdict.outcome !== "slain") assert.equal(solved.verdict.outcome, verdict.outcome, rules);
    else assert.deepEqual([order, sums.swings], ["wins", verdict.swings], rules);
  }
  assert.ok(won > 20);
  await assert.rejects(async () => (await figure("monster-ledger", { rules: "8H; H/2:0" })).state, {
    code: "has-shares",
  });
});
