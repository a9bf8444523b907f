import assert from "node:assert/strict";
import { test } from "node:test";
import { button, open, pressByKey, says, tabTo } from "../support/browser.js";

const text = (page) => page.getByRole("textbox", { name: "Rules" });

test("the form and the text stay in step, by keyboard, and the monster can be fought at once", async () => {
  const page = await open("<monster-maker></monster-maker>");
  await tabTo(page, text(page));
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("4 wings\n2w -> nothing");
  await says(page, "It can be slain in 2 swings");
  await pressByKey(page, page.getByText("Edit in a form"));
  const start = page.getByRole("group", { name: "The monster", exact: true }).getByLabel("wings");
  assert.equal(await start.inputValue(), "4");
  await start.fill("1,001");
  await says(
    page,
    "Every swing changes the number of wings by a multiple of 2, so its remainder on dividing by 2 is always 1. A win needs a remainder of 0.",
  );
  await page.getByLabel("a swing takes what is there").press("Space");
  assert.equal(await text(page).inputValue(), "1001W\n2W:0\novercut");
  await pressByKey(page, button(page, "Cut 2 wings"));
  await says(page, "Now it has 999 wings");
});

test("a mistake keeps what was typed and points at the place", async () => {
  const page = await open("<monster-maker></monster-maker>");
  await text(page).fill("3H\n2X:0");
  assert.match(await page.getByRole("alert").innerText(), /Rules, line 2, column 2: “x” is not a kind of part/);
  assert.deepEqual([await page.locator("mark").innerText(), await text(page).inputValue()], ["X", "3H\n2X:0"]);
  await page.getByText("Edit in a form").click();
  const box = page.getByRole("group", { name: "Swing 2" }).getByLabel("cuts heads");
  await box.fill("two");
  assert.match(await page.getByRole("alert").innerText(), /Swing 2, heads: must be a whole number/);
  assert.equal(await box.inputValue(), "two");
});

test("each kind of verdict is a plain sentence", async () => {
  const page = await open("<monster-maker></monster-maker>");
  for (const [rules, sentence] of Object.entries({
    "100H; 15H:24H; 17H:2H; 20H:14H; 5H:17H; dies=on-last-cut":
      "multiple of 3, so its remainder on dividing by 3 is always 1. A win needs a remainder of 0 or 2.",
    "5H2T; 1H:2H; 1T:0": "No swing lowers the number of heads, which is 5. A win needs it to get down to 0.",
    "5H; 1H:0; goal=6H": "No swing raises the number of heads, which is 5. A win needs it to get up to 6.",
    "3H1T; 1H1T:0; 1H:2H1T": "No swing lowers the count “heads − tails”, which is 2.",
    "47H; 9H:0; 7H:0; dies=on-last-cut": "It can only ever turn into 24 different monsters",
    "9H; 5H:2H; 1H:2H": "No swing could ever be the winning one",
    "10H8T; 3T:1T; 3H:4H3T; 1H:0": "it will always have 1 or more tails",
    "1000000000000H; 1H:10000T; 1T:10000W; 1W:0": "Undecided: a win would take more than 9,007,199,254,740,991 swings",
  })) {
    await text(page).fill(rules);
    await says(page, sentence);
  }
});

test("the gallery, long plans and surprises", async () => {
  const page = await open("<monster-maker></monster-maker>");
  await page.getByRole("combobox").first().selectOption({ label: "A trillion heads" });
  await page.getByText("Show the plan").click();
  assert.deepEqual(await page.locator(".plan li").allTextContents(), [
    "Cut 2 tails, 500,000,000,000 times",
    "Cut 2 heads, 750,000,000,000 times",
  ]);
  await page.getByLabel("Difficulty").selectOption("hard");
  await button(page, "Surprise me").click();
  await says(page, /slain in 1[0-6] swings/);
});

test("the worksheet prints alone, with the answer key on its own page", async () => {
  const page = await open("<monster-maker></monster-maker>");
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await button(page, "Print a worksheet").click();
  await page.locator("[data-worksheet]").waitFor({ state: "attached" });
  await page.emulateMedia({ media: "print" });
  assert.ok(await page.locator("main").isHidden());
  const [tasks, key] = await page.locator(".sheet").allInnerTexts();
  assert.deepEqual(
    [tasks.match(/My answer/g).length, /can be slain/.test(tasks), key.match(/can be slain/g).length],
    [4, false, 4],
  );
  assert.equal((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length, 2);
  await page.locator("[data-worksheet]").waitFor({ state: "detached" });
  assert.ok(await page.locator("main").isVisible());
});
