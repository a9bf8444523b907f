import assert from "node:assert/strict";
import { test } from "node:test";
import { button, HOME, newPage, open, openLesson, pagesOf, says } from "../support/browser.js";

/** Presses a print button, and waits until the page asks for the printer. */
async function prepare(page, name) {
  await page.evaluate(() =>
    Object.assign(window, { isPrinting: false, print: () => Object.assign(window, { isPrinting: true }) }),
  );
  await button(page, name).click();
  await page.waitForFunction("isPrinting");
}

test("the one-page lesson prints with or without answers, and is as it was afterwards", async () => {
  const page = await openLesson({ address: "read.html" });
  const printed = async () => {
    await page.emulateMedia({ media: "print" });
    const text = await page.locator("main").ariaSnapshot();
    await page.emulateMedia({ media: "screen" });
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    return text;
  };
  await button(page.locator("#fight"), "Cut 2 heads").click();
  await prepare(page, "Print with answers");
  assert.equal(await page.getByRole("alert").count(), 0);
  const answers = [
    /induction/,
    /It works!/,
    /you knew it/,
    /and \w+ it is. Free/,
    /Slain in 9/,
    /A win, with the limit at 9/,
    /179/,
  ];
  const withAnswers = await printed();
  await prepare(page, "Print without answers");
  const without = await printed();
  assert.deepEqual(
    answers.filter((answer) => !answer.test(withAnswers) || answer.test(without)),
    [],
  );
  await says(page.locator("#fight"), "1 head and 3 tails");
});

test("the one-page lesson can be read with no script", async () => {
  const page = await newPage({ javaScriptEnabled: false });
  await page.goto(`${HOME}read.html`);
  await page.locator("#deeper summary").click();
  assert.match(await page.locator("#deeper").innerText(), /with a limit that you can raise.*9 swings is the fewest/s);
});

test("paper catches no animation half done, and clips no tree", async () => {
  const page = await open(
    "<hat-patterns></hat-patterns><hat-plans></hat-plans><monster-search></monster-search><monster-fight>",
    {
      reducedMotion: "no-preference",
    },
  );
  await button(page, "Open the next level").click({ clickCount: 4 });
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
  for (const name of ["How many red", "Test it", "Cut 2 heads"]) await button(page, name).dispatchEvent("click");
  await says(page, "for certain");
  await page.emulateMedia({ media: "print" });
  const unfinished = await page.locator(".scene *").evaluateAll((all) =>
    all.flatMap((part) => {
      const { animationName, transform, overflowY, display } = getComputedStyle(part);
      const isMoved = part.matches(".sprite") && display !== "none" && transform !== "none";
      const isClipped = part.matches(".scrolls") && overflowY !== "visible";
      return animationName !== "none" || isMoved || isClipped ? [part.getAttribute("class")] : [];
    }),
  );
  assert.deepEqual(unfinished, []);
});

test("the teachers' notes print on both sides of one sheet", async () => {
  const page = await newPage();
  await page.goto(`${HOME}teachers.html`);
  assert.equal(await pagesOf(page, { format: "Letter", margin: { top: "1cm", bottom: "1cm" } }), 2);
});
