import assert from "node:assert/strict";
import { test } from "node:test";
import { button, listen, more, open, pressByKey, says, show } from "../support/browser.js";

const SWINGS = ["Cut 1 head", "Cut 2 heads", "Cut 1 tail", "Cut 2 tails"];
const SHORTEST = [2, 2, 2, 3, 3, 3, 1, 1, 1];
const trail = async (page) =>
  (await page.getByRole("list", { name: "The fight so far" }).locator("b").allTextContents()).join(" ");

for (const [way, press] of Object.entries({
  mouse: (_, target) => target.click(),
  touch: (_, target) => target.tap(),
  keyboard: pressByKey,
})) {
  test(`the monster is slain by ${way}`, async () => {
    const page = await open("<monster-fight></monster-fight>", { hasTouch: true, reducedMotion: "no-preference" });
    const finishes = await listen(page, "finish");
    for (const index of [0, ...SHORTEST]) await press(page, button(page, SWINGS[index]));
    await says(page, "Slain in 10 swings! The best possible is 9.");
    assert.deepEqual(await finishes(), [{ swings: 10 }]);
  });
}

test("presses in the same instant all count", async () => {
  const page = await open("<monster-fight></monster-fight>", { reducedMotion: "no-preference" });
  await page.locator("monster-fight").evaluate((fight, swings) => {
    const buttons = fight.shadowRoot.querySelectorAll(".swings button");
    for (const index of swings) buttons[index].click();
  }, SHORTEST);
  await says(page, "Slain in 9 swings! Nobody can do it in fewer.");
});

test("the greedy fight loses, says why, and offers the way back", async () => {
  const page = await show("<monster-fight></monster-fight>");
  await more(page).click();
  for (const index of [1, 3, 1, 2, 3, 0]) await button(page, SWINGS[index]).click();
  await says(page, /can no longer be slain. No swing can change it/);
  assert.equal(await trail(page), "3H3T 1H3T 2H1T 0H1T 0H2T 1H0T 1H0T");
  assert.ok(await button(page, "Cut 2 heads it has 1 head").isDisabled());
  await button(page, "Go back").click();
  await says(page, /Now it has 0 heads and 2 tails/);
  await button(page, "Hint").click();
  await says(page, /Hint: Cut 1 tail\./);
  await button(page, "Undo").click();
  await button(page, "Redo").click({ clickCount: 2 });
  assert.equal(await trail(page), "3H3T 1H3T 2H1T 0H1T 0H2T 1H0T");
  await button(page, "Start again").click();
  assert.equal(await trail(page), "3H3T");
});

test("following the hints is a shortest fight", async () => {
  const page = await show("<monster-fight></monster-fight>");
  for (let swing = 0; swing < 9; swing++) {
    await button(page, "Hint").click();
    await page.locator(".hinted").click();
  }
  await says(page, "Slain in 9 swings!");
});

test("Show solution plays a shortest fight, of any length", async () => {
  const page = await show('<monster-fight speed="20" played="1,3"></monster-fight>');
  const finishes = await listen(page, "finish");
  await button(page, "Show solution").click();
  await finishes(1);
  await page
    .locator("monster-fight")
    .evaluate((fight) => Object.assign(fight, { rules: "1000000000000T; 2H:0; 1T:2T; 2T:1H", played: null }));
  await says(page, /has 0 heads and 1,000,000,000,000 tails/);
  await button(page, "Show solution").click();
  assert.deepEqual(await finishes(2), [{ swings: 9 }, { swings: 750_000_000_000 }]);
});

test("the drawing has as many of each part as the monster", async () => {
  const page = await show('<monster-fight rules="5H2T3W4L; 1H:0"></monster-fight>');
  const count = (kind) => page.locator(`[data-part=${kind}]`).count();
  assert.deepEqual(await Promise.all(["heads", "tails", "wings", "legs"].map(count)), [5, 2, 3, 4]);
});

test("a swing past the limit loses the fight", async () => {
  const page = await show('<monster-fight rules="2T; 1T:2T; 2T:0; limit=2"></monster-fight>');
  await button(page, "Cut 1 tail").click();
  await says(page, /over the limit of 2, so you lose/);
  await button(page, "Go back").click();
  await says(page, /Choose your swing/);
});

test("authors can hide controls and start a figure playing", async () => {
  const page = await show(
    '<monster-fight autoplay speed="20" hide="solution, hints share"></monster-fight><hat-line autoplay speed="20"></hat-line>',
  );
  await says(page, "Slain in 9 swings!");
  await says(page, "of 10 go free");
  assert.equal(
    await page
      .locator("monster-fight")
      .getByText(/Hint|Show solution|Share/)
      .count(),
    0,
  );
});

test("with the verdict hidden, a win does not say what the best is", async () => {
  const page = await show(`<monster-fight hide="solution hints verdict" played="0,${SHORTEST}"></monster-fight>`);
  assert.equal(await page.getByRole("status").innerText(), "Slain in 10 swings!");
});

test("a lone fight has a key to its monsters' names", async () => {
  const page = await show('<monster-fight played="2"></monster-fight>');
  await more(page).click();
  await page.getByText(/3H4T.* 3 heads and 4 tails/).waitFor();
});

test("a plan through counts too large to write is told of, and not played", async () => {
  const page = await show('<monster-fight rules="1000000000000H; 1H:10000T; 10000T:0"></monster-fight>');
  await button(page, "Show solution").click();
  await says(page, "It can be slain in 2,000,000,000,000 swings");
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a monster that only a limit makes invincible is not said to be unchangeable", async () => {
  const page = await show('<monster-ladder rung="12" played="2,2,3,2"></monster-ladder>');
  await says(page, "No swing can change it and stay within the limit.");
});
