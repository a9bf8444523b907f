// A pupil's progress, put together from their course platform and their device.

import assert from "node:assert/strict";
import { test } from "node:test";
import { merged, withUnsent } from "../../www/course/record.js";
import { mended } from "../../www/lesson/stage/progress.js";

test("after a refused save, each rung and the fight keep the better of the two results", () => {
  const progress = (bestFight, scores) => mended({ bestFight, steps: { ladder: { work: { scores } } } });
  const [one, other] = [progress(9, "3,10,2h,7h,0"), progress(13, "5,4,-,7")];
  for (const { bestFight, steps } of [withUnsent(one, other), withUnsent(other, one)])
    assert.deepEqual([bestFight, steps.ladder.work.scores], [9, "3,4,2h,7,0"]);
  assert.deepEqual(withUnsent(one, progress()), one);
});

test("a new attempt keeps a program that was put aside for the other language", () => {
  const [work, shelf] = [{ language: "javascript" }, { python: { work: { code: "# mine" } } }];
  const device = mended({ steps: { "code-pairs": { goals: ["half"], work, shelf } } });
  const { steps } = merged(mended({}), device, [{ id: "code-pairs", hasProgram: true }]);
  assert.deepEqual([steps["code-pairs"].goals, steps["code-pairs"].shelf], [[], shelf]);
});
