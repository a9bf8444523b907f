// Links in an author's prose that play a figure.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, HOME, LOADER, listen, newPage, open, says, settled } from "../support/browser.js";

const PHONE = { width: 390, height: 700 };
const link = (page, name) => page.getByRole("link", { name, exact: true });
const words = (settings) =>
  Object.entries(settings)
    .map(([name, set]) => `<a href="#f" data-set="${set}">${name}</a>`)
    .join(" ");

/** Each value that an attribute takes, from now on. */
async function watch(page, name) {
  const values = await page.locator("#f").evaluateHandle((figure, name) => {
    const values = [];
    figure.addEventListener("standing", () => {
      if (values.at(-1) !== figure.getAttribute(name)) values.push(figure.getAttribute(name));
    });
    return values;
  }, name);
  return () => values.evaluate((values) => values.splice(0));
}

test("a link plays the swings that it adds, every time, and goes straight back", async () => {
  const links = words({ one: "played=1", four: "played=1,3,1,2" });
  const page = await open(`${links}<monster-fight id="f" played="1" speed="8" quiet></monster-fight>`);
  const played = await watch(page, "played");
  for (const _ of [1, 2]) {
    await link(page, "four").click();
    await says(page, "Swing 4");
    assert.deepEqual(await played(), ["1", "1,3", "1,3,1", "1,3,1,2"]);
    await link(page, "one").click();
    await says(page, "Swing 1");
    assert.deepEqual(await played(), ["1"]);
  }
  assert.equal(await button(page, "Back to the text").count(), 0);
});

test("a line stops where its link says, autoplay plays each time, and a quiet figure shows its result", async () => {
  const links = words({ three: "step=3", all: "autoplay=" });
  const page = await open(`${links}<hat-line id="f" prisoners="5" speed="5" quiet></hat-line>`);
  const [steps, finishes] = [await watch(page, "step"), await listen(page, "finish")];
  await link(page, "three").click();
  await page.waitForFunction("f.step === 3");
  await button(page, /^Play/).waitFor();
  assert.deepEqual([await steps(), await page.locator(".ending").count()], [["0", "1", "2", "3"], 0]);
  for (const count of [1, 2]) {
    await link(page, "all").click();
    await finishes(count);
  }
  assert.match(await page.locator(".ending").innerText(), /of 5/);
  await button(page, "Start again").click();
  assert.equal(await page.locator(".ending").count(), 0);
});

test("a far link scrolls just as far as the scene, and one press goes back", async () => {
  const body = `<monster-fight id="f"></monster-fight><p style="height:2000px"></p>${words({ far: "played=1" })}`;
  const page = await open(body, { viewport: PHONE });
  await link(page, "far").click();
  await says(page, "Swing 1");
  assert.equal(Math.round((await page.locator(".scene").boundingBox()).y), 56);
  await button(page, "Back to the text").and(page.locator(":focus")).click();
  await link(page, "far").and(page.locator(":focus")).waitFor();
  assert.ok((await link(page, "far").boundingBox()).y < PHONE.height);
});

test("a quiet search shows one method, and another figure's attribute is warned of", async () => {
  const page = await open("", { head: LOADER, wait: false });
  const warnings = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  await page.locator("main").evaluate((main) => {
    main.innerHTML =
      '<monster-search method="breadth" step="9" quiet></monster-search><monster-tree rules="1H; 1H:0" title="a"></monster-tree>';
  });
  await settled(page);
  assert.doesNotMatch(await page.locator("monster-search .figure").textContent(), /deepening/i);
  assert.deepEqual(warnings, ['<monster-tree> does not take the attribute "rules", and ignores it.']);
});

test("on a phone, the post's listing and its Step share a screen", async () => {
  const page = await newPage({ viewport: PHONE });
  await page.goto(`${HOME}posts/monster.html`);
  await settled(page);
  const [listing, step] = [page.locator("pre[data-for]"), button(page.locator("#search"), /^Step/)];
  const [top, bottom] = [await listing.boundingBox(), await step.boundingBox()];
  assert.ok(bottom.y + bottom.height - top.y <= PHONE.height);
  assert.equal(await listing.evaluate((pre) => pre.scrollWidth - pre.clientWidth), 0);
});
