// Projecting a figure, and handing it out as a task.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BLOG, button, HOME, LOADER, more, newPage, open, openLesson, says } from "../support/browser.js";
import { overflows } from "../support/controls.js";
import { arrived, PHONE, STEPS } from "../support/lesson.js";
import { scanned } from "../support/qr.js";
import { openShare } from "../support/share.js";

const viewport = { width: 1920, height: 1080 };
const FIGHT = "<monster-fight></monster-fight>";
/** In the screen's pixels. */
const textSize = (page) =>
  page
    .getByRole("status")
    .first()
    .evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.currentCSSZoom);
const isFull = (page, name) => page.waitForFunction((name) => document.fullscreenElement?.localName === name, name);

test("every step is large on a projector, and fits it", async () => {
  const page = await openLesson({ viewport });
  await button(page, "Full screen").click();
  await isFull(page, "html");
  for (const step of STEPS.slice(0, -1)) {
    await page.evaluate((hash) => Object.assign(location, { hash }), step);
    await arrived(page, step);
    assert.deepEqual(await overflows(page), [], step);
    // While a bet is being taken, the figure is only a picture.
    if (!(await page.locator(".bet").isVisible())) assert.ok((await textSize(page)) >= 24, step);
  }
});

test("a figure in a post goes full screen, and a link to one fills a projector", async () => {
  const page = await open(FIGHT, { viewport });
  assert.equal(await textSize(page), 16);
  await more(page).click();
  await button(page, "Full screen").click();
  await isFull(page, "monster-fight");
  assert.equal(await textSize(page), 30);
  await button(page, "Cut 2 heads").click();
  await says(page, "1 head and 3 tails");
  assert.equal(await textSize(await openLesson({ address: "embed.html", viewport })), 30);
});

test("a figure in a page that has grown already still fits the full screen", async () => {
  for (const address of ["embed.html", "embed.html#figure=hat-riddle", "#fight", "class.html"]) {
    const page = await openLesson({ address, viewport });
    await more(page).click();
    await button(page.locator(".more"), "Full screen").click();
    await page.waitForFunction("document.fullscreenElement");
    const { y, height } = await page.locator(".figure").boundingBox();
    assert.ok(y >= 0 && y + height <= viewport.height && height > 700, `${address}: ${height}`);
  }
});

test("a riddle whose solution is hidden cannot be opened in the maker", async () => {
  const page = await open('<hat-riddle></hat-riddle><hat-riddle hide="solution"></hat-riddle>', { head: LOADER });
  const editors = (riddle) => riddle.locator("button", { hasText: "Edit" }).count();
  assert.deepEqual(await Promise.all((await page.locator("hat-riddle").all()).map(editors)), [1, 0]);
});

test("Share adds a task, a language and a QR code, hides help, and leaves the figure as it is", async () => {
  const page = await open(FIGHT, { colorScheme: "dark" });
  const share = await openShare(page);
  const task = `Slay it in <b>9</b> & "fewer"`;
  await page.getByLabel("Task").fill(task);
  await page.getByLabel("Language").selectOption("es");
  for (const box of ["Hide hints", "Hide solutions"]) await page.getByLabel(box).check();
  await page.locator("summary", { hasText: "QR code" }).click();
  assert.equal(await scanned(page.locator(".qr")), await share.text("Link"));
  assert.deepEqual(
    await page
      .locator("monster-fight")
      .first()
      .evaluate((fight) => fight.getAttributeNames()),
    [],
  );

  const pages = { [BLOG]: { body: await share.download("Download as one HTML file") } };
  for (const address of [await share.text("Link"), BLOG]) {
    const pupil = await newPage({ pages });
    await pupil.goto(address);
    await says(pupil, "El monstruo tiene");
    assert.equal(await pupil.locator(".instruction").innerText(), task);
    assert.deepEqual(await pupil.locator(".help button").allInnerTexts(), []);
  }
});

test("a link follows the browser's language unless it names one", async () => {
  for (const [address, narration] of [
    ["embed.html#figure=monster-fight", "Das Monster"],
    ["embed.html#lang=en", "The monster"],
    ["es/embed.html", "El monstruo"],
  ]) {
    await says(await openLesson({ address, locale: "de-CH" }), narration);
  }
});

test("a stray key is ignored with a notice, and the rest of the link opens", async () => {
  const page = await openLesson({ address: "embed.html#played=1&utm_source=mail&onclick=alert(1)" });
  await says(page, "1 head and 3 tails");
  assert.match(await page.getByRole("note").innerText(), /ignored: utm_source, onclick$/);
  assert.equal(await page.locator("[onclick]").count(), 0);
});

test("a downloaded file keeps an added language and the licences, and advises a preview that runs no scripts", async () => {
  const adding = '<script>HatsAndHydras.addLanguage("fr", { cut: "Couper {parts}" })</script>';
  const page = await open('<monster-fight lang="fr"></monster-fight>', { head: LOADER.replace(" defer", "") + adding });
  const body = String(await (await openShare(page)).download("Download as one HTML file"));
  assert.match(body, /lit-html: Copyright .* Google/);
  const [played, previewed] = [
    await newPage({ pages: { [BLOG]: { body } } }),
    await newPage({ pages: { [BLOG]: { body } }, javaScriptEnabled: false }),
  ];
  for (const copy of [played, previewed]) await copy.goto(BLOG);
  await button(played, "Couper 2").waitFor();
  const advises = (copy) => copy.locator("main").getByText("open it in a computer’s browser").isVisible();
  assert.deepEqual([await advises(played), await advises(previewed)], [false, true]);
});

test("a loader that was copied without the site gives no link until it is told where the site is", async () => {
  const page = await open(FIGHT, { head: LOADER });
  await page.route(/site\.js$/, (route) => route.fulfill({ status: 404 }));
  const share = await openShare(page);
  await page.getByText("no public address").waitFor();
  assert.equal(await page.getByLabel("Link").count(), 0);
  await page.getByLabel("Public address").fill("school.example");
  assert.equal(await share.text("Link"), "https://school.example/embed.html#v=1&figure=monster-fight");
});

test("the script that stands alone says that its address is a guess, which can be put right", async () => {
  const page = await open(FIGHT);
  const share = await openShare(page);
  await page.getByText("Links work only if the whole").waitFor();
  assert.equal(await page.getByLabel("Public address").inputValue(), HOME);
  await page.getByLabel("Public address").fill("school.example");
  assert.match(await share.text("Link"), /^https:..school.example/);
});

test("“Copied.” is on the button that was pressed, and goes when the text changes or soon after", async () => {
  const page = await open(FIGHT, { viewport: PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  const share = await openShare(page);
  const copied = page.getByRole("button", { name: "Copied." });
  const copy = page.getByRole("group", { name: "Link", exact: true }).getByRole("button");
  await copy.click();
  await copy.and(copied).waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await share.text("Link"));
  await page.getByLabel("Hide hints").check();
  assert.equal(await copied.count(), 0);
  await copy.click();
  await copied.waitFor();
  await copied.waitFor({ state: "detached" });
});
