import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  BLOG,
  button,
  DIST,
  HOME,
  newPage,
  open,
  openLesson,
  pressByKey,
  says,
  settled,
  tabTo,
} from "../support/browser.js";

const PHONE = { viewport: { width: 360, height: 740 } };

test("the hat chapter, by keyboard, from the first guess to parity", async () => {
  const page = await openLesson(PHONE);
  const press = (scope, name, times) => pressByKey(page, button(scope, name), times);
  const choose = async (box, text) => {
    await tabTo(page, box);
    await page.keyboard.type(text);
  };
  const [first, plans, hand, growing, checking, patterns, second] = [
    "#first-try",
    "hat-plans",
    "#by-hand",
    "#growing",
    "#checking",
    "#shrinking",
    "#second-try",
  ].map((id) => page.locator(id));
  const untilParity = await page.locator("#hats").innerText();
  assert.doesNotMatch(untilParity, /\bodd\b|parity|remainder/i);

  await press(first, "Step", 4);
  await press(first, "Say “red”");
  await says(first, /You say “red”/);

  const pairs = plans.getByRole("group", { name: "Pairs" });
  await choose(pairs.getByRole("combobox"), "5");
  await press(pairs, "Test it");
  await says(plans, /saves 5 for certain, and 7.5 on average. Your guess was right/);
  await press(plans, "Replay its worst line");
  await press(plans, "Step", 10);
  await says(plans, "5 of 10 go free");

  await press(hand, "3 prisoners");
  for (const row of [1, 2, 3, 4]) await press(hand, `Row ${row}`);
  await says(hand, /Rows 1 and 3 clash. Prisoner 2/);
  for (const row of [2, 3]) await press(hand, `Row ${row}`);
  await says(hand, /This table works/);
  await press(hand, "Try every possible table");
  await says(hand, /16 ways .* only 2 of them work/);

  await press(growing, "Add a prisoner", 9);
  await says(growing, "10 prisoners, 512 rows");
  await tabTo(page, growing.getByRole("slider", { name: "Inspect a row" }));
  await page.keyboard.press("ArrowRight");
  await says(growing, `Row 2: signal 1 for ${"red, ".repeat(8)}blue`);
  await press(checking, "Next clue", 8);
  await says(checking, "2 rows fit");
  assert.equal(await checking.getByRole("img", { name: /^signal \d for \w+, \w+, covered/ }).count(), 2);
  await press(checking, "Next clue");
  await says(checking, /1 row fits. So their hat is/);
  assert.equal(await checking.getByRole("img", { name: /covered/ }).count(), 0);

  await press(patterns, "The first hat");
  await says(patterns, /loses too much/);
  await press(patterns, "How many red");
  await says(patterns, /works, with 10 values/);
  await press(patterns, "Make your own");
  await choose(patterns.getByLabel("Divide by"), "2");
  await says(patterns, /works, with 2 values .* nothing can beat it/);
  await pressByKey(page, page.locator("#parity summary"));
  assert.match(await page.locator("#parity").innerText(), /odd or even/);

  await press(second, "Step", 4);
  const told = (await second.locator(".unseen").allTextContents()).join();
  await press(second, `Say “${told.match(/blue/g).length % 2 ? "blue" : "red"}”`);
  await says(second, /you go free/);
  await press(page.locator("#three-colours"), "Find it for me");
  await says(
    page.locator("#three-colours"),
    /0 points for red, 1 point for blue, and 2 points for green, .* dividing by 3/,
  );
});

test("the hat figures work with more colours", async () => {
  const page = await open(
    '<hat-table colors="3" all></hat-table><hat-plans colors="3" prisoners="4" guesses="derived"></hat-plans><hat-table colors="8" mode="grow" step="5"></hat-table>',
  );
  await says(page, /19,683 ways .* only 12 of them work/);
  await says(page, /all 81 lines it saves 3 for certain/);
  await says(page, "6 prisoners, 32,768 rows");
});

test("the reader's own fight is drawn on the trees and the map", async () => {
  const page = await openLesson();
  for (const swing of ["Cut 2 heads", "Cut 1 head", "Cut 2 tails"]) await button(page.locator("#fight"), swing).click();
  await button(page.locator("#tree"), "Open along my fight").click();
  assert.deepEqual(await page.locator("#tree .taken > .node > button > span").allTextContents(), ["1H3T", "2H1T"]);
  await button(page.locator("#deepening"), "Finish the round").click({ clickCount: 3 });
  assert.equal((await page.locator("#deepening .walk .mine").getAttribute("d")).match(/C/g).length, 2);
  assert.equal((await page.locator("#map .marks .mine").getAttribute("d")).match(/Q/g).length, 2);
  await page.locator("#guess").fill("7");
  await page.locator("#fewest summary").click();
  assert.match(await page.locator("#fewest").innerText(), /is 9\. You guessed 7/);
});

test("the site works from file://", async () => {
  for (const file of ["index.html", "example.html"]) {
    const page = await newPage();
    await page.goto(new URL(file, DIST).href);
    await settled(page);
    await page.locator("monster-fight .swings button").first().click();
    await says(page, /Swing 1/);
    assert.equal(await page.getByRole("alert").count(), 0);
  }
});

test("the page asks no other host for anything, and stores nothing", async () => {
  const page = await openLesson();
  await button(page, "Cut 2 heads").click();
  await page.getByText("Share", { exact: true }).first().click();
  assert.deepEqual(
    page.requested.filter((url) => !url.startsWith(HOME)),
    [],
  );
  assert.deepEqual(await page.context().storageState({ indexedDB: true }), { cookies: [], origins: [] });
  assert.equal(await page.evaluate(() => sessionStorage.length), 0);
});

test("opened before a build, the page says which command to run", async () => {
  const page = await newPage({ pages: { [BLOG]: { body: readFileSync(new URL("../index.html", DIST)) } } });
  await page.goto(BLOG);
  assert.ok(await page.getByText("npm start").isVisible());
  await page.goto(new URL("../index.html", DIST).href);
  await settled(page);
  assert.ok(await page.getByText("npm start").isHidden());
});

test("the teachers' notes print on one page", async () => {
  const page = await newPage();
  await page.goto(`${HOME}teachers.html`);
  const pdf = await page.pdf({ format: "Letter", margin: { top: "1cm", bottom: "1cm" } });
  assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
});

test("the lesson prints with its answers open and its figures filled in, and is as it was afterwards", async () => {
  const page = await openLesson();
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await says(page.locator("#growing"), "4 prisoners, 8 rows");
  assert.deepEqual(
    [await page.locator("section > details:not([open])").count(), await page.getByRole("alert").count()],
    [0, 0],
  );
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await says(page.locator("#growing"), "1 prisoner, 1 row");
  assert.equal(await page.locator("details[open]").count(), 0);
});
