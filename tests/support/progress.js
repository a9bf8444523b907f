// The progress of a reader who played every step of the release that brought in format 1.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { isPocket } from "../../www/embed/pockets.js";
import { only } from "../../www/figure/saved.js";
import { says, settled } from "./browser.js";
import { isEarned } from "./lesson.js";

export const FINISHED = readFileSync(new URL("../fixtures/progress-v1-finished.json", import.meta.url), "utf8");

/** What their work came to. Bets have no narration, and programs wait for Run. */
const NARRATIONS = {
  line: "6 of 10 go free",
  friends: "works!",
  plan: "saves 5 for certain",
  three: "works!",
  fourth: "works!",
  ten: "That row has you in blue",
  listening: /Free! A quicker way.* the card says “blue”/,
  slip: "Number 5 slipped, and 7 of 10",
  colours: "only 3 heaps",
  fight: "Slain in 10 swings",
  tree: "179 monsters. You guessed about 50",
  runaway: "Stopped after 5 swings, at 1 head and 7 tails",
  deeper: "A win, with the limit at 9",
  twins: "after 59 visits",
  map: "Each number is the fewest swings",
  counting: "6 swings miss by 1 head",
  dragon: "Swing 8: Cut 20 heads. Now it has 16 heads",
  proof: "Right. The heads always leave 1",
  "five-hats": /Yes!.* your hat is red/,
  wall: /Yes!.* your hat is blue/,
  muddy: /Yes!.* you are muddy/,
  "riddle-maker": "No deal fits turn 3",
  ladder: "Slain in 11 swings! That is par",
  endless: "Swing 1: Cut 2 heads. Now it has 0 heads and 6 tails",
};

/** Steps that were joined, and the work that is held in another form. Everything else opens unchanged. */
const SINCE = {
  ten: { work: { step: "14", answer: "1" } },
  clues: { step: "ten", work: { step: "14", answer: "1" } },
  shrink: { step: "row", work: { count: "reds" } },
  count: { step: "row", work: { count: "reds" } },
  pattern: { step: "row", work: { count: "reds" } },
  morning: { step: "listening", work: {} },
  "monster-bet": { step: "tree", work: {} },
};

async function openStep(lesson, step) {
  await lesson.evaluate((hash) => Object.assign(location, { hash }), step);
  await lesson.locator(`main[data-step="${SINCE[step]?.step ?? step}"]`).waitFor();
  await settled(lesson);
}

/** The step is done, and its figure has these attributes. */
async function assertRestored(lesson, step, attributes) {
  await openStep(lesson, step);
  await isEarned(lesson);
  const found = await lesson
    .locator(".play > :first-child")
    .evaluate((figure, names) => names.map((name) => [name, figure.getAttribute(name)]), Object.keys(attributes));
  assert.deepEqual(Object.fromEntries(found), attributes, step);
}

async function assertCard(lesson) {
  await openStep(lesson, "end");
  const card = (await lesson.locator(".card").innerText()).replace(/\s+/g, " ");
  assert.match(
    card,
    /Count every red .*you bet 6.* \(you bet 8\) Your best fight 10 Puzzles finished 15 of 16 Found with no help 14 of 16/,
  );
}

/** `lesson` is a page or a frame. */
export async function assertOpensWhole(lesson) {
  for (const [step, { taken, work }] of Object.entries(JSON.parse(FINISHED).steps)) {
    // What was in pockets is now in the history, as pockets.test.js checks.
    const attributes = only(SINCE[step]?.work ?? work, (name, text) => !isPocket(name, text));
    await assertRestored(lesson, step, { ...(!SINCE[step] && taken), ...attributes });
    if (NARRATIONS[step]) await says(lesson, NARRATIONS[step]);
    if (work.code) assert.equal(await lesson.getByRole("textbox", { name: "Your program" }).inputValue(), work.code);
  }
  await assertCard(lesson);
}

/** A course's record alone has the goals, what steps take from each other, and the ladder's scores. */
export async function assertOpensWithoutWork(lesson) {
  for (const [step, { taken, work }] of Object.entries(JSON.parse(FINISHED).steps))
    await assertRestored(lesson, step, { ...(!SINCE[step] && taken), scores: work.scores ?? null });
  await assertCard(lesson);
}
