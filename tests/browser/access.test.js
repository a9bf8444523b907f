import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { violations } from "../support/axe.js";
import { ALL_TAGS, button, HOME, LOADER, newPage, open, openLesson, says } from "../support/browser.js";

const links = Object.keys(JSON.parse(readFileSync(new URL("../fixtures/links-v1.json", import.meta.url))));
const asMarkup = (link) => {
  const { v: _, figure, ...state } = Object.fromEntries(new URLSearchParams(link));
  return `<${figure} ${Object.entries(state)
    .map(([name, value]) => `${name}="${value}"`)
    .join(" ")}></${figure}>`;
};
const EVERY_STATE = `${links.map(asMarkup).join("")}<hat-line you="0"></hat-line><hat-patterns summary="first"></hat-patterns><hat-line colors="9"></hat-line>`;

async function unfold(page) {
  await page.locator("details").evaluateAll((all) => all.map((details) => Object.assign(details, { open: true })));
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the one-page lesson, the notes or any figure, ${colorScheme}`, async () => {
    const notes = await newPage({ colorScheme });
    await notes.goto(`${HOME}teachers.html`);
    for (const page of [
      await openLesson({ address: "read.html", colorScheme }),
      await open(EVERY_STATE, { colorScheme }),
      notes,
    ]) {
      await unfold(page);
      assert.deepEqual(await violations(page), []);
    }
  });
}

test("nothing spills sideways at 320 px, in any language, or with text at 200%", async () => {
  for (const [width, fontSize, lang] of [
    [320, 16, "en"],
    [320, 16, "de"],
    [320, 16, "es"],
    [640, 32, "en"],
  ]) {
    const viewport = { width, height: 700 };
    for (const page of [await openLesson({ address: "read.html", viewport }), await open(EVERY_STATE, { viewport })]) {
      await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
      await page.locator("html").evaluate((html, lang) => Object.assign(html, { lang }), lang);
      await unfold(page);
      const spilling = await page
        .locator("html, .figure")
        .evaluateAll((all) =>
          all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.ariaLabel ?? "page"),
        );
      assert.deepEqual(spilling, [], `${width} px, ${lang}`);
    }
  }
});

test("touch targets are 44 px", async () => {
  const page = await open(EVERY_STATE, { viewport: { width: 320, height: 700 } });
  await unfold(page);
  const small = await page
    .locator("button, select, summary, textarea, input:not([type=checkbox]), .tick")
    .evaluateAll((all) =>
      all.filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44).map((one) => one.outerHTML),
    );
  assert.deepEqual(small, []);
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
  const page = await open(ALL_TAGS.map((tag) => `<${tag}></${tag}>`).join("") + EVERY_STATE.replace('lang="de"', ""), {
    head: LOADER,
  });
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
