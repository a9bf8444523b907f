// Around the steps: addresses, the map, languages, and what is kept on the device.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { violations } from "../support/axe.js";
import { BLOG, button, DIST, HOME, newPage, open, openLesson, says, settled } from "../support/browser.js";
import { arrived, isEarned } from "../support/lesson.js";
import { assertOpensWhole, FINISHED } from "../support/progress.js";

const KEY = "hats-and-hydras.lesson";
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const holding = (value) => ({
  storageState: { cookies: [], origins: [{ origin: new URL(HOME).origin, localStorage: [{ name: KEY, value }] }] },
});
const FIRST_FORMAT = readFileSync(new URL("../fixtures/progress-v1.json", import.meta.url), "utf8");

async function goTo(page, step) {
  await page.goto(`${HOME}#${step}`);
  await arrived(page, step);
}

test("each step has an address, the map reaches it, Back returns, and the focus follows", async () => {
  const page = await openLesson({ address: "#monster" });
  await arrived(page, "fight");
  await button(page, "Steps").click();
  assert.deepEqual(await violations(page), []);
  await page.getByRole("link", { name: "Twins" }).click();
  await arrived(page, "twins");
  assert.deepEqual([await page.title(), await page.locator(":focus").innerText()], ["Twins · Hats & Hydras", "Twins"]);
  await page.goBack();
  await arrived(page, "fight");
  await page.goto(`${HOME}#no-such-step`);
  await arrived(page, "title");
});

test("progress in format 1 opens whole in mid-lesson", async () => {
  const page = await openLesson(holding(FIRST_FORMAT));
  await arrived(page, "fight");
  await says(page, "Now it has 2 heads and 1 tail");
  await goTo(page, "three");
  await says(page, "It works!");
  await goTo(page, "listening");
  assert.match(await page.locator(".rule-card").innerText(), /count the blue hats.\s+Odd: say red.\s+Even: say blue/);
  await goTo(page, "end");
  const card = (await page.locator(".card").innerText()).replace(/\s+/g, " ");
  assert.match(card, /you bet 7.* Your best fight 12 .* Found with no help 2 of/);
});

test("progress in format 1 opens whole with every step played", async () => {
  const page = await openLesson(holding(FINISHED));
  const { steps } = JSON.parse(await page.locator("#script").textContent());
  const unpinned = steps.filter(
    ({ id, goals, chapter }) => goals.length > 0 && chapter !== "games" && !JSON.parse(FINISHED).steps[id],
  );
  assert.deepEqual(
    unpinned.map(({ id }) => id),
    ["row", "trick"],
  );
  await assertOpensWhole(page);
});

test("progress can be erased, and brought back", async () => {
  const page = await openLesson(holding(FIRST_FORMAT));
  await button(page, "Steps").click();
  await page.getByText("kept on this device").waitFor();
  await button(page, "Erase").click();
  assert.equal(await stored(page), null);
  await button(page, "Bring it back").click();
  await button(page, "Close").click();
  await page.reload();
  await says(page, "Now it has 2 heads and 1 tail");
});

test("damaged progress costs only the damaged piece", async () => {
  for (const damaged of [
    "{",
    "null",
    "[1]",
    '{"version":1,"step":7,"bets":{"saved":"x"},"steps":{"line":{"goals":3}}}',
  ]) {
    await arrived(await openLesson(holding(damaged)), "title");
  }
  const progress = JSON.parse(FIRST_FORMAT);
  progress.steps.fight.work = { played: "1,1,1", onclick: "throw 1" };
  progress.steps.three.result = { signals: "0000" };
  const page = await openLesson(holding(JSON.stringify(progress)));
  await says(page, "3 heads and 3 tails");
  await goTo(page, "listening");
  await page.getByText(/count the \w+ hats/).waitFor();
  assert.equal(JSON.parse(await stored(page)).bets.saved, 7);
});

test("a later release's progress is not written over", async () => {
  const page = await openLesson({ address: "#hat-bet", ...holding('{"version":4}') });
  await button(page, /^6$/).click();
  await isEarned(page);
  for (const name of ["Steps", "Erase"]) await button(page, name).click();
  assert.equal(await stored(page), '{"version":4}');
});

test("when storage is refused, the lesson says so and remembers for as long as it is open", async () => {
  const page = await newPage();
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => window.refused() }));
  await goTo(page, "hat-bet");
  await button(page, /^6$/).click();
  await goTo(page, "end");
  await page.getByText("you bet 6").waitFor();
  await button(page, "Steps").click();
  await page.getByText("not letting the page keep").waitFor();
});

test("the language starts from the browser's, and the switch keeps the step and the work", async () => {
  const page = await openLesson({ address: "#fight", locale: "de-AT" });
  assert.equal(page.url(), `${HOME}de/index.html#fight`);
  await page.locator(".swings button").nth(1).click();
  await page.locator("nav select").selectOption("es");
  await says(page, "1 cabeza y 3 colas");
  await page.locator("nav select").selectOption("en");
  await says(page, "1 head and 3 tails");
  await page.goto(HOME);
  await says(page, "1 head and 3 tails");
});

test("the site works from file://", async () => {
  for (const file of ["index.html#fight", "de/index.html#fight", "posts/monster.html", "read.html"]) {
    const page = await newPage();
    await page.goto(new URL(file, DIST).href);
    await settled(page);
    await page.locator("monster-fight .swings button").first().click();
    await says(page, /(Swing|Hieb) 1/);
    assert.equal(await page.getByRole("alert").count(), 0);
  }
});

test("the lesson asks no other host for anything, and a figure alone stores nothing", async () => {
  const [lesson, post] = [await openLesson({ address: "#fight" }), await open("<monster-fight></monster-fight>")];
  for (const page of [lesson, post]) await button(page, "Cut 2 heads").click();
  assert.deepEqual(
    lesson.requested.filter((url) => !url.startsWith(HOME)),
    [],
  );
  assert.deepEqual(await post.context().storageState({ indexedDB: true }), { cookies: [], origins: [] });
  assert.equal(await post.evaluate(() => sessionStorage.length), 0);
});

test("opened before a build, the page says which command to run", async () => {
  const page = await newPage({ pages: { [BLOG]: { body: readFileSync(new URL("../index.html", DIST)) } } });
  await page.goto(BLOG);
  assert.ok(await page.getByText("npm start").isVisible());
  await page.goto(new URL("../index.html", DIST).href);
  await arrived(page, "title");
});
