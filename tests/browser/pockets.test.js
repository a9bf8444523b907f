// Links, progress and a course record from when "Show me" and "Start afresh" set work aside in attributes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, HOME, more, newPage, openLesson, says, settled } from "../support/browser.js";
import { arrived } from "../support/lesson.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const LINKS = JSON.parse(fixture("links-v2.json"));

const isWatching = (page) => page.getByText("The answer is on show").first().isVisible();

async function leaveAnswer(page) {
  assert.ok(await isWatching(page));
  await button(page, "My own try").click();
}

/** What each must open to. */
const OPENS = {
  async "hat-team"(page) {
    await says(page, "works!");
    await leaveAnswer(page);
    await says(page, "3 pictures are left");
  },
  async "monster-proof"(page) {
    await page.getByRole("button", { name: "Divide by 4", pressed: true }).waitFor();
    assert.ok(!(await isWatching(page)));
  },
  "monster-tree": (page) => says(page, "179 monsters"),
  async "monster-fight"(page) {
    await says(page, "Slain in 9");
    await leaveAnswer(page);
    await says(page, "1 head and 3 tails");
    assert.equal(await page.locator("monster-fight").getAttribute("undone"), "2");
  },
  async "hat-code"(page) {
    const program = () => page.getByRole("textbox", { name: "Your program" }).inputValue();
    const programs = [await program()];
    await leaveAnswer(page);
    programs.push(await program());
    await more(page).click();
    for (const _ of [1, 2, 3, 4]) {
      await button(page, "Take that back").click();
      programs.push(await program());
    }
    const reworked = "// the answer, reworked";
    assert.deepEqual(programs, [
      reworked,
      "// second script",
      reworked,
      "// first script",
      "# second python",
      "# first python",
    ]);
  },
  async "monster-maker"(page) {
    assert.equal(await page.locator("monster-maker textarea").first().inputValue(), "3H; 1H:");
  },
};

for (const link of LINKS) {
  const tag = new URLSearchParams(link).get("figure");
  test(`an old link to <${tag}> opens whole`, async () => {
    const page = await openLesson({ address: `embed.html#${link}` });
    assert.equal(await page.locator("main > p").count(), 0);
    await OPENS[tag](page);
  });
}

test("progress in format 2 opens whole", async () => {
  const page = await newPage();
  await page.goto(`${HOME}teachers.html`);
  const old = JSON.parse(fixture("progress-v2.json"));
  // A tick on the ladder that Endless had.
  old.steps.endless.work.scores = "3";
  await page.evaluate((text) => localStorage.setItem("hats-and-hydras.lesson", text), JSON.stringify(old));
  const goTo = (step) => page.goto(`${HOME}#${step}`).then(() => arrived(page, step));
  const steps = {
    three: "hat-team",
    proof: "monster-proof",
    tree: "monster-tree",
    fight: "monster-fight",
    "code-pairs": "hat-code",
  };
  for (const [step, tag] of Object.entries(steps)) {
    await goTo(step);
    await OPENS[tag](page);
  }

  await goTo("row");
  const hats = () => page.locator("hat-row").getAttribute("hats");
  await leaveAnswer(page);
  assert.equal(await hats(), "BRBRRBRBR");
  await more(page).click();
  await button(page, "Take that back").click();
  assert.equal(await hats(), "BBBRRBRBR");

  await goTo("endless");
  await says(page, "Swing 3");
  await goTo("ladder");
  await says(page, "Swing 1");
  await page.locator(".bar select").selectOption("2");
  await settled(page);
  const { version, steps: now } = await page.evaluate(() => JSON.parse(localStorage.getItem("hats-and-hydras.lesson")));
  assert.deepEqual([version, now.ladder.helped, now.ladder.work.scores.slice(0, 4)], [3, true, "3,-,"]);
  for (const [id, { goals, aided }] of Object.entries(old.steps))
    assert.ok(goals.every((goal) => now[id].goals.includes(goal)) && now[id].aided === aided, id);
});
