import assert from "node:assert/strict";
import { test } from "node:test";
import { button, more, pressByKey, says, show, tabTo } from "../support/browser.js";

test("the tree opens by keyboard, and reads as nested lists", async () => {
  const page = await show("<monster-search></monster-search>");
  await pressByKey(page, button(page, "3H3T"));
  await says(page, /“Cut 1 head” changes nothing/);
  await pressByKey(page, button(page, "Open the next level"));
  const branchesOf = (name) => button(page, name).locator("xpath=../../*[@role='list']");
  const spoken = await branchesOf("3H3T").ariaSnapshot();
  assert.equal(
    spoken.match(/\dH\dT|\d[HT]: [a-z ]+/g).join(", "),
    "1H: no change, 1H3T, 2H: too few, 1H4T, 2H1T, 3H4T, 1H4T, 3H5T, 4H2T, 4H1T, 2H1T, 4H2T, 2T: too few",
  );
  assert.equal(await branchesOf("1H3T").getByRole("listitem").count(), 3);
  await button(page, "1 head and 3 tails, after “Cut 2 heads”: 1H3T").waitFor();
  await pressByKey(page, button(page, "2H1T"));
  await says(page, /lit up in 1 other place/);
  assert.equal(await page.locator(".alike").count(), 2);
});

test("dead and invincible monsters are marked", async () => {
  const page = await show('<monster-search rules="2H; 2H:0; 2H:1H; 1H:1H" open="s"></monster-search>');
  assert.deepEqual([await button(page, "0H slain").count(), await button(page, "1H invincible").count()], [1, 1]);
});

test("deepening goes from single steps to whole rounds, and its path plays as a fight", async () => {
  const page = await show('<monster-search method="deepening"></monster-search>');
  await pressByKey(page, button(page, /^Step/));
  await says(page, "Go deeper: 2H gives 1H3T.");
  await page.keyboard.press("Enter");
  await says(page, "Back up 1 swing and try the next branch: 1T gives 3H4T.");
  await pressByKey(page, button(page, "Finish the round"), 8);
  await says(page, "Round 8 visited 1,660 nodes and found no win.");
  await page.keyboard.press("Enter");
  await says(page, "a win in 9 swings. Nodes visited in all: 3,080.");
  await pressByKey(page, button(page, "Watch this fight"));
  await page.locator("monster-fight").evaluate((fight) => Object.assign(fight, { speed: 20 }));
  await says(page, "Slain in 9 swings!");
});

test("breadth-first search runs beside deepening, with a chart that can be read out", async () => {
  const page = await show('<monster-search method="breadth" speed="300"></monster-search>');
  await pressByKey(page, button(page, /^Play/));
  await says(page, "Nodes visited in all: 59.");
  await page.getByRole("img", { name: /deepening: 1; 4; 15; .* 3,080\. Breadth-first: 1; 4; 8; .* 59$/ }).waitFor();
});

test("a search says why it ended without a win", async () => {
  for (const [attributes, ending] of [
    ['depth="8"', "No fight wins within a depth of 8"],
    ['method="deepening" rules="40H40T; 2H:0; 1T:2T; 2T:1H"', "stopped at its budget of 10,000 nodes"],
    ['method="breadth" rules="5H; 2H:0"', "nothing left to try"],
  ]) {
    const page = await show(`<monster-search ${attributes}></monster-search>`);
    await more(page).click();
    await page.getByRole("slider").press("End");
    await says(page, ending);
  }
});

test("the map is driven by keyboard, and is also a table", async () => {
  const page = await show("<monster-map></monster-map>");
  await pressByKey(page, button(page, "All shortest fights"));
  await pressByKey(page, button(page, "Previous fight"));
  await says(page, "There are 166 shortest fights. This is number 166.");
  await tabTo(page, page.getByRole("application"));
  for (let press = 0; press < 4; press++) await page.keyboard.press("ArrowDown");
  await says(
    page,
    "3 heads and 0 tails. This monster cannot be slain. Whatever you do, it will only ever be 3H0T or 1H0T.",
  );
  await pressByKey(page, more(page));
  await pressByKey(page, page.getByText("As a table"));
  assert.deepEqual(
    await page
      .getByRole("row", { name: /^0 tails/ })
      .getByRole("cell")
      .allTextContents(),
    ["0", "hopeless", "1", "hopeless", "2", "hopeless", "3", "hopeless", "4"],
  );
  await pressByKey(page, button(page, "Zoom out"), 5);
  await page.getByText("not known").first().waitFor({ state: "detached" });
  const { width, height } = await page.getByRole("application").boundingBox();
  await page.getByRole("application").click({ position: { x: width - 1, y: height / 402 } });
  await says(page, "200 heads and 200 tails. It can be slain in 250 swings");
});

test("the map is a line for one kind of part, and a slice for three", async () => {
  const page = await show('<monster-map rules="10H; 3H:0; 4H:2H" size="6" at="5H"></monster-map>');
  await more(page).click();
  await page.getByText("As a table").click();
  assert.deepEqual(await page.getByRole("cell").allTextContents(), [
    "0",
    "hopeless",
    "hopeless",
    "1",
    "hopeless",
    "2",
    "2",
  ]);
  await page
    .locator("monster-map")
    .evaluate((map) => Object.assign(map, { rules: "1H1T1W; 1H:0; 1T:1H; 1W:1T", size: 2, at: "2T", axes: "HW" }));
  await page.getByRole("row", { name: "2 wings 10 11 12" }).waitFor();
});

test("the reader's own fight is drawn on the trees and the map, and is in no key where it is not drawn", async () => {
  const page = await show(
    '<monster-search path="1,0,3"></monster-search><monster-search id="deep" method="deepening" path="1,0,3"></monster-search><monster-map path="1,0,3"></monster-map><monster-map id="far" path="1,0,3" at="50H50T"></monster-map>',
  );
  await button(page, "Open along my fight").click();
  assert.equal((await page.locator(".scrolls .mine").getAttribute("d")).match(/C/g).length, 2);
  await button(page.locator("#deep"), "Finish the round").click({ clickCount: 3 });
  assert.equal((await page.locator("#deep .walk .mine").getAttribute("d")).match(/C/g).length, 2);
  const [near, far] = await page.locator("monster-map").all();
  assert.equal((await near.locator(".marks .mine").getAttribute("d")).match(/Q/g).length, 2);
  assert.deepEqual([await near.getByText(/your fight/i).count(), await far.getByText(/your fight/i).count()], [1, 0]);
});

test("what the solver cannot settle is not known, never hopeless", async () => {
  const page = await show('<monster-map rules="1000000000000H; 1H:10000T; 1T:10000W; 1W:0" size="2"></monster-map>');
  await says(page, /Undecided/);
  await more(page).click();
  await page.getByText("As a table").click();
  assert.deepEqual(new Set((await page.getByRole("cell").allTextContents()).filter(Boolean)), new Set(["not known"]));
});
