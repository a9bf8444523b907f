// A pupil's progress on a platform like Moodle, through visits, outages and previews.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mock, test } from "node:test";
import fc from "fast-check";
import { Session } from "../../www/course/session.js";
import { KEY, mended, stepRecord } from "../../www/lesson/stage/progress.js";
import { Moodle } from "../support/moodle.js";

const { steps } = JSON.parse(
  readFileSync(new URL("../../dist/index.html", import.meta.url), "utf8").match(/id="script">(.*?)<\/script>/)[1],
);
const SCORED = steps.filter(({ chapter, isSide }) => /^(hats|monster)$/.test(chapter) && !isSide);
// Each reading of the clock is later than the last, as it is between real presses.
let now = 0;
mock.method(Date, "now", () => ++now);
const [STATUS, SCORE] = ["cmi.core.lesson_status", "cmi.core.score.raw"];

/** One visit, from a device, which is a Map. Its timers run only when `wait` says so. */
function visit(moodle, device, options) {
  const [listeners, timers] = [{}, new Map()];
  Object.assign(globalThis, {
    STEPS: steps,
    addEventListener: (type, hear) => Object.assign(listeners, { [type]: hear }),
    localStorage: {
      getItem: (key) => device.get(key) ?? null,
      setItem: (key, text) => device.set(key, text),
      removeItem: (key) => device.delete(key),
    },
    window: { setTimeout: (run) => timers.set("next", run) && 1 },
  });
  const session = new Session(moodle.launch("ada", options), () => {});
  const progress = () => mended(JSON.parse(session.getItem(KEY)));
  function change(edit) {
    const changed = progress();
    edit(changed);
    session.setItem(KEY, JSON.stringify(changed));
  }
  return {
    session,
    progress,
    change,
    goals: () => Object.entries(progress().steps).flatMap(([id, { goals }]) => goals.map((goal) => `${id} ${goal}`)),
    finish: ({ id, goals }, work = {}) =>
      change((progress) =>
        Object.assign(progress, { step: id, steps: { ...progress.steps, [id]: stepRecord({ goals, work }) } }),
      ),
    open: (step) => change((progress) => Object.assign(progress, { step })),
    wait: () => timers.get("next")?.(),
    leave: () => listeners.pagehide(),
  };
}

const gradeOn = ({ stored }) => ({ score: Number(stored[SCORE] ?? 0), isCompleted: stored[STATUS] === "completed" });
const scoreOf = (goals) => Math.round((100 * goals.length) / SCORED.flatMap((step) => step.goals).length);

test("visits, outages and previews on two devices never lose a goal or lower a grade", () => {
  const reached = new Set();
  const outage = fc.constantFrom(undefined, undefined, "offline", "expired");
  const act = fc.oneof(
    { weight: 6, arbitrary: fc.record({ finish: fc.constantFrom(...SCORED) }) },
    fc.record({ outage }),
    fc.constantFrom({ isCard: true }, { isWait: true }),
  );
  const aVisit = fc.record({
    device: fc.nat(1),
    isPreview: fc.nat(4).map((dice) => dice === 0),
    acts: fc.array(act, { maxLength: 14 }),
  });

  function play(visits) {
    const [moodle, devices, earned] = [new Moodle(), [new Map(), new Map()], [new Set(), new Set()]];
    let [best, hasSeenCard] = [gradeOn(moodle), false];
    const assertGradeHolds = () => {
      const now = gradeOn(moodle);
      assert.ok(now.score >= best.score && now.isCompleted >= best.isCompleted, "the grade does not fall");
      assert.ok(!now.isCompleted || (hasSeenCard && now.score >= 50), "nothing else completes it");
      best = now;
    };
    // At the end, each device comes back once more with a good connection.
    for (const { device, isPreview, acts } of [...visits, { device: 0, acts: [] }, { device: 1, acts: [] }]) {
      moodle.outage = undefined;
      reached.add(isPreview ? "preview" : best.isCompleted ? "review" : "normal");
      const here = visit(moodle, devices[device], { isPreview });
      for (const goal of earned[device]) assert.ok(here.goals().includes(goal), `${goal} is still on its device`);
      for (const { finish, isCard, isWait, ...weather } of acts) {
        if (finish) here.finish(finish);
        else if (isCard) here.open("end");
        else if (isWait) here.wait();
        else reached.add(Object.assign(moodle, weather).outage);
        hasSeenCard ||= Boolean(isCard) && !isPreview;
        assertGradeHolds();
      }
      if (!isPreview) earned[device] = new Set(here.goals());
      here.leave();
      assertGradeHolds();
    }
    const all = [...new Set([...earned[0], ...earned[1]])];
    assert.deepEqual(visit(moodle, new Map()).goals().sort(), all.sort(), "a new device gets every goal");
    assert.deepEqual(gradeOn(moodle), { score: scoreOf(all), isCompleted: hasSeenCard && scoreOf(all) >= 50 });
  }
  fc.assert(fc.property(fc.array(aVisit, { minLength: 3, maxLength: 8 }), play), { seed: 1, numRuns: 200 });
  for (const kind of ["preview", "review", "normal", "offline", "expired"]) assert.ok(reached.has(kind), kind);
});

test("a preview marks an untouched attempt as browsed, and changes nothing else", () => {
  const [moodle, device] = [new Moodle(), new Map()];
  const preview = () => {
    const here = visit(moodle, device, { isPreview: true });
    here.finish(SCORED[1]);
    here.leave();
  };
  preview();
  assert.deepEqual([moodle.stored, device.size], [{ [STATUS]: "browsed" }, 0]);
  visit(moodle, device).leave();
  const before = { ...moodle.stored };
  preview();
  assert.deepEqual([moodle.stored, before[STATUS]], [before, "incomplete"]);
});

test("the card alone does not complete it, and a record that is completed stays so", () => {
  const moodle = new Moodle();
  visit(moodle, new Map()).open("end");
  assert.deepEqual(gradeOn(moodle), { score: 0, isCompleted: false });
  moodle.stored[STATUS] = "completed";
  visit(moodle, new Map()).open("line");
  assert.ok(gradeOn(moodle).isCompleted);
});

test("a save that was lost goes with the next, though the progress is the same", () => {
  const moodle = new Moodle();
  const here = visit(moodle, new Map());
  moodle.outage = "offline";
  here.finish(SCORED[0]);
  moodle.outage = undefined;
  here.leave();
  assert.equal(visit(moodle, new Map()).goals().length, SCORED[0].goals.length);
});

test("a grade that was refused is sent on the next visit, though its progress was erased", () => {
  const [moodle, device] = [new Moodle(), new Map()];
  const here = visit(moodle, device);
  moodle.outage = "expired";
  for (const step of SCORED) here.finish(step);
  here.open("end");
  here.session.removeItem(KEY);
  moodle.outage = undefined;
  assert.deepEqual([visit(moodle, device).goals(), gradeOn(moodle)], [[], { score: 100, isCompleted: true }]);
});

test("what is erased on one device does not come back from another", () => {
  const [moodle, school] = [new Moodle(), new Map()];
  visit(moodle, school).finish(SCORED[0]);
  visit(moodle, new Map()).session.removeItem(KEY);
  assert.deepEqual(visit(moodle, school).goals(), []);
});

test("a new attempt keeps only programs, even if another device begins it", () => {
  for (const isBegunElsewhere of [false, true]) {
    const [moodle, school] = [new Moodle(), new Map()];
    const here = visit(moodle, school);
    for (const step of SCORED) here.finish(step);
    here.finish({ id: "code-pairs", goals: ["half"] }, { code: "# mine" });
    moodle.reset();
    if (isBegunElsewhere) visit(moodle, new Map());
    const again = visit(moodle, school);
    const found = [again.goals(), gradeOn(moodle).score, again.progress().steps["code-pairs"].work];
    assert.deepEqual(found, [[], 0, { code: "# mine" }]);
  }
});

test("the newer copy's work is kept, with the better score of each rung and of the fight", () => {
  const [moodle, school, home] = [new Moodle(), new Map(), new Map()];
  for (const [device, bestFight, scores, played] of [
    [home, 9, "3,10,2h,7h,0", "1"],
    [school, 13, "5,4,-,7", "2"],
  ]) {
    moodle.outage = undefined;
    const here = visit(moodle, device);
    moodle.outage = device === home ? "offline" : undefined;
    here.finish({ id: "ladder", goals: [] }, { scores, played });
    here.change((progress) => Object.assign(progress, { bestFight }));
  }
  const { bestFight, steps } = visit(moodle, home).progress();
  assert.deepEqual([bestFight, steps.ladder.work], [9, { scores: "3,4,2h,7,0", played: "2" }]);
});
