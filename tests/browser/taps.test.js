// Nothing moves under a finger.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ALL_TAGS, LOADER, open, settled } from "../support/browser.js";
import { notePlaces } from "../support/controls.js";
import { PHONE } from "../support/lesson.js";

const STATES = [
  ...ALL_TAGS.map((tag) => `<${tag}>`),
  '<hat-line you="4" step="4">',
  '<hat-table mode="grow">',
  '<hat-table mode="check">',
  '<hat-team prisoners="4" grown>',
  '<hat-mosaic mode="halve" clues="0,1,2,3,5,6,7,8,9">',
  '<hat-row task="choose">',
  '<hat-game sees="all" speak="together" pass tried>',
  '<hat-listen tried="0,1">',
  '<monster-fight played="1,3,1,2,3">',
  '<monster-fight played="1" shown="3">',
  '<monster-search method="deepening">',
  '<monster-search method="breadth">',
  '<monster-flood marked="2,4,15">',
  '<monster-proof divisor="3">',
  '<hat-riddle step="2">',
  '<monster-ladder played="0,0">',
  '<monster-ladder rung="4" proving>',
];
/** The squares of a map and the prisoners of a line are all alike, so a few stand for the rest. */
const TAPPED =
  "button:not([aria-disabled], :is(.touchable, .square, .line-up, .plan) > :nth-child(n + 3), .file > :nth-child(n + 3) *):visible";

test("no tap moves a control", async () => {
  const page = await open("<div><hat-line></hat-line></div>", { head: LOADER, viewport: PHONE });
  const putOn = async (markup) => {
    await page.locator("main > div").evaluate((holder, innerHTML) => Object.assign(holder, { innerHTML }), markup);
    await settled(page);
    // A measured scene is drawn again once its width is known.
    await page.evaluate(async () => {
      for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    });
  };
  const faults = [];
  for (const markup of STATES) {
    await putOn(markup);
    const count = await page.locator(TAPPED).count();
    assert.ok(count > 0, markup);
    for (let index = 0; index < count; index++) {
      await putOn(markup);
      const [control, assertStill] = [page.locator(TAPPED).nth(index), await notePlaces(page)];
      const where = `${markup} ${(await control.textContent()).trim().slice(0, 30)}`;
      const isTab = await control.evaluate((button) => button.matches(".choices *"));
      await control.click();
      // A tab puts on another figure.
      if (!isTab) await assertStill().catch(({ actual }) => faults.push(`${where} moved ${actual[0]}`));
    }
  }
  assert.equal(faults.join("\n"), "");
});
