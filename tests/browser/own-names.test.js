// Every monster figure, given a puzzle as people tell it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { describeFigures } from "../../scripts/pack/manifest.js";
import { button, open, says, show } from "../support/browser.js";

const FIGURES = ["monster-fight", "monster-search", "monster-map", "monster-maker", "monster-code"];
const BOOTHS =
  "parts=red, blue, silver; 4 red, 3 blue; 2 red -> 1 silver + 1 blue; 3 blue -> 1 silver + 1 red; goal=stuck";

const withRules = (tag, rules) => `<${tag} rules="${rules}"></${tag}>`;
const showOne = (tag, rules) => show(withRules(tag, rules));

test("half the heads fall, and a share that is not whole says why", async () => {
  const page = await open(withRules("monster-fight", "10H; H/2:0; all H:2*H; 1H:0"), {
    reducedMotion: "no-preference",
  });
  await button(page, "Cut half the heads").click();
  await says(page, "Now it has 5 heads");
  const standing = page.locator("[data-part=heads]:not(.passing *)");
  assert.deepEqual([await page.locator(".marked").count(), await standing.count()], [5, 5]);
  assert.equal(await button(page, /half the heads needs a multiple of 2/).getAttribute("aria-disabled"), "true");
  await button(page, "Cut all the heads 2 times as many heads as it had grow back").click();
  await says(page, "Now it has 10 heads");
});

test("a swing that would leave too many to count is off, and the monster is not called invincible", async () => {
  const page = await showOne("monster-fight", "1000000000000H; all H:10000*H; goal=1T");
  assert.equal(await button(page, /too many to count/).getAttribute("aria-disabled"), "true");
  assert.doesNotMatch(await page.getByRole("status").innerText(), /No swing can change it/);
});

test("own names are tokens, which are played until stuck", async () => {
  const page = await showOne("monster-fight", BOOTHS);
  for (const move of ["2 red", "2 red", "3 blue"]) await button(page, `Take ${move}`).click();
  await says(page, "Goal reached in 3 moves!");
  const shapes = await page
    .locator(".sprite:not(.passing) [data-part] path")
    .evaluateAll((tokens) => tokens.map((token) => token.getAttribute("d")));
  assert.deepEqual([shapes.length, new Set(shapes).size], [6, 3]);
});

test("with own names, no figure speaks of slaying or of heads", async () => {
  for (const tag of FIGURES.filter((tag) => tag !== "monster-code")) {
    const page = await showOne(tag, BOOTHS);
    const said = (await page.getByRole("status").or(page.getByRole("button")).allInnerTexts()).join(" ");
    assert.doesNotMatch(said, /sla[iy]|monster|swing|fight|heads/i, tag);
    assert.ok(await page.getByText("4 red").first().isVisible(), tag);
  }
});

test("every figure that takes rules calls the parts by their own names", async () => {
  const tags = Object.entries(await describeFigures()).flatMap(([tag, { types }]) => (types.rules ? tag : []));
  assert.ok(tags.length > FIGURES.length);
  for (const tag of tags) {
    const page = await showOne(tag, BOOTHS);
    const said = await page.getByRole("status").or(page.getByRole("button")).allInnerTexts();
    assert.doesNotMatch(said.join(" "), /\b(head|tail|wing)s?\b/i, `<${tag}> needs inOwnWords`);
  }
});

test("with own names, nor does the workshop's help or its form", async () => {
  const page = await showOne("monster-maker", `${BOOTHS}; H/2:0`);
  await page.getByText("Edit in a form").click();
  const said = await page.locator("#help, .field > span, .tick, legend").allTextContents();
  assert.ok(said.includes("takes a share of the red"));
  assert.doesNotMatch(said.join(" | "), /sla[iy]|monster|swing|heads|cut|grow/i);
});

test("when no swing could be the last, each figure says so, and the other reading is one press away", async () => {
  for (const tag of FIGURES) {
    const page = await showOne(tag, "100H; 10H:40H; 20H:2H; 30H:50H; 40H:4H");
    if (tag === "monster-fight") await button(page, "Show solution").click();
    await page.getByText(/No swing could ever be the winning one.*if the last cut kills.*slain in 4 swings/).waitFor();
    await button(page, "Let the last cut kill").click();
    assert.match(await page.locator(tag).getAttribute("rules"), /^100H; 10H:40H; .*; dies=on-last-cut$/);
    await button(page, "Let the last cut kill").waitFor({ state: "detached" });
  }
});
