// What a reader may do, and what must then hold, in any figure. Each returns whether it could be done.

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { only } from "../../www/figure/saved.js";
import { codeOf } from "../../www/hats/class/code.js";
import { OTHER_ACTIONS } from "./other-actions.js";
import { Reader } from "./reader.js";

const NUMBERS = ["3", "4", "7", "12", "0", "", "99999999999999", "-1"];
const TEXTS = [
  ...NUMBERS,
  " ",
  "2, 1",
  "1;2;0",
  codeOf({ seed: 7, prisoners: 5, colors: 3 }),
  "3H; 1H:",
  "4H2T; 2H:0; 1T:2T; 2T:1H",
  "3 mice; 1 mouse -> 2 geese; 1 goose -> nothing",
  "def plan(heard, seen):\n    return 1",
  '<b>"é🐉',
];

const pick = (choices, dice) => choices[dice % choices.length];

/** What tells apart the puzzles that a reader can turn between, without asking the figure's own `puzzle`. */
const PUZZLES = {
  "monster-ladder": ({ bout, difficulty }) => `${difficulty} ${bout.rules.text}`,
  "hat-code": ({ language }) => language,
  "monster-code": ({ language }) => language,
};

/** A puzzle that the reader turns back to is as they left it. */
function checkShelf(run, act) {
  const { reader, shelf } = run;
  const puzzleOf = () => PUZZLES[run.tag]?.(reader.now.state);
  const standing = () => ({ work: reader.withRole("work"), isHelped: reader.attempt.isHelped });
  const left = puzzleOf();
  if (reader.attempt.isWatching) shelf.delete(left);
  else shelf.set(left, standing());
  act();
  if (puzzleOf() === left || !shelf.has(puzzleOf())) return;
  assert.deepEqual(standing(), shelf.get(puzzleOf()), "a puzzle is found as it was left");
  run.count("return");
}

/**
 * Uses a control. Whatever that does to the reader's own work can be undone and redone, even after a reload.
 * Only steps, and single keys, may be taken back together with those before them.
 */
function use(run, act, { isAlone } = {}) {
  const { reader } = run;
  const [before, past] = [reader.ownWork, reader.attempt.saved.past];
  checkShelf(run, act);
  // Some figures have a button of their own for taking back.
  const isUndo = reader.attempt.saved.future;
  if (isUndo || reader.attempt.isWatching || isDeepStrictEqual(reader.ownWork, before)) return;
  const later = reader.reopened();
  assert.ok(later.acts.takeBack, "it can be taken back");
  later.acts.takeBack();
  if (isAlone || !isDeepStrictEqual(reader.attempt.saved.past, past)) assert.deepEqual(later.ownWork, before);
  later.acts.putBack();
  assert.deepEqual(later.ownWork, reader.ownWork, "what was taken back can be put back");
}

function press(run, dice) {
  const control = pick(run.reader.controls("press"), dice);
  if (control) use(run, () => control.press(dice >> 8));
  return control;
}

function other(run, dice) {
  const action = OTHER_ACTIONS[run.tag]?.(run.reader.now.state, dice);
  if (action) use(run, () => run.reader.player.send(action));
  return action;
}

function type(run, dice) {
  const { reader } = run;
  const place = dice % reader.controls("text").length;
  const box = reader.controls("text")[place];
  if (!box) return false;
  const [text, before] = [pick(box.isNumber ? NUMBERS : TEXTS, dice >> 8), reader.work];
  const wasWatching = reader.attempt.isWatching;
  use(run, () => box.enter(text), { isAlone: box.text.length > 2 && !text.includes(box.text) && text.length < 3 });
  // A box that accepts a text may tidy it.
  const isAccepted = !isDeepStrictEqual(reader.work.attributes, before.attributes);
  assert.ok(isAccepted || reader.work.boxes[place].trim() === text.trim(), "what was typed is in its box");
  assert.deepEqual(reader.reopened().work, reader.work, "and is there after a reload");
  if (wasWatching && !box.isNumber && text !== box.text) assert.ok(!reader.attempt.isWatching, "it is their own now");
  return true;
}

function help(run, dice) {
  const { reader } = run;
  const control = pick(reader.controls("help"), dice);
  if (!control) return false;
  const [own, record] = [reader.ownWork, reader.withRole("record")];
  const wasOnShow = Object.keys(reader.withRole("help")).length > 0 || run.tag === "monster-search";
  control.press();
  // A second press of a button that stays down only puts its help away.
  assert.ok(reader.attempt.isHelped || wasOnShow, "help leaves its mark");
  if (!reader.attempt.isWatching) return true;
  reader.wait(dice % 20);
  assert.deepEqual(reader.withRole("record"), record, "to watch the answer earns nothing");
  const later = reader.reopened();
  assert.ok(later.attempt.isWatching, "the answer is still on show after a reload");
  assert.deepEqual(later.ownWork, own, "the answer is never written over work");
  return true;
}

function leaveAnswer({ reader }) {
  if (!reader.attempt.isWatching) return false;
  reader.acts.aid.leave();
  assert.ok(!reader.attempt.isWatching && reader.attempt.isHelped && !("shown" in reader.attempt.attributes));
  return true;
}

function startAgain({ reader }) {
  const { startAgain } = reader.acts;
  const fresh = new Reader(reader.figure, reader.rust, reader.shared({ isFromStart: true }));
  if (!startAgain) {
    assert.deepEqual(reader.withRole("work"), {}, "a figure that holds work can be started again");
    return false;
  }
  const [own, wasHelped] = [reader.ownWork, reader.attempt.isHelped];
  const wasMaking = reader.figure.isMaking?.(reader.now.state);
  startAgain();
  if (!wasMaking) {
    const lasting = (goals) => goals.filter((goal) => goal !== "climbed");
    assert.deepEqual(lasting(reader.goals), lasting(fresh.goals), "it is at its start");
    assert.equal(reader.attempt.isHelped, wasHelped, "the mark of help stays");
  }
  if (isDeepStrictEqual(reader.ownWork, own)) return true;
  const later = reader.reopened();
  later.acts.takeBack();
  assert.deepEqual(later.ownWork, own, "it can be undone, even after a reload");
  return true;
}

const travel = (name) => (run) => {
  const { reader } = run;
  const [go, wasHelped, setup] = [reader.acts[name], reader.attempt.isHelped, reader.withRole(undefined)];
  go?.();
  if (isDeepStrictEqual(reader.withRole(undefined), setup)) assert.equal(reader.attempt.isHelped, wasHelped);
  else run.shelf.clear();
  return go;
};

function reload(run) {
  const { reader } = run;
  const { isHelped, isWatching } = reader.attempt;
  run.reader = reader.reopened();
  assert.deepEqual([run.reader.work, run.reader.attempt.saved], [reader.work, reader.attempt.saved]);
  assert.deepEqual([run.reader.attempt.isHelped, run.reader.attempt.isWatching], [isHelped, isWatching]);
  return true;
}

function share({ reader }, dice) {
  if (reader.seen.whyNoLink) return false;
  const [isFromStart, hides] = [dice % 2 === 1, dice % 4 > 1];
  const link = reader.shared({ isFromStart, ...(hides && { hide: "hints,solution,verdict" }) });
  const received = new Reader(reader.figure, reader.rust, link);
  const setupOf = (one) =>
    only(one.withRole(undefined), (name) => name !== "rules" && !(name in (one.seen.link?.({}) ?? {})));
  assert.deepEqual(setupOf(received), setupOf(reader), "it is the same puzzle and the same activity");
  assert.deepEqual(
    Object.keys(link),
    Object.keys(only(link, (name) => name in reader.attempt.attributes || /^(hide|code)$/.test(name))),
  );
  assert.ok(!("undone" in link), "a link has no Redo");
  if (hides) assert.deepEqual([received.withRole("help"), received.attempt.isWatching], [{}, false], "help is hidden");
  if (isFromStart)
    assert.deepEqual(Object.keys(only(received.withRole("work", "record"), (name) => name !== "code")), []);
  if (isFromStart || hides) return true;
  const sender = reader.reopened();
  assert.deepEqual([received.goals, received.attempt.isWatching], [sender.goals, sender.attempt.isWatching]);
  if (!("undone" in reader.attempt.attributes) && !sender.attempt.saved.work.refusal)
    assert.equal(received.seen.status, sender.seen.status, "it is what is on screen");
  return true;
}

function wait({ reader }, dice) {
  const { isPlaying } = reader.now;
  reader.wait(dice % 2 ? 1 + (dice % 5) : Infinity);
  return isPlaying;
}

export const ACTS = {
  press,
  other,
  type,
  help,
  leaveAnswer,
  startAgain,
  takeBack: travel("takeBack"),
  putBack: travel("putBack"),
  reload,
  share,
  wait,
};

/** What holds after anything. */
export function check({ tag, reader }) {
  const { status, alert = "" } = reader.seen;
  assert.doesNotMatch(status + alert, /NaN|undefined|\[object|^[a-z-]+\.[a-z.-]+$/);
  if (tag !== "monster-ladder") return;
  const { bout, scores, rung, difficulty, shown } = reader.now.state;
  if (bout.result !== undefined && !shown && !difficulty)
    assert.ok(scores[rung - 1]?.swings <= bout.result, "the reader's own win ticks its rung");
}
