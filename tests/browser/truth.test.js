// What a step says at its end is true, however the reader got there.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, HOME, openLesson, says } from "../support/browser.js";
import { arrived, isEarned, PLAYS, searchWith } from "../support/lesson.js";

/** The numbers in each step's closing words, in order, as worked out by hand. */
const NUMBERS = {
  friends: [],
  plan: [5],
  three: [6],
  fourth: [4, 4, 2, 7],
  ten: [9, 512],
  row: [512],
  listening: [1],
  colours: [0, 1, 2],
  fight: [],
  tree: [],
  deeper: [9],
  twins: [59, 3080],
  map: [166],
  counting: [2, 5],
  proof: [3],
  trick: [],
};
/** Said to a reader who was shown the answer, or who came by a link, these would be false. */
const CREDIT = /you (have (made|shown|found|shrunk|beaten)|knew)|your (plan|signal)|you bet/i;

const closingWords = (page) => page.locator(".beats > .found:not(.offstage)").innerText();
const numbersIn = (text) => (text.match(/\d[\d,]*\d|\d/g) ?? []).map((digits) => Number(digits.replace(",", "")));

async function readerAt(step, page) {
  page ??= await openLesson();
  await page.goto(`${HOME}#${step}`);
  await arrived(page, step);
  const press = (target) => (target.click ? target : button(page, target)).click();
  const choose = (box, label) => page.getByLabel(box).selectOption({ label });
  return { page, press, choose, even: "red", counts: "blue" };
}

async function beShown({ page, press }, step) {
  if (step === "tree") await press(/^8$/);
  const show = page.getByRole("button", { name: /^Show (me|solution)/, disabled: false });
  for (let presses = 0; presses < 100 && (await page.locator("#next.ready").count()) === 0; presses++) {
    // It may have turned into Pause since it was found.
    await show.evaluateAll(([first]) => first?.textContent.includes("Show") && first.click());
    await page.waitForTimeout(60);
  }
}

for (const [step, numbers] of Object.entries(NUMBERS)) {
  test(`${step} ends with the right numbers, played or shown`, async () => {
    for (const reach of [PLAYS[step], beShown]) {
      const reader = await readerAt(step);
      await reach(reader, step);
      await isEarned(reader.page);
      assert.deepEqual(numbersIn(await closingWords(reader.page)), numbers);
      const said = `${await closingWords(reader.page)} ${await reader.page.getByRole("status").first().innerText()}`;
      if (reach === beShown) assert.doesNotMatch(said, CREDIT);
    }
  });
}

test("every plan that reaches the goal saves just what the closing words say", async () => {
  for (const [team, tells, others] of [
    ["10", "the commonest colour", "repeat the leader’s word"],
    ["2", "not the hat just ahead", "say the opposite word"],
  ]) {
    const { page, press, choose } = await readerAt("plan");
    for (const [box, label] of Object.entries({ "Teams of": team, "Each leader": tells, "The rest": others }))
      await choose(box, label);
    await press("Try it");
    await says(page, "saves 5 for certain");
    assert.deepEqual(numbersIn(await closingWords(page)), [5]);
  }
});

test("no bet is taken once its answer is out, and one that was taken before is answered", async () => {
  for (const [bet, settling, amount] of [
    ["hat-bet", "ten", /^9$/],
    ["tree", "deeper", /^9$/],
  ]) {
    const late = await readerAt(settling);
    await PLAYS[settling](late);
    await isEarned(late.page);
    await readerAt(bet, late.page);
    assert.match(await closingWords(late.page), /^The answer is out/);
    assert.equal(await late.page.locator(".bet button[aria-disabled=false]").count(), 0);

    const early = await readerAt(bet);
    await early.press(amount);
    await PLAYS[settling](await readerAt(settling, early.page));
    await isEarned(early.page);
    assert.match(await closingWords(early.page), /Just as you bet/);
  }
});

test("a reader who has won in 9 has only to rule out 8, and every search's result is told", async () => {
  const reader = await readerAt("fight");
  for (const swing of ["Cut 1 tail", "Cut 2 tails", "Cut 2 heads"])
    for (const _ of [1, 2, 3]) await reader.press(swing);
  await isEarned(reader.page);
  const { page, press } = await readerAt("deeper", reader.page);
  await says(page, /won in 9 swings.*limit at 8/);
  await press("9 is the fewest");
  await searchWith(reader, 3);
  await says(page, /Limit 3: it visited 28 monsters.*how would you show that 8/);
  await searchWith(reader, 8);
  await isEarned(page);
});

test("a run can be skipped to its result", async () => {
  const page = await openLesson({ address: "#plan" });
  await button(page, "Try it").click();
  await page.locator(".skip button").click();
  assert.equal(await page.locator("hat-planner").getAttribute("step"), "10");
});

test("the dragon can be given up after a fair try, or at a dead end", async () => {
  for (const cuts of [Array(8).fill(15), [17, 17, 17, 17, 17, 20, 17]]) {
    const { page, press } = await readerAt("dragon");
    for (const heads of cuts) await press(`Cut ${heads} heads`);
    await page.getByRole("link", { name: "I think it cannot be done" }).click();
    await arrived(page, "proof");
  }
});
