// solve.html, and the animations as they play.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { violations } from "../support/axe.js";
import { button, DIST, FOLDERS, open, openLesson, says, settled } from "../support/browser.js";

const PHONE = { width: 390, height: 700 };
const answer = (page, text) => page.locator(".answer:visible").filter({ hasText: text }).waitFor();
const type = (page, name, text) => page.getByRole("spinbutton", { name }).fill(text);

test("both puzzles are one press from the title, with their answers, and play to their ends", async () => {
  const page = await openLesson({ viewport: PHONE });
  assert.equal(await page.getByRole("link", { name: /^Work/ }).getAttribute("href"), "#hats");
  await page.getByRole("link", { name: /^Watch/ }).click();
  await answer(page, "9 of 10 go free for certain");
  await answer(page, "It can be slain in 9 swings");
  await settled(page);
  assert.deepEqual(await violations(page), []);
  for (const [tag, ending] of [
    ["hat-line", "9 for certain, and the first by luck"],
    ["monster-fight", "Slain in 9 swings"],
  ]) {
    await button(page.locator(tag), "Play").click();
    await button(page.locator(tag), "Pause").waitFor();
    await button(page.locator(tag), "Go to the end").click();
    await says(page, ending);
  }
});

test("the first answers are in the page itself, in each language, and it reflows at 320 px", async () => {
  for (const folder of FOLDERS) {
    const written = [...readFileSync(new URL(`${folder}solve.html`, DIST), "utf8").matchAll(/"answer">(.*?)</g)];
    const viewport = { width: 320, height: 600 };
    const page = await openLesson({ address: `${folder}solve.html`, viewport, colorScheme: "dark" });
    const shown = await page.locator(".answer").allTextContents();
    assert.deepEqual(shown, [written[0][1], written[1][1]]);
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 320);
    assert.deepEqual(await violations(page), []);
  }
});

test("the answers follow the boxes, a bad number is named, and a reload or a link loses nothing", async () => {
  const page = await openLesson({ address: "solve.html" });
  await type(page, "Prisoners", "1000");
  await type(page, "Colours", "8");
  await answer(page, "999 of 1,000 go free for certain. The first to speak has 1 chance in 8.");
  await type(page, "Tails", "0");
  await answer(page, /cannot be slain\. \w/);
  await type(page, "Tails", "1000000000000");
  await answer(page, /It can be slain in 750,000,000,0\d\d swings/);
  await type(page, "Tails", "4");
  for (const tag of ["hat-line", "monster-fight"]) await button(page.locator(tag), "Step").click();
  const link = page.url();
  await type(page, "Colours", "9");
  await page.getByText("Colours: type a whole number from 2 to 8.").waitFor();
  await page.reload();
  assert.equal(await page.getByRole("spinbutton", { name: "Colours" }).inputValue(), "9");
  for (const copy of [page, await openLesson({ address: link.split("/").pop() })]) {
    await says(copy, "Prisoner 1 says");
    await says(copy, "Swing 1:");
  }
  const damaged = await openLesson({ address: "solve.html#heads=4&step=99&shown=x" });
  await says(damaged, "10 prisoners are ready");
  await says(damaged, "4 heads and 3 tails");
});

test("the reader's own try outlasts a reload, and the page leads on to Share and the workshop", async () => {
  const page = await openLesson({ address: "solve.html#heads=5" });
  for (const name of ["My own try", "Cut 2 heads", "Cut 1 tail", "Undo"]) await button(page, name).click();
  await page.reload();
  await button(page, "Redo").click();
  await says(page, "3 heads and 4 tails");
  await page.getByRole("button", { name: "Share" }).last().click();
  assert.match(await page.getByRole("textbox", { name: "Link", exact: true }).inputValue(), /rules=5H3T.*played=1/);
  await page.getByRole("link", { name: "Try other rules" }).click();
  await says(page.locator("monster-maker"), "5 heads and 3 tails");
});

test("the course package has neither the page nor a door to it", () => {
  const files = unzipSync(readFileSync(new URL("hats-and-hydras-scorm.zip", DIST)));
  const pages = Object.keys(files).filter((name) => name.endsWith(".html"));
  assert.ok(pages.includes("de/index.html"));
  for (const name of pages) assert.doesNotMatch(name + strFromU8(files[name]), /solve\.html/);
});

/** Presses a button, and gives the text that can be seen at each of some seconds after. */
function textsAt(control, times) {
  return control.evaluate(async (pressed, times) => {
    const root = pressed.getRootNode();
    pressed.click();
    await new Promise((resolve) => setTimeout(resolve));
    const isSeen = (element) => element.checkVisibility({ opacityProperty: true });
    return times.map((time) => {
      for (const animation of root.getAnimations()) animation.currentTime = 1000 * time;
      const texts = [...root.querySelectorAll(".speech p, .counts span, .present text, .taunt, .file text")];
      return texts.flatMap((text) => (isSeen(text) ? text.textContent.trim() : [])).join(" | ");
    });
  }, times);
}

for (const reducedMotion of ["no-preference", "reduce"])
  test(`no word tells of a result before the picture has reached it (${reducedMotion} motion)`, async () => {
    const page = await open('<monster-fight></monster-fight><hat-line hats="BB" step="1"></hat-line>', {
      reducedMotion,
    });
    assert.deepEqual(await textsAt(button(page, "Cut 2 tails"), [0.3, 1.25, 2.6]), [
      "3 heads | 3 tails | Swing 1: Cut 2 tails. | 3H3T",
      "3 heads | 1 tail | Swing 1: Cut 2 tails. | 3H3T",
      "4 heads | 1 tail | Swing 1: Cut 2 tails. Now it has 4 heads and 1 tail. | 4H1T",
    ]);
    const [before, after] = await textsAt(button(page, /^Step/), [0.3, 9]);
    assert.doesNotMatch(before, /free|How did/);
    assert.match(after, /How did they do that.*2 of 2 go free/s);
  });

test("the count is a hint: `why` draws it in a quiet figure too, and hiding hints removes it", async () => {
  const lines = ["why quiet", "why hide=hints", ""].map((extra) => `<hat-line step="2" ${extra}></hat-line>`);
  const page = await open(lines.join(""));
  const counted = await page
    .locator("hat-line")
    .evaluateAll((all) => all.map((one) => window.deep(one, ".thought").length));
  assert.deepEqual(counted, [1, 0, 0]);
});
