// On a projector the pages are zoomed, and browsers differ in what they then say of an element's box.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, openLesson, says } from "../support/browser.js";

const older = await launch("--disable-blink-features=StandardizedBrowserZoom");
after(() => older.close());

/** Opens a figure alone on a projector, and gives a way to find a share of an element on the screen. */
async function projected(otherBrowser, figure) {
  const address = `embed.html#figure=${figure}`;
  const page = await openLesson({ otherBrowser, address, viewport: { width: 1920, height: 1080 } });
  const zoom = await page.evaluate(() => Number(getComputedStyle(document.body).zoom));
  assert.ok(zoom > 1.4);
  const onScreen = async (element, across, down) => {
    const [{ x, y, width, height }, own] = await element.evaluate((one) => [
      one.getBoundingClientRect().toJSON(),
      one.offsetWidth,
    ]);
    const scale = (zoom * own) / width;
    assert.equal(scale > 1.4, Boolean(otherBrowser), "only the older browser leaves zoom out");
    return [scale * (x + across * width), scale * (y + down * height)];
  };
  return { page, onScreen };
}

async function drag({ mouse }, from, to) {
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to, { steps: 4 });
  await mouse.up();
}

for (const [name, browser] of Object.entries({ "today's": undefined, "an older": older })) {
  test(`in ${name} browser, a slash across one head cuts that head`, async () => {
    const { page, onScreen } = await projected(browser, "monster-fight");
    const field = page.locator(".slashable");
    await drag(page, await onScreen(field, 0.15, 0.52), await onScreen(field, 0.3, 0.52));
    await says(page, "Swing 1: Cut 1 head");
  });

  test(`in ${name} browser, a hat is dragged to where the mouse is`, async () => {
    const { page, onScreen } = await projected(browser, "hat-row");
    const wearer = (place) => onScreen(page.locator(".file > li").nth(place), 0.5, 0.5);
    await drag(page, await wearer(1), await wearer(3));
    assert.equal(await page.locator("hat-row").getAttribute("hats"), "BBRRRBRBR");
  });
}

test("a click on a canvas chooses the same square in both", async () => {
  const chosen = [];
  for (const browser of [undefined, older]) {
    const { page, onScreen } = await projected(browser, "monster-map&size=100");
    await page.mouse.click(...(await onScreen(page.locator("canvas"), 0.305, 0.205)));
    chosen.push(await page.locator("monster-map").getAttribute("at"));
  }
  assert.match(chosen[0], /^(30H(79|80)T|(79|80)H30T)$/);
  assert.equal(chosen[1], chosen[0]);
});
