// What needs a browser, for every figure and every step: the focus, double taps, and coming back.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ALL_TAGS, DIST, HOME, newPage } from "../support/browser.js";

const FIGURE = "main > [lang], .play > :first-child";
const PRESSES = 6;

/** Runs in the page before anything else. */
function spy(tags) {
  const { dispatchEvent } = EventTarget.prototype;
  EventTarget.prototype.dispatchEvent = function (event) {
    if (event.type === "standing") this.standing = event.detail;
    return dispatchEvent.call(this, event);
  };
  /** Hurries whatever is playing, and says whether it has all ended. */
  window.isAtRest = () => {
    const figures = window.deep(document, tags);
    const busy = figures.filter(({ standing }) => standing?.isBusy ?? true);
    for (const figure of busy) figure.setAttribute("speed", 1000);
    return figures.length > 0 && busy.length === 0;
  };
  /** Leaving out those that leave the page, or start an interpreter. */
  window.usable = (selector) =>
    window
      .deep(document.querySelector("main"), selector)
      .filter((control) => window.isShown(control) && !control.matches("[aria-disabled=true], .recall, [inert] *"))
      .filter((control) => !/^(Run|Full screen|Print|Challenge)/.test(control.textContent.trim()));
  window.clicked = [];
  addEventListener("click", (event) =>
    window.clicked.push(event.composedPath().find((node) => node.matches?.("button"))),
  );
}

async function opened(address) {
  const page = await newPage();
  await page.context().addInitScript(spy, ALL_TAGS.join());
  await page.context().route(/run-python/, (route) => route.abort());
  await page.goto(HOME + address);
  await page.waitForFunction("isAtRest()");
  return page;
}

/** By the keyboard. Returns whether there was any such control. */
async function press(page, selector, turn = 0) {
  const isThere = await page.evaluate(
    ([selector, turn]) => {
      const controls = window.usable(selector);
      controls[(7 * turn) % controls.length]?.focus();
      return controls.length > 0;
    },
    [selector, turn],
  );
  if (!isThere) return false;
  await page.keyboard.press("Enter");
  await page.waitForFunction("isAtRest()");
  assert.ok(await page.evaluate(() => document.activeElement !== document.body), "the keyboard keeps its place");
  return true;
}

async function look(page) {
  await page.waitForFunction("isAtRest()");
  return page.locator(FIGURE).evaluate((figure) => ({
    attributes: [...figure.attributes]
      .flatMap(({ name, value }) => (name === "speed" ? [] : `${name}=${value}`))
      .sort(),
    isWatching: Boolean(figure.shadowRoot.querySelector(".watching")),
    story: document.querySelector(".beats > :not(.offstage)")?.dataset.goal,
  }));
}

async function assertOutlastsReload(page) {
  const before = await look(page);
  await page.reload();
  assert.deepEqual(await look(page), before);
  return before;
}

/** Some work, and then the answer, with a reload after each. */
async function workAndWatch(page) {
  for (let turn = 0; turn < PRESSES; turn++) await press(page, "button:not([data-help])", turn);
  const own = await assertOutlastsReload(page);
  await press(page, "[data-help=solution]");
  const watched = await assertOutlastsReload(page);
  if (!watched.isWatching) return;
  await page.getByRole("button", { name: "My own try" }).first().click();
  assert.deepEqual(await look(page), own);
}

for (const tag of ALL_TAGS) {
  test(`<${tag}> keeps the focus and the reader's work, and counts a double tap once`, async () => {
    const page = await opened(`embed.html#figure=${tag}`);
    await workAndWatch(page);
    await page.locator(".more > summary").first().click();
    for (const turn of [0, 1, -1]) {
      const control = await page.evaluateHandle((turn) => window.usable("button").at(turn), turn);
      if (!control.asElement()) continue;
      await control.scrollIntoViewIfNeeded();
      await page.evaluate(() => window.clicked.splice(0));
      await control.dblclick({ force: true });
      const isOnce = await page.evaluate(() => {
        const [first, second] = window.clicked.filter(Boolean);
        return !second || (second === first && first.hasAttribute("data-repeats"));
      });
      assert.ok(isOnce, "a double tap counts once");
      await page.waitForFunction("isAtRest()");
    }
  });
}

const [, script] = readFileSync(new URL("index.html", DIST), "utf8").match(/id="script">(.*?)<\/script>/);

for (const { id } of JSON.parse(script).steps.filter(({ goals, bet }) => goals.length > 0 && !bet)) {
  test(`the step ${id} keeps the reader's work through a reload, another step and a second tab`, async () => {
    const page = await opened(`#${id}`);
    await workAndWatch(page);
    const before = await look(page);
    await page.goto(`${HOME}#${id === "fight" ? "line" : "fight"}`);
    await page.goBack();
    await page.locator(`main[data-step="${id}"]`).waitFor();
    assert.deepEqual(await look(page), before);

    const other = await page.context().newPage();
    await other.goto(page.url());
    assert.deepEqual(await look(other), before);
    await press(other, "button:not([data-help])", 1);
    const there = await look(other);
    await other.close();
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    assert.deepEqual(await look(page), there);
  });
}
