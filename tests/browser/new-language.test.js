// A made-up language, added to a copy of the project as nothing but a folder.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/setup/shell.js";
import { more, newPage, settled } from "../support/browser.js";
import { project, run } from "../support/projects.js";

/** `qaa` is kept for private use. It has a region, so that the whole of a tag is seen to count. */
const [TAG, NAME] = ["qaa-nz", "Shouting"];
const copy = project("with-shouting");
const folder = join(copy, "www/languages", TAG);

for (const name of ["www", "scripts"]) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
for (const name of ["node_modules", "src", "benches", "Cargo.toml", "Cargo.lock", "package.json", "LICENSE"])
  symlinkSync(join(ROOT, name), join(copy, name));
const isBuiltAfresh = (path) => /build.(site|draft|en\.json)$/.test(path);
cpSync(join(ROOT, "build"), join(copy, "build"), { recursive: true, filter: (path) => !isBuiltAfresh(path) });
cpSync(join(copy, "www/languages/en"), folder, { recursive: true });

function rewrite(file, change) {
  writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")));
}

const shouted = (text) => text.replace(/\{\w+\}|[^{]+/g, (part) => (part.startsWith("{") ? part : part.toUpperCase()));

/** It has its keys backwards and lacks one, which would shift every message that went by its place. */
const translated = (text, missing) =>
  JSON.parse(text, (key, value) => {
    if (key === missing) return undefined;
    return typeof value === "string" ? shouted(value) : Object.fromEntries(Object.entries(value).reverse());
  });

rewrite("figures.json", (text) => JSON.stringify(translated(text, "fight.hint")));
rewrite("pages.json", (text) => JSON.stringify({ ...translated(text, "skip"), name: NAME }));
for (const file of readdirSync(folder).filter((file) => file.endsWith(".md") && file !== "key.md"))
  rewrite(file, (text) => text.replace(/^#+ .*/gm, shouted));

const build = () => run(copy, process.execPath, "scripts/draft.js");
build();
const SITE = pathToFileURL(join(copy, "build/site/")).href;

async function visit(address, options) {
  const page = await newPage(options);
  await page.goto(SITE + address);
  return page;
}

const exactly = (page, name) => page.getByRole("button", { name, exact: true }).waitFor();

test("a reader whose browser asks for it gets the lesson in it, with English for what it lacks", async () => {
  const page = await visit("index.html#fight", { locale: "qaa-NZ" });
  await page.waitForURL(`${SITE}${TAG}/index.html#fight`);
  assert.match(await page.locator("h1").textContent(), /^[A-Z ]+$/);
  assert.equal(await page.locator("nav select option:checked").textContent(), NAME);
  assert.equal(await page.locator("#back").textContent(), "BACK");
  assert.equal(await page.locator("#next").textContent(), "Skip");
  await page.getByRole("button", { name: /^CUT 2 HEADS/ }).waitFor();
  await exactly(page, "Hint");
});

test("a link opens in it, and Share and make.html offer it", async () => {
  const page = await visit("embed.html#figure=nonsense", { locale: "qaa-NZ" });
  assert.match(await page.getByRole("alert").textContent(), /^THIS LINK IS DAMAGED/);
  await settled(page);
  await more(page).click();
  await page.locator(".share > summary").click();
  await page.getByRole("option", { name: NAME, selected: true }).waitFor({ state: "attached" });

  await page.goto(`${SITE}make.html#figure=hat-line`);
  await page.getByText("More settings").click();
  await page.locator("#set-lang").selectOption(NAME);
  await exactly(page, "PLAY");
});

test("a class's seats are in it", async () => {
  const page = await visit(`${TAG}/class.html`);
  await page.locator("input[inputmode=url]").fill("school.example");
  await page.getByRole("link", { name: `https://school.example/${TAG}/class.html#mode=seat` }).waitFor();
});

test("a figure that cannot start says so in it", async () => {
  const page = await newPage();
  await page.addInitScript("delete window.DecompressionStream");
  await page.goto(`${SITE}${TAG}/solve.html`);
  assert.match(await page.getByRole("alert").first().textContent(), /^THIS BROWSER IS TOO OLD/);
});

test("the build names a file that is not JSON, and a folder that is not a language", () => {
  const another = join(copy, "www/languages/qab");
  cpSync(folder, another, { recursive: true });
  writeFileSync(join(another, "figures.json"), "{,}");
  assert.throws(build, /www\/languages\/qab\/figures\.json: SyntaxError/);
  renameSync(another, join(copy, "www/languages/French"));
  assert.throws(build, /French must be named by a language tag/);
});
