// What counts as the reader's own, and what they keep when they change their mind.

import assert from "node:assert/strict";
import { test } from "node:test";
import { wantsNames } from "../../www/hats/code/model.js";
import { figure } from "../support/figures.js";

const show = { type: "show" };

test("to watch the answer ticks no rung, and the reader's own proof then does, with the mark of help", async () => {
  const ladder = await figure("monster-ladder", { rung: "4" });
  const { weights, divisor } = ladder.send({ type: "swing", move: 0 }, show);
  assert.deepEqual([ladder.state.scores[3], ladder.goals], [undefined, []]);
  ladder.startAgain();
  assert.deepEqual([ladder.state.scores[3], ladder.goals], [undefined, []]);
  ladder.set({ proving: true, weights, divisor });
  assert.match(ladder.send({ type: "check" }).scores, /^-,-,-,0h,-/);
  assert.deepEqual(ladder.goals, ["settled"]);
});

test("a reader who counted red can start again and count blue", async () => {
  const row = await figure("hat-row", { task: "choose" });
  row.send({ type: "count", count: "reds" });
  assert.deepEqual(row.startAgain(), {});
  assert.equal(row.takeBack().count, "reds");
});

test("Show me has the guard do his trick before the reader is the guard", async () => {
  const trick = await figure("hat-trick");
  assert.deepEqual([trick.send(show).act, trick.goals], ["flip", ["fooled"]]);
  trick.send(show, show);
  assert.deepEqual(trick.goals, ["fooled", "found"]);
});

test("the makers give their goals to every right answer", async () => {
  const riddle = await figure("hat-riddle", { mode: "make", stock: "3,1", turns: "0:no,1:no,2:R" });
  const game = await figure("hat-game", { mode: "make", people: "3", stock: "2,1", right: "3" });
  assert.deepEqual([riddle.goals, game.goals], [["impossible"], ["certain"]]);
  assert.deepEqual((await figure("hat-game", { mode: "make", people: "3", stock: "2,1", right: "2" })).goals, []);
});

test("a late pupil neither erases the last round nor meets its hats again", async () => {
  const room = await figure("hat-class", { prisoners: "3", said: "0,0,0", lifted: "" });
  room.send({ type: "resize", prisoners: 4, colors: 2 });
  assert.deepEqual([room.state.round, room.state.rounds.map(({ prisoners }) => prisoners)], [2, [3]]);
});

test("a table that is filled in by hand outlasts a look at another tab", async () => {
  const table = await figure("hat-table", { signals: "01--" });
  table.set({ mode: "grow" });
  assert.equal(table.set({ mode: "hand" }).signals, "01--");
});

/** Acts as if its program had been run, and had saved so many. */
function ran(exercise, guaranteed) {
  exercise.send({ type: "run" });
  const { request, code } = exercise.state;
  const found = { plan: { score: { guaranteed }, best: 9 } };
  exercise.send({ type: "ran", request, outcome: { code, found, printed: [] } });
}

test("a result goes when a button swaps the program that it was about", async () => {
  for (const swap of [(one) => one.send(show), (one) => one.startAgain(), (one) => one.takeBack()]) {
    const exercise = await figure("hat-code");
    exercise.send({ type: "edit", code: "# mine" });
    ran(exercise, 5);
    assert.deepEqual(exercise.goals, ["half"]);
    swap(exercise);
    assert.deepEqual(exercise.goals, [], `${swap}`);
  }
});

test("a program that does its exercise is not offered the colours' names", async () => {
  const exercise = await figure("hat-code", { exercise: "pairs", code: 'seen[0] == "red"' });
  const offers = [0, 5].map((saved) => ran(exercise, saved) ?? wantsNames(exercise.state));
  assert.deepEqual(offers, [true, false]);
});

test("every version of a program can be had back, a reworked answer too", async () => {
  const exercise = await figure("hat-code");
  const edit = (code) => exercise.send({ type: "edit", code });
  edit("# mine");
  exercise.startAgain();
  edit(" ");
  exercise.startAgain();
  exercise.send(show);
  edit("# the answer, edited");
  exercise.send(show, { type: "language", language: "javascript" });
  assert.equal(exercise.send({ type: "language", language: "python" }).code, "# the answer, edited");
  const versions = Array.from({ length: 6 }, () => exercise.takeBack().code);
  assert.deepEqual(versions, [undefined, "# the answer, edited", undefined, " ", undefined, "# mine"]);
});

test("a history is bounded, in versions and in size", async () => {
  for (const [length, kept] of [
    [10, 100],
    [9000, 6],
  ]) {
    const exercise = await figure("hat-code");
    for (let turn = 0; turn < 120; turn++) exercise.send({ type: "edit", code: `${turn}`.padEnd(length) });
    assert.equal(exercise.attempt.saved.past.length, kept);
  }
});

test("both makers keep who sees whom when somebody comes or goes", async () => {
  for (const tag of ["hat-game", "hat-riddle"]) {
    const maker = await figure(tag, { mode: "make", sees: "1,2; 2; 0" });
    const seesAmong = (people) => maker.send({ type: "people", people }).sees;
    assert.deepEqual([4, 3, 2].map(seesAmong), ["1,2;2;0;-", "1,2;2;0", "1;-"], tag);
  }
});

test("once the table has doubled, Show me shows the answer that it costs the credit for", async () => {
  const ten = await figure("hat-mosaic", { mode: "whole", guess: "512", step: "6" });
  ten.send(show);
  assert.deepEqual(ten.goals, ["doubled", "freed"]);
});
