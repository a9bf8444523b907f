import assert from "node:assert/strict";
import { test } from "node:test";
import { folderOf } from "../../www/loader/languages.js";
import { button, FOLDERS, HOME, holdPrint, newPage, open, openLesson, pagesOf, says } from "../support/browser.js";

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
    await page.keyboard.press("Shift");
    return text;
  };
  await button(page.locator("#fight"), "Cut 2 heads").click();
  await prepare(page, "Print with answers");
  assert.equal(await page.getByRole("alert").count(), 0);
  const answers = [
    /induction/,
    /It works!/,
    /That row has you in/,
    /Free! The counts/,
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

const DISCOVERIES = {
  en: /signal|in pairs|pairs can|induction|512|parity|\bodd\b|\beven\b|remainder|greedy|\b9 swings|3,080|179|166|cannot be slain|deepening/i,
  es: /señal|parejas|inducción|512|paridad|impar|\bresto\b|voraz|\b9 golpes|3\.?080|179|166|no se le puede/i,
  de: /Signal|\bPaare\b|Induktion|512|Parität|ungerade|\bRest\b|gierig|\b9 Hiebe|3\.080|179|166|nicht zu besiegen/i,
};

for (const [language, discoveries] of Object.entries(DISCOVERIES)) {
  test(`the copy without answers in ${language} has no discovery, and all that its questions need`, async () => {
    const page = await openLesson({ address: `${folderOf(language)}read.html` });
    await prepare(page, await page.locator(".printing button").first().innerText());
    await page.emulateMedia({ media: "print" });
    assert.doesNotMatch(await page.locator("main").ariaSnapshot(), discoveries);
    const printed = async (id) => (await page.locator(`#${id}`).innerText()).match(/\d+/g)?.join(" ");
    assert.equal(await printed("fight"), "3 3 1 1 2 1 2 2 1");
    assert.equal(await printed("dragon"), "100 15 24 17 2 20 14 5 17");
    const rungs = await page.locator("#ladder .question li").allInnerTexts();
    assert.deepEqual(
      rungs.map((rung) => /\d.*:.*\d.*:/.test(rung)),
      Array(12).fill(true),
    );
    assert.doesNotMatch(rungs.join(" "), /[a-z]\.[a-z]/);
    for (const question of await page.locator("section:visible").all()) {
      assert.ok((await question.locator(".question").innerText()).length > 60);
      assert.equal(await question.locator("button:not([inert] *):visible, [role=status]:visible").count(), 0);
    }
  });
}

test("the browser's own Print has the pictures that its questions need, and none of the reader's work", async () => {
  const page = await openLesson({ address: "read.html" });
  await button(page.locator("#fight"), "Cut 2 heads").click();
  await page.emulateMedia({ media: "print" });
  for (const id of ["line", "friends", "three", "fight", "map"])
    assert.equal(await page.locator(`#${id} .scene:visible`).count(), 1, id);
  assert.doesNotMatch(await page.locator("#fight").ariaSnapshot(), /1 head and 3 tails/);
  assert.match(await page.locator("#ladder .question li", { hasText: "half" }).first().innerText(), /whole number/);
});

test("every question on paper has its answer in the key", async () => {
  for (const folder of FOLDERS) {
    const page = await openLesson({ address: `${folder}read.html` });
    const asked = await page.locator("section[data-paper]").evaluateAll((all) => all.map(({ id }) => id));
    await prepare(page, await page.locator(".printing button").last().innerText());
    await page.emulateMedia({ media: "print" });
    const keyed = await page.locator(".key > div:visible").evaluateAll((all) => all.map((one) => one.dataset.for));
    assert.deepEqual([keyed, asked.length > 20], [asked, true]);
    if (folder) continue;
    assert.match(await page.locator("[data-for=fight]").innerText(), /9 swings.*Cut 1 tail, 3 times/);
    const rungs = await page.locator("[data-for=ladder] li").allInnerTexts();
    assert.equal(rungs.filter((rung) => /can be slain in \d+ .*Cut |cannot be slain\. .{30}/.test(rung)).length, 12);
  }
});

test("a worksheet outlasts a phone's early afterprint, and goes once the reader is back", async () => {
  const page = await openLesson({ address: "class.html" });
  await holdPrint(page, "Print a worksheet");
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  assert.equal(await pagesOf(page), 2);
  await page.keyboard.press("Shift");
  assert.equal(await page.locator("[data-worksheet]").count(), 0);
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
