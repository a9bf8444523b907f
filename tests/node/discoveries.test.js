// The updates of the figures that the lesson's discoveries are made in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { figure } from "../support/figures.js";

const seek = (step) => ({ type: "seek", step });
const answer = (color) => ({ type: "answer", color });
const row = (row) => ({ type: "row", row });
/** Every way of making the card that the lesson accepts. */
const CARDS = ["0110", "1001"].flatMap((table) => ["reds", "blues"].map((count) => ({ table, count })));

test("the planner: only a plan that has saved half in its worst line reaches the goal", async () => {
  const certain = async (team, tells, others) => {
    const planner = await figure("hat-planner", { team, tells, others });
    planner.send({ type: "try" });
    assert.deepEqual(planner.goals, []);
    planner.send(seek(10));
    return [planner.state.score.guaranteed, ...planner.goals];
  };
  assert.deepEqual(await certain("2", "next", "repeat"), [5, "half"]);
  assert.deepEqual(await certain("10", "commonest", "repeat"), [5, "half"]);
  assert.deepEqual(await certain("2", "not-next", "oppose"), [5, "half"]);
  assert.deepEqual(await certain("5", "next", "repeat"), [2]);
  assert.deepEqual(await certain("2", "next", "oppose"), [0]);
});

test("the team: a clash shows once the table is full, and the red copies cannot be changed", async () => {
  const three = await figure("hat-team", { prisoners: "3" });
  three.send(row(0), row(1), row(2));
  assert.equal(three.state.clash, undefined);
  three.send(row(3));
  assert.deepEqual([three.state.clash.indices.length, three.goals], [2, []]);
  assert.equal(three.send(row(1)).signals, "0000");
  const blame = () => three.send({ type: "blame", position: three.state.clash.position });
  for (const wrong of [1, 2]) blame() && three.send(row(wrong));
  assert.deepEqual([three.send().signals, three.goals], ["0110", ["works"]]);

  const four = await figure("hat-team", { prisoners: "4", grown: "", table: "1001" });
  assert.equal(four.send(row(1)).signals, undefined);
  assert.equal(four.send({ type: "split" }, row(0), row(1)).signals, "100-0-1-");
  assert.equal(four.send({ type: "show" }).signals, "10010110");
});

test("the mosaic: it doubles to 512, and a lucky guess is not taken before one row is left", async () => {
  const doubling = await figure("hat-mosaic");
  doubling.send(...Array(7).fill({ type: "add" }));
  assert.deepEqual([doubling.state.left, doubling.goals], [512, ["doubled"]]);

  const halving = await figure("hat-mosaic", { mode: "halve" });
  const { truth, you, unused } = halving.state;
  for (const [used, position] of unused.entries()) {
    assert.equal(halving.send(answer(truth[you])).answer, undefined);
    halving.send({ type: "clue", position });
    assert.equal(halving.state.left, 256 >> used);
  }
  halving.send(answer(1 - truth[you]), answer(truth[you]));
  assert.deepEqual(halving.goals, []);
});

test("the heaps: only the summaries that keep the count separate the signals", async () => {
  const offer = ["first", "commonest", "sorted", "changes", "length", "reds", "blues"];
  const heaps = await figure("hat-heaps", { offer: offer.join() });
  const works = (summary) => heaps.send({ type: "try", summary }) && heaps.goals.length > 0;
  assert.deepEqual(offer.filter(works), ["sorted", "reds", "blues"]);

  const colors = await figure("hat-heaps", { offer: "points", points: "0,1,1", divisor: "2" });
  colors.send({ type: "points", color: 2 });
  assert.deepEqual(colors.goals, []);
  colors.send({ type: "divisor" });
  assert.deepEqual(colors.goals, ["separates"]);
});

test("the rule: it is asked for after the rows, and a wrong one meets a row that breaks it", async () => {
  for (const card of CARDS) {
    const pattern = await figure("hat-rule", card);
    assert.equal(pattern.send({ type: "rule", rule: "odd" }).rule, undefined);
    while (pattern.state.asked) pattern.send(answer(pattern.state.asked.signal));
    const holds = (rule) => pattern.send({ type: "rule", rule }) && !pattern.state.counterexample;
    const isEven = (card.table === "0110") === (card.count === "blues");
    assert.deepEqual(["small", "large", "odd", "even"].filter(holds), [isEven ? "even" : "odd"]);
  }
});

test("listening: one colour agrees with the signal, and it is the reader's", async () => {
  for (const card of CARDS) {
    const listening = await figure("hat-listen", card);
    const { hats, you, trials } = listening.state;
    assert.deepEqual(
      trials.map(({ agrees }) => agrees),
      [hats[you] === 0, hats[you] === 1],
    );
    listening.send(answer(hats[you]));
    assert.deepEqual(listening.goals, ["freed"]);
  }
});

test("the morning: every card frees the reader who follows it", async () => {
  for (const given of CARDS.flatMap((card) => ["1", "20", "300"].map((seed) => ({ ...card, seed })))) {
    const morning = await figure("hat-morning", given);
    for (let deal = 0; deal < 4; deal++) {
      if (deal > 0) morning.send({ type: "deal" });
      const { card, hats, you, played } = morning.state;
      const known = [...played.said.slice(0, you), ...hats.slice(you + 1)];
      morning.send(answer(card.words[known.filter((color) => color === card.counted).length % 2]), seek(10));
      assert.deepEqual(morning.state.played.saved.slice(1), Array(9).fill(true));
    }
    assert.deepEqual(morning.goals, ["out"]);
  }
});

test("a slip costs its speaker and the next, whatever the card, and the last speaker's shows nothing", async () => {
  for (const card of CARDS) {
    const line = await figure("hat-slip", card);
    line.send({ type: "slip", position: 9 }, seek(10));
    assert.deepEqual(line.goals, []);
    line.send({ type: "slip", position: 4 }, seek(10));
    const caught = line.state.played.saved.flatMap((isSaved, position) =>
      isSaved || position === 0 ? [] : [position],
    );
    assert.deepEqual([caught, line.goals], [[4, 5], ["cancelled"]]);
  }
});

test("the tree: the guess comes after two levels are open", async () => {
  const tree = await figure("monster-tree");
  const guess = { type: "guess", guess: 200 };
  assert.equal(tree.send(guess).guess, undefined);
  tree.send(...["s", "s.1", "s.2", "s.3"].map((id) => ({ type: "open", id })), guess);
  assert.deepEqual([...tree.state.trace.levels], [3, 7, 17, 40, 89, 179]);
});

test("the tree: a touch on a blank card opens the next node on the way to it", async () => {
  const tree = await figure("monster-tree");
  const touch = () => tree.send({ type: "open", id: "s.2.3" }).open;
  assert.deepEqual([touch(), touch(), touch()], ["s", "s,s.2", "s,s.2"]);
});

test("the runaway: it cuts one tail for ever, and stopping at once shows nothing", async () => {
  const runaway = await figure("monster-runaway");
  runaway.send(seek(2));
  assert.deepEqual(runaway.goals, []);
  runaway.send(seek(20));
  assert.deepEqual([runaway.state.beats[20].name, runaway.goals], ["1H22T", ["stopped"]]);
});

test("deeper: limits from 9 find a fight of 9 until 16 finds one of 16, and 9 is proved by ruling out 8", async () => {
  const deeper = await figure("monster-deeper");
  assert.deepEqual(deeper.state.wins, [...Array(8).fill(null), ...Array(7).fill(9), 16]);
  const search = (limit) =>
    deeper.send({ type: "limit", limit }, { type: "search" }) && deeper.send(seek(deeper.state.round.last));
  const claimAfter = (limit) => search(limit) && deeper.send({ type: "claim" }) && deeper.state.verdict;
  assert.deepEqual([3, 16, 11, 7, 8].map(claimAfter), ["unclaimed", "too-many", "unproved", "unproved", "proved"]);
});

test("no single word, said every time, passes a step that asks for several in a row without a miss", async () => {
  const steps = {
    "hat-mosaic": { mode: "whole", step: "14", rounds: "3", seed: "5" },
    "hat-row": { task: "call", rounds: "3" },
    "hat-listen": { rounds: "3", seed: "8" },
    "hat-morning": { rounds: "5", seed: "2" },
  };
  for (const [tag, given] of Object.entries(steps)) {
    for (const [card, word] of CARDS.flatMap((card) => [
      [card, 0],
      [card, 1],
    ])) {
      const step = await figure(tag, { ...card, ...given });
      const isPassed = () => step.goals.some((goal) => /freed|called|out/.test(goal));
      for (let deal = 0; deal < 60 && !isPassed(); deal++) {
        step.send(answer(word), ...(tag === "hat-morning" ? [seek(10)] : []));
        if (!isPassed()) step.send({ type: "deal" });
      }
      assert.ok(!isPassed() || step.attempt.misses > 0, `${tag} ${JSON.stringify(card)} ${word}`);
    }
  }
});

test("the trick: the guard finds whichever hat is flipped, with every card", async () => {
  for (const card of CARDS) {
    const trick = await figure("hat-trick", { ...card, arranged: "0,7,8,28", act: "flip" });
    for (let place = 0; place < 36; place++)
      assert.equal(trick.send({ type: "touch", place }) && trick.state.found, place);
  }
});

test("twins: a node is not its own twin", async () => {
  const twins = await figure("monster-twins");
  const pick = (id) => ({ type: "pick", id });
  twins.send(pick("s.1.2"), pick("s.1.2"), pick("s.1.3"));
  assert.deepEqual([twins.attempt.misses, twins.goals], [1, []]);
  twins.send(pick("s.1.2"), pick("s.2.1"), { type: "search" });
  assert.deepEqual([twins.state.trace.result.visited, twins.goals], [59, ["merged", "remembered"]]);
});

test("the flood: only the next ring can be marked, and only downhill can be walked", async () => {
  const flood = await figure("monster-flood");
  assert.equal(flood.send(...[4, 3, 2, 15, 6, 4].map((square) => ({ type: "touch", square }))).marked, "2,15,4");
  flood.send({ type: "flood" });
  const touch = (square) => flood.send({ type: "touch", square });
  // From 3H3T: to 3H4T, which is downhill; to the flower, which no swing reaches; and on down.
  assert.deepEqual([touch(31).walked, touch(0).walked, flood.goals], ["31", "31", ["flooded"]]);
  for (const square of [38, 45, 32, 19, 6, 4, 2, 0]) touch(square);
  assert.deepEqual(flood.goals, ["flooded", "walked"]);
});

test("the ledger: it balances at three of each, and then one fewer misses", async () => {
  const ledger = await figure("monster-ledger");
  const use = (move, times) => ({ type: "use", move, times });
  ledger.send(use(3, 2), use(2, 1), use(1, 2));
  assert.deepEqual(ledger.goals, []);
  ledger.send(use(3, 3), use(2, 3), use(1, 3));
  assert.deepEqual(ledger.goals, ["balanced"]);
  ledger.send(use(3, 2), use(2, 1));
  assert.deepEqual(ledger.goals, ["balanced", "short"]);
});

test("the proof: only dividing by 3 lets the reader conclude", async () => {
  const proof = await figure("monster-proof");
  const proves = (divisor) =>
    proof.send({ type: "divide", divisor }, { type: "judge", verdict: "impossible" }) && proof.goals.length > 0;
  assert.deepEqual([2, 3, 4, 5].filter(proves), [3]);
});

test("a program: nothing typed is lost, and a result counts only for the run that asked for it", async () => {
  for (const tag of ["hat-code", "monster-code"]) {
    const program = await figure(tag);
    program.send({ type: "edit", code: "# mine" }, { type: "language", language: "javascript" });
    assert.match(program.state.code, /^function /);
    program.send({ type: "language", language: "python" }, { type: "show" });
    program.startAgain();
    program.takeBack();
    assert.equal(program.state.code, "# mine");

    program.send({ type: "run" });
    const [{ request }, outcome] = [program.state, { code: "# mine", found: {}, printed: [] }];
    program.send({ type: "ran", request: { ...request }, outcome });
    assert.equal(program.state.outcome, undefined);
    program.send({ type: "ran", request: program.state.request, outcome });
    assert.deepEqual([program.state.request, program.state.outcome], [undefined, outcome]);
  }
});
