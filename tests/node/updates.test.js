// Every figure's `update`, and how the reader's changes and the page's get along.

import assert from "node:assert/strict";
import { test } from "node:test";
import { figure } from "../support/figures.js";

const swing = (move) => ({ type: "swing", move });
const seek = (step) => ({ type: "seek", step });
const blames = (field, code) => (error) => error.field === field && error.code === code;

test("the fight: swings, undo, a hint and the solution", async () => {
  const fight = await figure("monster-fight");
  assert.deepEqual(fight.send(swing(1), swing(1), swing(3), swing(9)), { played: "1,3" });
  assert.deepEqual(fight.send(seek(1), { type: "ask", what: "hint" }), {
    played: "1",
    undone: "3",
    ask: "hint",
  });
  assert.deepEqual(fight.send(swing(2)), { played: "1,2" });
  assert.equal(fight.state.now.name, "1H4T");
  fight.send({ type: "ask", what: "solution" }, seek(9));
  assert.deepEqual([fight.state.now.condition, fight.state.now.swings], ["dead", 9]);
  assert.deepEqual(fight.leaveAnswer(), { played: "1,2" }, "the reader's own fight waits");
  assert.deepEqual([fight.startAgain(), fight.attempt.isHelped], [{}, true]);
});

test("an illegal swing is blamed on the attribute that holds it, and counted within that", async () => {
  for (const tag of ["monster-fight", "monster-search", "monster-maker"]) {
    const inUndone = await figure(tag, { played: "2,1", undone: "3,1,1" });
    assert.throws(() => inUndone.state, { field: "undone", code: "illegal-swing", swing: 3 });
    const inPlayed = await figure(tag, { played: "1,1", undone: "3" });
    assert.throws(() => inPlayed.state, { field: "played", code: "illegal-swing", swing: 2 });
  }
});

test("the ladder plays and undoes as the fight does, and counts going back as a miss", async () => {
  const ladder = await figure("monster-ladder");
  const swing = { type: "swing", move: 0 };
  assert.deepEqual(ladder.send(swing, swing, { type: "undo" }), { played: "0", undone: "0" });
  assert.deepEqual(ladder.send(swing), { played: "0,0" });
  assert.equal(ladder.attempt.misses, 1);
});

test("the search: opening nodes, stepping, and watching the win", async () => {
  const tree = await figure("monster-search", { path: "1,0,3" });
  const touch = (id) => ({ type: "touch", id });
  assert.equal(tree.send(touch("s"), touch("s.1"), touch("s")).open, "s.1,s");
  assert.equal(tree.send(touch("s")).open, undefined);
  assert.equal(tree.send({ type: "open-mine" }).open, "s,s.1");
  tree.send({ type: "close" }, { type: "open-level" }, { type: "open-level" });
  assert.deepEqual(tree.state.tree.levels, [3, 7]);

  const search = await figure("monster-search", { method: "deepening" });
  assert.equal(search.send(seek(3079), { type: "watch" }).undone.split(",").length, 9);
  assert.deepEqual(search.send(seek(5)), { method: "deepening", step: "5" });
});

test("the map: choosing a monster, and going round the shortest fights", async () => {
  const map = await figure("monster-map", { fight: "1" });
  assert.equal(map.send({ type: "turn", by: -1 }).fight, "166");
  assert.deepEqual(map.send({ type: "choose", monster: { heads: 4, tails: -1 } }), { at: "4H0T", fight: "1" });
  assert.deepEqual(
    map.state.route.map(([, name]) => name),
    ["4H0T", "2H0T", "0H0T"],
  );
});

test("the workshop: text and form follow each other, and a mistake changes no rule", async () => {
  const maker = await figure("monster-maker", { played: "1" });
  assert.deepEqual(maker.send({ type: "type", text: "4 wings\n2w -> nothing" }), { rules: "4W; 2W:0" });
  const form = { ...maker.state.draft.form, start: { wings: "1,001" } };
  assert.deepEqual(maker.send({ type: "fill", form }), { rules: "1001W; 2W:0" });
  assert.equal(maker.state.draft.text, "1001W\n2W:0");
  assert.deepEqual(maker.send({ type: "type", text: "4X" }), { rules: "1001W; 2W:0" });
  assert.deepEqual([maker.state.draft.text, maker.state.draft.mistake.code], ["4X", "unknown-part"]);
});

test("the line: answering, dealing and each tool", async () => {
  const line = await figure("hat-line", { hats: "RRB", you: "1" });
  const touch = (position) => ({ type: "touch", position });
  assert.deepEqual(line.send(touch(0), { type: "answer", color: 0 }), { hats: "RRB", you: "1" });
  assert.equal(line.send(seek(1), { type: "answer", color: 1 }).answer, "B");
  assert.deepEqual(line.state.saved, [false, false, false]);
  assert.deepEqual(line.send({ type: "deal" }), { prisoners: "3", colors: "2", seed: "2", you: "1" });
  line.set({ tool: "slip" });
  assert.equal(line.send(touch(2), touch(0), touch(2)).slips, "0");
  line.set({ tool: "place" });
  assert.deepEqual([line.send(touch(2)).you, line.state.step], ["2", 2]);
});

test("the plans: a guess is kept until it is tested", async () => {
  const plans = await figure("hat-plans", { prisoners: "6" });
  assert.equal(plans.send({ type: "guess", plan: "pairs", guess: 4 }).untested, "pairs:4");
  plans.send({ type: "test", plan: "pairs" }, { type: "test", plan: "red" });
  assert.deepEqual(plans.send({ type: "replay", plan: "pairs" }), {
    prisoners: "6",
    guesses: "pairs:4,red",
    replay: "pairs",
    step: "0",
  });
  assert.equal(plans.state.replay.score.guaranteed, 3);
});

test("the table: by hand, growing, and new hats that reach every row", async () => {
  const row = (row) => ({ type: "row", row });
  const hand = await figure("hat-table");
  assert.equal(hand.send(row(0), row(1), row(1), row(2), row(2), row(2)).signals, "01--");
  const grow = await figure("hat-table", { mode: "grow" });
  assert.deepEqual(grow.send(seek(3), row(5), seek(2)), { mode: "grow", step: "2" });
  const check = await figure("hat-table", { mode: "check", prisoners: "3", colors: "5" });
  const reached = new Set(Array.from({ length: 25 }, () => check.send(row(check.state.nextRow)).row));
  assert.equal(reached.size, 25);
});

test("the patterns: a recipe of the reader's own", async () => {
  const patterns = await figure("hat-patterns");
  assert.deepEqual(patterns.send({ type: "points", color: 0, points: 2 }, { type: "divisor", divisor: 2 }), {
    summary: "points",
    points: "2,1",
    divisor: "2",
  });
  assert.equal(patterns.state.found.isSmallest, true);
});

test("when the page's change does not fit what the reader did, the page wins", async () => {
  const line = await figure("hat-line");
  line.send({ type: "deal" });
  line.setByPage("hats", "RGB");
  assert.deepEqual([line.state.prisoners, line.state.colors], [3, 3]);

  const grow = await figure("hat-table", { mode: "grow" });
  grow.send(seek(5), { type: "row", row: 20 });
  assert.deepEqual(grow.setByPage("step", "2"), { mode: "grow", step: "2" });

  const patterns = await figure("hat-patterns", { colors: "3" });
  patterns.set({ colors: 2, summary: "reds" });
  assert.deepEqual(patterns.setByPage("points", "0,1,2"), { colors: "3", summary: "reds", points: "0,1,2" });

  const fight = await figure("monster-fight");
  fight.send(swing(1));
  assert.deepEqual(fight.setByPage("undone", "1"), { undone: "1" });
});

test("the page's own mistake costs the reader nothing", async () => {
  const fight = await figure("monster-fight");
  fight.send(swing(1));
  assert.throws(() => fight.setByPage("undone", "7"), blames("undone", "out-of-range"));
  assert.deepEqual(fight.setByPage("undone", "3"), { played: "1", undone: "3" });
});

test("numbers are read as people type them", async () => {
  for (const prisoners of ["1,000", " 1 000 ", "１０００", "\u200b1000", "1\u202f000"]) {
    assert.equal((await figure("hat-line", { prisoners })).state.prisoners, 1000);
  }
  for (const prisoners of ["1,0", "1.000", "-3", "ten", "1e2"]) {
    const line = await figure("hat-line", { prisoners });
    assert.throws(() => line.state, blames("prisoners", "out-of-range"));
  }
});

test("the solution is shown beside the reader's fight, and never in its place", async () => {
  const fight = await figure("monster-fight", { played: "1,3" });
  assert.deepEqual(fight.send({ type: "ask", what: "solution" }, seek(4), swing(1)), { played: "1,3", shown: "4" });
  fight.leaveAnswer();
  assert.equal(fight.state.now.name, "2H1T");
});

test("the past of a line does not change", async () => {
  const touch = (position) => ({ type: "touch", position });
  const watched = await figure("hat-line", { hats: "RRBB", step: "3" });
  watched.send(touch(3));
  assert.deepEqual([watched.state.hats, watched.state.step], [[0, 0, 1, 0], 0]);

  const played = await figure("hat-line", { hats: "RRBB", you: "1", step: "1" });
  const answered = played.send({ type: "answer", color: 0 });
  assert.deepEqual(played.send(touch(1), touch(3)), answered);
  assert.equal(played.send(seek(0)).answer, "R");
});

test("new hats end a slip, and a new length keeps the reader in the line", async () => {
  const line = await figure("hat-line", { you: "7", slips: "2" });
  assert.equal(line.send({ type: "deal" }).slips, undefined);
  assert.equal(line.send({ type: "resize", prisoners: 12, colors: 2 }).you, "7");
  assert.equal(line.send({ type: "resize", prisoners: 4, colors: 2 }).you, "3");
});

test("a level of the tree that is cut short is not counted", async () => {
  const tree = await figure("monster-search");
  tree.send(...Array(7).fill({ type: "open-level" }));
  assert.deepEqual(tree.state.tree.levels, [3, 7, 17, 40, 89]);
});
