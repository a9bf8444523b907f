// Links in format 1, whose rules would be refused or read differently today.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HOME, newPage, openLesson, says } from "../support/browser.js";
import { openShare } from "../support/share.js";

const LIONS = "parts=lion, wolf; 3 L; 1 L: 1 wolf; 1 wolf: 0";
const address = (keys) => `${HOME}embed.html#${new URLSearchParams(keys)}`;

test("an old link opens to what it showed, and is shared in the newest format", async () => {
  for (const [keys, narration] of [
    [{ v: 1, figure: "monster-fight", rules: LIONS, played: "0" }, "Now you have 0 lion, 1 wolf, and 2 legs"],
    [{ figure: "monster-maker", rules: "parts=tail, head; 3 heads; 1 head: 0" }, "It cannot be done"],
    [{ v: 1, figure: "monster-maker", rules: "2H; 1H:1T; 1T:0; goal=0H" }, "slain in 4 swings"],
    [{ v: 1, figure: "monster-map", rules: LIONS, at: "0A1B2D", axes: "TL" }, /1 wolf, and 2 legs.* in 5 moves/],
    [{ v: 1, figure: "monster-map", rules: "parts=tiger, hare; 3T; 1T:1H; 1H:0", at: "2T" }, /2 tiger.* in 2 moves/],
  ]) {
    const page = await newPage();
    await page.goto(address(keys));
    await says(page, narration);
    assert.equal(await page.getByRole("alert").count(), 0);
    const link = await (await openShare(page)).text("Link");
    assert.match(link, /#v=3&/);
    const again = await newPage();
    await again.goto(link);
    await says(again, narration);
  }
});

test("in format 2 the same text is refused, with both readings", async () => {
  const page = await newPage();
  await page.goto(address({ v: 2, figure: "monster-fight", rules: LIONS }));
  assert.match(await page.getByRole("alert").innerText(), /“L” could stand for “legs” or for “lion”/);
});

test("an old link that cannot be upgraded is not shown as another puzzle", async () => {
  const page = await newPage();
  await page.route(/rust-fight/, (route) => route.abort());
  await page.goto(address({ v: 1, figure: "monster-map", rules: "parts=tail, head; 3 heads; 1 head: 0" }));
  assert.match(await page.getByRole("alert").innerText(), /did not arrive/);
  assert.equal(await page.locator("monster-map").count(), 0);
});

test("a link with no version says so where that changes its meaning, and a game that is too large is not damaged", async () => {
  const rules = encodeURIComponent("parts=horn/horns; 3 heads; 1 head: 0");
  for (const [link, role, notice] of [
    [`rules=${rules}`, "note", [/oldest notation, as “parts=horn\/horns; 3 horns; 1 horn: 0”/]],
    [`v=2&rules=${rules}`, "note", []],
    ["rules=3H;1H:0", "note", []],
    [`v=3&rules=${rules}`, "alert", [/damaged.*could be another word for “horns”/]],
    ["figure=hat-game&people=30&right=1", "alert", [/^This link asks for more.*worst deal/]],
  ]) {
    const page = await openLesson({ address: `embed.html#${link}` });
    if (notice.length > 0) await page.getByRole(role).filter({ hasText: notice[0] }).waitFor();
    assert.equal(await page.locator("main > p").count(), notice.length, link);
  }
});
