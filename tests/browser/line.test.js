import assert from "node:assert/strict";
import { test } from "node:test";
import { button, listen, more, open, pressByKey, says, show } from "../support/browser.js";

const labels = (page) => page.getByRole("listitem").locator(".unseen").allTextContents();

test("it plays to the end, animated, and reports how many were saved", async () => {
  const page = await open('<hat-line hats="RBBRBRRRBB" speed="8"></hat-line>', { reducedMotion: "no-preference" });
  const finishes = await listen(page, "finish");
  await button(page, /^Play/).click();
  await says(page, /9 of 10 go free/);
  assert.deepEqual(await finishes(), [{ saved: 9 }]);
  await more(page).click();
  await button(page, /^Back/).click();
  await says(page, /Prisoner 9 says “blue”/);
  await page.getByRole("slider").fill("2");
  await button(page, "Why?").click();
  await says(
    page,
    /blue count is odd. I have heard 0 blue since and I see 4. That makes 4, which is even, so mine must be blue/,
  );
});

test("it plays by touch and by keyboard, and a hat can be changed by either", async () => {
  const page = await open('<hat-line hats="r r b"></hat-line>', {
    hasTouch: true,
    viewport: { width: 360, height: 700 },
  });
  await button(page, "Prisoner 1").tap();
  await pressByKey(page, button(page, "Prisoner 2"));
  assert.equal(await page.locator("hat-line").getAttribute("hats"), "BBB");
  await button(page, /^Step/).tap();
  await pressByKey(page, button(page, /^Step/), 2);
  await says(page, /2 of 3 go free/);
});

test("the reader in the line learns nothing of their own hat or those behind", async () => {
  const seenBy = async (hats) => {
    const page = await open(`<hat-line hats="${hats}" you="2" plan="red" why></hat-line>`);
    await more(page).click();
    await button(page, /^Step/).click({ clickCount: 3 });
    await says(page, /Your turn/);
    return {
      page,
      markup: await page.locator("hat-line").evaluate((line) => line.shadowRoot.innerHTML.replace(/<!--.*?-->/g, "")),
    };
  };
  const [red, blue] = [await seenBy("RRRBR"), await seenBy("BBBBR")];
  assert.equal(red.markup, blue.markup);
  assert.deepEqual((await labels(blue.page)).slice(1, 4), [
    "Prisoner 2, hat hidden from you, said red",
    "You, prisoner 3, hat hidden from you",
    "Prisoner 4, blue hat",
  ]);
  await pressByKey(blue.page, button(blue.page, "Say “blue”"));
  await says(blue.page, /you go free/);
  await says(blue.page, /of 5 go/);
});

test("the reader can take any place, and make anyone slip", async () => {
  const page = await show('<hat-line hats="BBRBBR"></hat-line>');
  await more(page).click();
  await page.getByLabel("Touch a prisoner to").selectOption("slip");
  await button(page, "Prisoner 3").click();
  await page.getByRole("slider").fill("6");
  assert.deepEqual(
    (await labels(page)).map((label) => label.endsWith("freed")),
    [true, true, false, false, true, true],
  );
  await page.getByLabel("Touch a prisoner to").selectOption("place");
  await button(page, "Prisoner 6").click();
  await says(page, /Hats ahead of you: none. Your turn/);
});

test("one prisoner, and a thousand in eight colours", async () => {
  const page = await show('<hat-line prisoners="1,000" colors="8"></hat-line>');
  await more(page).click();
  await page.getByRole("slider").fill("700");
  await button(page, /^Prisoner 700, .* freed/).waitFor();
  await page.getByRole("slider").fill("1000");
  await says(page, /(999|1,000) of 1,000 go free/);
  await page.locator("hat-line").evaluate((line) => Object.assign(line, { prisoners: 1 }));
  await says(page, /1 prisoner is ready/);
});

test("the other hat figures work with more colours", async () => {
  const page = await show(
    '<hat-table colors="3" all></hat-table><hat-plans colors="3" prisoners="4" guesses="derived"></hat-plans><hat-table colors="8" mode="grow" step="5"></hat-table>',
  );
  await says(page, /19,683 ways .* only 12 of them work/);
  await says(page, /all 81 lines it saves 3 for certain/);
  await says(page, "6 prisoners, 32,768 rows");
});

test("a worst line is shown with its own plan's result, and cannot be dealt again", async () => {
  const page = await show('<hat-plans guesses="pairs,red"></hat-plans>');
  await button(page.getByRole("listitem", { name: "Pairs" }), "Replay").click();
  await says(page, /Pairs.* saves 5 for certain/s);
  assert.equal(await button(page, "New hats").count(), 0);
});

test("a bad attribute is named, spoils nothing else, and can be put right", async () => {
  const bad = {
    '<hat-line prisoners="0">': "prisoners: must be a whole number from 1 to 1,000.",
    '<hat-line colors="2" hats="RG">': "hats: may use only the letters R, B.",
    '<hat-line prisoners="3" you="3">': "you: must be a whole number from 0 to 2.",
    '<hat-line plan="parity">': "plan: must be one of: derived, none, red, pairs, majority.",
    '<hat-table prisoners="18">': "prisoners: must be at most 17 with 2 colours, because the limit is 65,536 rows.",
    '<hat-plans prisoners="25">':
      "prisoners: must be at most 24 with 2 colours, because the limit is 16,777,216 lines.",
    '<monster-fight played="1,1">': "played: swing number 2 cannot be made at that point of the fight.",
    '<monster-map rules="3H; 2H">':
      "rules, line 1, column 7: a swing needs “:” between what it cuts and what grows, as in 2T:1H or 2H:0.",
  };
  const page = await show(
    `${Object.keys(bad)
      .map((tag) => `<div>${tag}</div>`)
      .join("")}<hat-line id="good"></hat-line>`,
  );
  assert.deepEqual(await page.getByRole("alert").allTextContents(), Object.values(bad));
  await says(page.locator("#good"), /10 prisoners are ready/);
  const first = page.locator("hat-line").first();
  assert.deepEqual(
    await first.evaluate((line) => [Object.assign(line, { prisoners: 4 }).getAttribute("prisoners"), line.prisoners]),
    ["4", 4],
  );
  await says(first, /4 prisoners are ready/);
});

test("One row praises the move that did its task, and not a shuffle after it", async () => {
  const page = await show('<hat-row task="change"></hat-row>');
  await button(page, "Prisoner 2").click();
  await says(page, /^That did it. Now give two hats/);
  await button(page, "Shuffle").click();
  await says(page, /^Now give two hats/);
});
