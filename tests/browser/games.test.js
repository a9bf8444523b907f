// <hat-game>, and its chapter.

import assert from "node:assert/strict";
import { test } from "node:test";
import { violations } from "../support/axe.js";
import { button, LOADER, open, openLesson, says, show } from "../support/browser.js";
import { overflows } from "../support/controls.js";
import { arrived, isEarned, PHONE } from "../support/lesson.js";

async function plan(page, words) {
  for (const [sight, word] of Object.entries(words)) {
    for (const row of await page
      .getByRole("button", { name: new RegExp(`${sight.replace(/red|blue/g, "$& on \\d")}:`) })
      .all())
      while (!(await row.locator(".unseen").textContent()).endsWith(word)) await row.click();
  }
  await button(page, "Let the guard try it").click();
}

/** By the rule on the card, from the clubs alone. */
async function wordByClubs(page) {
  const clubs = await page.locator(".clubs svg").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  const isTidy = (own) => clubs.every((club) => club.replace("covered", own).split("blue").length % 2 === 1);
  return isTidy("red") ? "Say “blue”" : isTidy("blue") ? "Say “red”" : /^Pass/;
}

test("the chapter is played with a wrong decision in each step, and fits a phone", async () => {
  const page = await openLesson({ address: "#games", viewport: PHONE });
  const onwards = async (step) => {
    await isEarned(page);
    assert.deepEqual([await overflows(page), await violations(page)], [[], []], step);
    await page.locator("#next").click();
    await arrived(page, step);
  };
  await plan(page, { "sees blue": "blue" });
  await says(page, /saves 0 of 2 for certain. On this deal, 0 of 2/);
  await plan(page, { "2 sees blue": "red", "2 sees red": "blue" });
  await says(page, "saves 1 of 2 for certain. None is better");
  await onwards("games-bet");
  await button(page, /^4$/).click();
  await onwards("games-pass");
  await plan(page, { "1 sees red, red": "red" });
  await says(page, "wins 1 of the 8 deals");
  await plan(page, { "red, red": "blue", "blue, blue": "red" });
  await page.getByText("6 of 8! That beats your bet of 4").waitFor();
  await page.getByRole("img", { name: "All 8 deals. The plan does well on 6." }).waitFor();
  await onwards("games-make");
  await page.getByLabel("Hats", { exact: false }).first().selectOption({ label: "a set stock" });
  for (const [stock, verdict] of [
    ["1, 1", "Hats of each colour: must have a hat for each of the 3"],
    ["2, 1", "saves 3 of 3 for certain"],
  ]) {
    await page.getByLabel("Hats of each colour").fill(stock);
    await page.keyboard.press("Tab");
    await says(page, verdict);
  }
  await isEarned(page);
  assert.deepEqual(await overflows(page), []);
});

test("seven can follow a Hamming code from its clubs alone", async () => {
  const page = await show('<hat-game mode="follow" people="7" sees="all" speak="together" pass rounds="3"></hat-game>');
  await button(page, typeof (await wordByClubs(page)) === "string" ? /^Pass/ : "Say “red”").click();
  await says(page, /^No\./);
  for (const _ of [1, 2, 3]) {
    await button(page, "Try new hats").click();
    await button(page, await wordByClubs(page)).click();
  }
  await says(page, "wins 112 of the 128 deals");
});

test("a ring is one choice, stays one as it grows, can be redrawn by touch, and offers its best plan", async () => {
  const page = await show('<hat-game mode="make" colors="3" speak="together" right="1"></hat-game>');
  const sees = () => page.locator("hat-game").getAttribute("sees");
  await page.getByLabel("They see").selectOption({ label: "neighbours" });
  await page.getByLabel("People").fill("4");
  await page.keyboard.press("Tab");
  await says(page, "wins 81 of the 81 deals");
  assert.equal(await sees(), "neighbours");
  for (const number of [1, 3, 2, 1]) await button(page, `Prisoner ${number},`).click();
  assert.equal(await sees(), "2,3;0,2;1,3;0,2");
  await page.getByLabel("They see").selectOption({ label: "neighbours" });
  await says(page, "wins 81 of the 81 deals");
  await button(page, "Best plan").click();
  await says(page, "This plan wins 81 of the 81 deals");
  await button(page, "Number 1 sees red on 2, blue on 4").waitFor();
});

test("Show me gives the best plan and why none is better, or says what is not settled", async () => {
  for (const [attributes, verdict] of [
    ['people="3"', /saves 2 of 3 for certain. None is better: the guard/],
    ['people="5" sees="all" speak="together" pass', /wins 25 of the 32 deals. None is better: a computer search/],
    ['people="13" sees="all" speak="together" pass', /of the 8,192 deals. None can beat 7,606/],
    ['people="100"', /saves 99 of 100 for certain/],
  ]) {
    const page = await show(`<hat-game ${attributes}></hat-game>`);
    await button(page, "Show me").click();
    await says(page, verdict);
  }
});

test("only a page with a game downloads the search, which can be stopped", async () => {
  const others = await open("<hat-line></hat-line><hat-riddle></hat-riddle>", { head: LOADER });
  assert.deepEqual(
    others.requested.filter((url) => url.includes("game")),
    [],
  );
  const page = await open('<hat-game mode="make" people="10" sees="all" speak="together" pass></hat-game>', {
    head: LOADER,
    wait: false,
  });
  await button(page, "Stop").click();
  await says(page, "Stopped before the end");
});

test("hands are raised in the riddle maker", async () => {
  const page = await show('<hat-riddle mode="make" stock="3,3" sees="all" turns="-"></hat-riddle>');
  await page.getByLabel("Who speaks").selectOption({ label: "Everyone" });
  for (const [label, left] of [
    ["hand up for red.", "4 deals fit"],
    ["“I don’t know.”", "1 deal fits. Prisoner 1 must have red"],
  ]) {
    await page.getByLabel("What they say").selectOption({ label });
    await button(page, "Say it next").click();
    await says(page, left);
  }
  assert.match(await page.locator("hat-riddle").getAttribute("turns"), /^0:upR\+1:upR\+2:upR,0:no/);
});
