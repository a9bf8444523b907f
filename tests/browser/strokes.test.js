// Slashing the monster, and dragging a hat.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LOADER, open, says } from "../support/browser.js";

const TALL = '<p style="height: 3000px">';

/** Each draws a line through some points of the window. */
const HANDS = {
  async mouse(page, [first, ...rest]) {
    await page.mouse.move(...first);
    await page.mouse.down();
    for (const point of rest) await page.mouse.move(...point, { steps: 3 });
    await page.mouse.up();
  },
  async finger(page, points) {
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [index, [x, y]] of points.entries()) await touch(index ? "touchMove" : "touchStart", { x, y });
    await touch("touchEnd");
  },
};

/** From the picture's own units. */
async function inField(page, ...points) {
  const { x, y, width } = await page.locator(".slashable").boundingBox();
  return points.map(([across, down]) => [x + ((across + 260) * width) / 452, y + ((down + 204) * width) / 452]);
}

const [LEFT_HEAD, RIGHT_HEAD, LOW_TAIL] = [
  [-143, -60],
  [-28, -121],
  [160, -4],
];

for (const [hand, draw] of Object.entries(HANDS)) {
  test(`a ${hand} slashes and taps the monster, and a cut that is not allowed says why`, async () => {
    const page = await open("<monster-fight></monster-fight>", { hasTouch: true });
    const stroke = async (...points) => draw(page, await inField(page, ...points));
    await stroke([-190, -60], [-60, -62], [40, -80]);
    await says(page, "No swing cuts 3 heads");
    await stroke([-190, -60], [-150, -60], [-118, -60]);
    await says(page, "Swing 1: Cut 1 head");
    for (const part of [LEFT_HEAD, LOW_TAIL]) await stroke(part);
    await says(page, "No swing cuts 1 head and 1 tail");
    await stroke(LEFT_HEAD);
    await says(page, "Aiming at 1 head");
    await stroke(RIGHT_HEAD);
    await says(page, "Swing 2: Cut 2 heads");
    for (const _ of [1, 2]) await stroke(LOW_TAIL);
    await says(page, "Swing 3: Cut 1 tail");
    await stroke([140, 60], [140, 30], [140, -5], [140, -25]);
    await says(page, "Swing 4: Cut 2 tails");
  });

  test(`a ${hand} drags a hat onto another, which flips neither`, async () => {
    const page = await open("<hat-row></hat-row>", { head: LOADER, hasTouch: true });
    const middle = async (place) => {
      const { x, y, width, height } = await page.locator(".file > li").nth(place).boundingBox();
      return [x + width / 2, y + height / 2];
    };
    await draw(page, [await middle(1), await middle(2), await middle(3)]);
    await says(page, "Another row, yet the same signal");
    assert.equal(await page.locator("hat-row").getAttribute("hats"), "BBRRRBRBR");
  });
}

test("a slash at a crowd of heads says why nothing falls", async () => {
  const page = await open('<monster-fight rules="100H; 15H:24H"></monster-fight>');
  await HANDS.mouse(page, await inField(page, [-190, -66], [40, -80]));
  await says(page, "too many to aim at");
});

test("the head that falls is the one that was cut", async () => {
  const strikes = [];
  for (const head of [LEFT_HEAD, RIGHT_HEAD]) {
    const page = await open("<monster-fight></monster-fight>");
    for (const _ of [1, 2]) await HANDS.mouse(page, await inField(page, head));
    strikes.push(Number((await page.locator(".slash").getAttribute("d")).match(/-?[\d.]+/)));
  }
  assert.ok(strikes[0] < -75 && strikes[1] > -60, `${strikes}`);
});

test("a finger that goes up the monster scrolls the page, and cuts nothing", async () => {
  const page = await open(`<monster-fight></monster-fight>${TALL}`, { hasTouch: true });
  await HANDS.finger(page, await inField(page, [-70, 40], [-70, 0], [-70, -60], [-70, -150]));
  await page.waitForFunction("scrollY > 20");
  assert.equal(await page.locator("monster-fight").getAttribute("played"), null);
});

test("where there is nothing to scroll, a finger slashes straight down", async () => {
  const page = await open("<monster-fight></monster-fight>", { hasTouch: true });
  await HANDS.finger(page, await inField(page, [-150, -130], [-150, -90], [-150, -50], [-150, -10]));
  await says(page, "Swing 1: Cut 1 head");
});

test("the ladder's monsters can be slashed", async () => {
  const page = await open('<monster-ladder rung="1"></monster-ladder>', { head: LOADER });
  await HANDS.mouse(page, await inField(page, [-200, -60], [-135, -60]));
  await says(page, "No swing cuts 1 head");
  for (const head of [LEFT_HEAD, RIGHT_HEAD, RIGHT_HEAD]) await HANDS.mouse(page, await inField(page, head));
  await says(page, "5 heads");
});

for (const [hand, draw] of Object.entries(HANDS))
  test(`a ${hand} touches and drags the strips of a fight and of a long line`, async () => {
    const markup = '<monster-fight shown="0"></monster-fight><hat-line prisoners="99"></hat-line>';
    const page = await open(markup, { hasTouch: true, viewport: { width: 390, height: 1200 } });
    for (const [tag, attribute, steps] of [
      ["monster-fight", "shown", ["6", "2"]],
      ["hat-line", "step", ["65", "25"]],
    ]) {
      const { x, y, width } = await page.locator(`${tag} .track`).boundingBox();
      const at = (share) => [x + share * width, y + 20];
      const found = [];
      for (const stroke of [[at(0.655)], [at(0.9), at(0.5), at(0.255)]]) {
        await draw(page, stroke);
        found.push(await page.locator(tag).getAttribute(attribute));
      }
      assert.deepEqual(found, steps);
    }
  });
