// What the host does for every figure: errors, links and events.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, listen, more, newPage, open, says, settled, show } from "../support/browser.js";
import { openShare } from "../support/share.js";

const MOVING = { reducedMotion: "no-preference" };
const frames = (page, count = 40) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
const set = (page, tag, properties) =>
  page.locator(`main > ${tag}`).evaluate((figure, properties) => void Object.assign(figure, properties), properties);

test("the page can set hats after the reader has dealt", async () => {
  const page = await show("<hat-line></hat-line>");
  await button(page, "New hats").click();
  await set(page, "hat-line", { hats: "RBR" });
  await says(page, "3 prisoners are ready");
});

test("nothing goes on behind an error", async () => {
  for (const [tag, attributes, start, mistake] of [
    ["monster-fight", "", "Show solution", { rules: "bad" }],
    ["hat-line", 'prisoners="200"', /^Play/, { colors: 9 }],
    ["hat-table", 'mode="grow" prisoners="17"', /^Play/, { hide: "x" }],
    ["monster-search", 'method="deepening"', /^Play/, { rules: "bad" }],
  ]) {
    const page = await open(`<${tag} speed="4" ${attributes}></${tag}>`, MOVING);
    const changes = await listen(page, "change");
    await button(page, start).click();
    await changes(1);
    await set(page, tag, mistake);
    await page.getByRole("alert").waitFor();
    const count = (await changes()).length;
    await frames(page);
    assert.equal((await changes()).length, count, tag);
  }
});

test("a press in the same instant as the page's change is dropped", async () => {
  const page = await show("<monster-fight></monster-fight>");
  for (const rules of ["4H; 2H:0", "bad"]) {
    await page.locator("monster-fight").evaluate((fight, rules) => {
      const swings = fight.shadowRoot.querySelectorAll(".swings button");
      fight.rules = rules;
      for (const swing of swings) swing.click();
    }, rules);
    assert.equal(await page.locator("monster-fight").getAttribute("played"), null);
  }
  await page.getByRole("alert").waitFor();
});

test("a link holds all that is on screen, and does not play on", async () => {
  const spoken = async (page) =>
    (await page.locator("main > :last-child").ariaSnapshot())
      .split("Share")[0]
      .replace(/.*(Take (that )?back|Start again).*/g, "");
  for (const [markup, act] of Object.entries({
    "<monster-fight></monster-fight>": (page) => button(page, "Hint").click(),
    "<monster-maker></monster-maker>": async (page) => {
      await button(page, "Hint").click();
      await page.getByLabel("Difficulty").selectOption("hard");
    },
    "<hat-line></hat-line>": (page) => page.getByLabel("Touch a prisoner to").selectOption("slip"),
    "<hat-plans></hat-plans>": (page) => page.getByLabel("Saves for certain").first().selectOption("3"),
    "<hat-line autoplay></hat-line>": (page) => button(page, "Pause").click(),
    '<hat-plans guesses="pairs"></hat-plans>': async (page) => {
      await button(page, "Replay").click();
      await button(page, "Pause").click();
    },
  })) {
    const page = await show(markup);
    await more(page).click();
    await act(page);
    await settled(page);
    const [seen, copy] = [await spoken(page), await newPage()];
    await copy.goto(await (await openShare(page)).text("Link"));
    await settled(copy);
    await more(copy).click();
    await frames(copy, 90);
    assert.equal(await spoken(copy), seen, markup);
  }
});

test("events cross shadow roots, and an inner figure passes on only its finish", async () => {
  const page = await open("<div></div>", { wait: false });
  const [readies, changes, finishes] = await Promise.all(
    ["ready", "change", "finish"].map((type) => listen(page, type)),
  );
  await page.locator("main div").evaluate((holder) => {
    holder.attachShadow({ mode: "open" }).innerHTML = '<monster-maker rules="2H; 2H:0"></monster-maker>';
  });
  await button(page, "Cut 2 heads").click();
  assert.deepEqual(await finishes(), [{ swings: 1 }]);
  assert.deepEqual([(await readies()).length, (await changes()).length], [1, 1]);
  assert.equal(await page.locator("monster-maker").evaluate((maker) => maker.matches(":state(ready)")), true);
});

test("whatever the reader does can be taken back, and choosing what is chosen does nothing", async () => {
  const page = await show('<hat-table signals="01-0"></hat-table>');
  const signals = () => page.locator("hat-table").getAttribute("signals");
  await button(page, "3 prisoners").click();
  assert.equal(await signals(), "01-0");
  await button(page, "4 prisoners").click();
  assert.equal(await signals(), "--------");
  await more(page).click();
  await button(page, "Take that back").click();
  assert.equal(await signals(), "01-0");
});

test("a picture has no controls, and a goal is fired as it is reached", async () => {
  const page = await show('<hat-line picture></hat-line><monster-fight rules="2H; 2H:0"></monster-fight>');
  assert.match(await page.locator("hat-line").ariaSnapshot(), /^- img "The hat line[^\n]*$/);
  const goals = await listen(page, "goal");
  await button(page, "Cut 2 heads").click();
  assert.deepEqual(await goals(), [{ name: "slain" }]);
});

test("long work shows progress, says so when it is stopped, and can be started again", async () => {
  const page = await show('<hat-plans prisoners="24"></hat-plans>');
  await button(page, "Show how well the best plan does").click();
  await says(page, "Playing all");
  await button(page, "Stop").click();
  await says(page, /^Stopped before the end.$/);
  assert.equal(await page.locator("[aria-busy=true]").count(), 0);
  await button(page, "Work it out again").click();
  await page.getByRole("progressbar").waitFor();
});
