import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LANGUAGES } from "../../scripts/languages.js";
import { violations } from "../support/axe.js";
import { ALL_TAGS, button, HOME, LOADER, newPage, open, openLesson, says, settled } from "../support/browser.js";
import { asMarkup, PINNED } from "../support/links.js";

const UNTOUCHED = ALL_TAGS.map((tag) => `<${tag}></${tag}>`).join("");
const IN_USE = `${PINNED.map(asMarkup).join("")}<hat-line you="0"></hat-line><hat-line colors="9"></hat-line>`;
const openFigures = (markup, options) => open(markup, { head: LOADER, ...options });

/** Share's menu is the same in every figure, so the first stands for them all. */
async function unfold(page) {
  await page.locator("details").evaluateAll((all) => {
    const share = all.find((details) => details.matches(".share"));
    for (const details of all) details.open = details === share || !details.matches(".share");
  });
  if (await page.locator(".share").count()) await page.locator(".share textarea").first().waitFor();
}

/** A measured scene is drawn again once its width is known. */
async function redrawn(page) {
  await page.evaluate(async () => {
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  });
  await settled(page);
}

test("axe finds nothing in the one-page lesson, the notes or any figure, light or dark", async () => {
  const notes = await newPage();
  await notes.goto(`${HOME}teachers.html`);
  for (const page of [await openLesson({ address: "read.html" }), await openFigures(IN_USE), notes]) {
    await unfold(page);
    assert.deepEqual(await violations(page), []);
    await page.emulateMedia({ colorScheme: "dark" });
    assert.deepEqual(await violations(page, ["color-contrast", "link-in-text-block"]), [], "dark");
  }
});

test("nothing spills sideways at 320 px, in any language, or with text at 200%", async () => {
  for (const page of [await openLesson({ address: "read.html" }), await openFigures(IN_USE)]) {
    const devtools = await page.context().newCDPSession(page);
    await unfold(page);
    for (const [width, fontSize, lang] of [...LANGUAGES.map((lang) => [320, 16, lang]), [640, 32, "en"]]) {
      await page.setViewportSize({ width, height: 700 });
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
      await page.locator("html").evaluate((html, lang) => Object.assign(html, { lang }), lang);
      await redrawn(page);
      const spilling = await page
        .locator("html, .figure")
        .evaluateAll((all) =>
          all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.ariaLabel ?? "page"),
        );
      assert.deepEqual(spilling, [], `${width} px, ${lang}`);
    }
  }
});

test("touch targets are 44 px in every figure, untouched and in use", async () => {
  const page = await openFigures(UNTOUCHED + IN_USE, { viewport: { width: 320, height: 700 } });
  await unfold(page);
  await redrawn(page);
  const small = await page
    .locator("button, select, summary, textarea, input:not([type=checkbox]), .tick")
    .evaluateAll((all) =>
      all
        .filter((one) => one.getClientRects().length > 0 && Math.min(one.offsetWidth, one.offsetHeight) < 44)
        .map((one) => `${one.getRootNode().host.localName}: ${one.offsetWidth}×${one.offsetHeight}`),
    );
  assert.deepEqual([...new Set(small)], []);
});

test("figures speak the nearest language, with its plurals, and follow it when it changes", async () => {
  const page = await open(
    '<div lang="es-MX"><monster-fight rules="1H2T; 2H:0"></monster-fight></div><hat-line lang="de" prisoners="x"></hat-line>',
  );
  await says(page, "El monstruo tiene 1 cabeza y 2 colas. A este monstruo no se le puede vencer.");
  assert.equal(await page.getByRole("alert").innerText(), "prisoners: muss eine ganze Zahl von 1 bis 1.000 sein.");
  await page.locator("[lang=es-MX]").evaluate((div) => Object.assign(div, { lang: "pl" }));
  await says(page, "The monster has 1 head and 2 tails");
  await page.evaluate(() =>
    HatsAndHydras.addLanguage("pl", {
      tails: { one: "{count} ogon", few: "{count} ogony", other: "{count} ogonów" },
      "fight.undo": "<b>Cofnij</b>",
    }),
  );
  await says(page, "The monster has 1 head i 2 ogony");
  await button(page, "<b>Cofnij</b>").waitFor();
});

test("no English is left in a translated figure", async () => {
  const english = JSON.parse(readFileSync(new URL("../../dist/en.json", import.meta.url)));
  const page = await openFigures(UNTOUCHED + IN_USE.replace('lang="de"', ""));
  await page.evaluate((keys) => {
    HatsAndHydras.addLanguage("ja", Object.fromEntries(keys.map((key) => [key, "語"])));
    document.documentElement.lang = "ja";
  }, Object.keys(english));
  await page
    .locator("details:not(.share)")
    .evaluateAll((all) => all.map((details) => Object.assign(details, { open: true })));
  // Programs, the names of their languages and addresses are not translated.
  await page
    .locator(".prism-code-editor, :is(hat-code, monster-code) select, hat-class a")
    .evaluateAll((all) => all.map((one) => one.remove()));
  const spoken = (await page.locator("main").ariaSnapshot()).replace(/^\s*- '?\/?\w+|\[\w+(=\w+)?\]|textbox.*/gm, "");
  const authored = ["post", "Rex", "Big", "sharp", "dies", "last", "cut", "overcut", "limit", "goal", "title", "name"];
  assert.deepEqual(
    [...new Set(spoken.match(/[A-Za-z][a-z]{2,}/g))].filter((word) => !authored.includes(word)),
    [],
  );
});
