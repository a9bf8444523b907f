// A figure in someone else's prose: its look, and the words that drive it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { violations } from "../support/axe.js";
import { ALL_TAGS, button, HOME, LOADER, newPage, open, SCRIPT, says, settled } from "../support/browser.js";
import { shared } from "../support/share.js";

const schemes = (scope) =>
  scope.locator(".figure").evaluateAll((all) => all.map((one) => getComputedStyle(one).colorScheme));
const isAll = (scope, scheme) =>
  scope.waitForFunction(
    (scheme) =>
      [...document.querySelectorAll("main > [id], main > [lang]")].every(
        ({ shadowRoot }) =>
          shadowRoot?.querySelector(".figure") &&
          getComputedStyle(shadowRoot.querySelector(".figure")).colorScheme === scheme,
      ),
    scheme,
  );
const WHITE =
  "<style>:root{color-scheme:normal}body{background:#fff;color:#222}.night{background:#111;color:oklch(0.9 0.02 250)}</style>";

test("every figure is light or dark as its page is, whatever the system, and changes with it", async () => {
  const page = await open(ALL_TAGS.map((tag) => `<${tag} id="${tag}"></${tag}>`).join(""), {
    head: WHITE + LOADER,
    colorScheme: "dark",
  });
  assert.deepEqual([...new Set(await schemes(page))], ["light"]);
  await page.evaluate(() => document.body.classList.add("night"));
  await isAll(page, "dark");
  await page.waitForTimeout(200);
  assert.deepEqual([...new Set(await schemes(page))], ["dark"]);
});

test("a theme outranks the page", async () => {
  const themed = ["system", "auto", "dark", "light"].map((theme) => `<monster-fight theme="${theme}"></monster-fight>`);
  const page = await open(themed.join(""), { head: WHITE + SCRIPT, colorScheme: "dark" });
  const skies = await page
    .locator(".sky")
    .evaluateAll((all) => all.map((sky) => getComputedStyle(sky).fill === "rgb(54, 58, 99)"));
  assert.deepEqual(skies, [true, true, true, false]);
});

test("an iframe is light on a dark system, until frame.js tells it that its page is dark", async () => {
  const { frame } = await shared("<monster-fight></monster-fight>");
  for (const [body, scheme] of [
    [frame, "light"],
    [frame.split("\n")[0], "light"],
    [`<div class="night">${frame}</div>`, "dark"],
  ]) {
    await isAll((await open(body, { head: WHITE, wait: false, colorScheme: "dark" })).frames()[1], scheme);
  }
});

test("a quiet figure has no frame, status line, help or More, and is still narrated", async () => {
  const page = await open(ALL_TAGS.map((tag) => `<${tag} quiet></${tag}>`).join(""), { head: LOADER });
  assert.equal(await page.locator(".more, .speech, [data-help]").count(), 0);
  const borders = await page
    .locator(".figure")
    .evaluateAll((all) => all.map((one) => getComputedStyle(one).borderTopWidth));
  assert.deepEqual([...new Set(borders)], ["0px"]);
  const fight = page.locator("main > monster-fight");
  await button(fight, "Cut 2 heads").click();
  await says(fight, "1 head and 3 tails");
  assert.deepEqual(await violations(page), []);
});

for (const [script, head] of Object.entries({ "figures.js": LOADER, "hats-and-hydras.js": SCRIPT })) {
  test(`with ${script}, words set a figure's own attributes, and light a listing, whenever they are added`, async () => {
    const page = await open(
      '<p style="height:3000px"></p><monster-fight id="f" played="2"></monster-fight><monster-search id="s" method="deepening"></monster-search>',
      { head },
    );
    const words = `<a href="#f" data-set="played=1,3&amp;hide=hints&amp;onclick=throw 1&amp;style=color:red">one</a>
      <button data-for="f" data-set="speed=2">two</button><a href="#title" data-set="hidden=">three</a><b id="title">title</b>
      <pre data-for="s"><i data-on="start">a</i><i data-on="enter back">b</i><i data-on="restart">c</i></pre>`;
    await page.locator("h1").evaluate((heading, words) => heading.insertAdjacentHTML("afterend", words), words);
    const attributes = () =>
      page
        .locator("#f")
        .evaluate((figure) => [...figure.attributes].map(({ name, value }) => `${name}=${value}`).sort());

    await page.getByRole("link", { name: "one" }).press("Enter");
    await says(page, /2 heads and 1 tail/);
    assert.deepEqual([await attributes(), page.url().includes("#")], [["hide=hints", "id=f", "played=1,3"], false]);
    await page.waitForFunction("scrollY > 2000");
    await button(page, "two").press("Space");
    await says(page, "3 heads and 4 tails");
    assert.deepEqual(await attributes(), ["id=f", "played=2", "speed=2"]);
    await page.getByRole("link", { name: "three" }).click();
    assert.ok(await page.locator("#title").isVisible());

    const lit = () => page.locator("[data-lit]").allInnerTexts();
    assert.deepEqual(await lit(), ["a"]);
    await button(page.locator("#s"), /^Step/).click();
    assert.deepEqual(await lit(), ["b"]);
  });
}

test("after the site is deployed again, a figure says to reload, and keeps the reader's work", async () => {
  const page = await open("<monster-fight></monster-fight>", { head: LOADER });
  await page.route(/parts-/, (route) => route.fulfill({ status: 404, body: "" }));
  await button(page, "Cut 2 heads").click();
  await page.getByRole("alert").getByText("reload the page").waitFor();
  await button(page, "Cut 1 tail").click();
  await says(page, "1 head and 4 tails");
});

test("a download that hangs is given up on, and can be tried again", async () => {
  const page = await open("", { head: LOADER, wait: false });
  await page.clock.install();
  await page.route(/rust-line.js$/, () => {});
  await page.evaluate(() => document.body.append(document.createElement("hat-line")));
  await page.locator("script[src$='rust-line.js']").waitFor({ state: "attached" });
  await page.waitForFunction(() => document.querySelectorAll("script[src*='parts-']").length === 1);
  await page.clock.fastForward(21_000);
  await page.getByRole("alert").getByRole("button", { name: "Try again" }).click();
  await button(page, /^Play/).waitFor();
});

test("the hat post derives the plan in its cells, and every link in both posts sets its figure", async () => {
  const page = await newPage();
  for (const name of [/^Nine/, /^How a/]) {
    await page.goto(`${HOME}example.html`);
    await page.getByRole("link", { name }).click();
    await settled(page);
    for (const link of await page.locator("[data-set]").all()) {
      const [id, settings] = [
        await link.getAttribute("href"),
        new URLSearchParams(await link.getAttribute("data-set")),
      ];
      await link.click();
      await settled(page);
      const known = await page.locator(id).evaluate((figure) => figure.constructor.observedAttributes);
      assert.deepEqual(
        [[...settings.keys()].filter((key) => !known.includes(key)), await page.getByRole("alert").count()],
        [[], 0],
        `${settings}`,
      );
    }
    assert.deepEqual(await violations(page), []);
  }
  await page.getByRole("link", { name: "the win" }).click();
  assert.deepEqual(await page.locator("[data-lit]").allInnerTexts(), [
    "if m.Dead() { return nil, true }",
    "return append([]int{move}, rest...), true",
    "return moves",
  ]);

  await page.goto(`${HOME}posts/hats.html`);
  await button(page.locator("code-cell").last(), "Run").click();
  await page.locator("code-cell").last().getByRole("log").waitFor({ timeout: 60_000 });
  const results = await page.getByRole("log").allInnerTexts();
  assert.deepEqual(results.toSpliced(3, 1), [
    "True",
    "[(0, 1, 1, 0), (1, 0, 0, 1)]",
    "(512, True)",
    "{0: {0}, 1: {1}}",
    "9",
  ]);
});
