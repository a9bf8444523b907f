// The recipes in docs/authors.md, in real builds, with a snippet from the Share menu.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { button, HOME, LOADER, newPage, says } from "../support/browser.js";
import { editorOf } from "../support/programs.js";
import { project, run } from "../support/projects.js";
import { shared } from "../support/share.js";
import { startWordPress } from "../support/wordpress.js";

const guide = readFileSync(new URL("../../docs/authors.md", import.meta.url), "utf8");
const recipe = (heading) =>
  [
    ...guide
      .split(`### ${heading}`)[1]
      .split("\n#")[0]
      .matchAll(/```\w*\n(.*?)```/gs),
  ].map(([, code]) => code);
const fight = await shared(
  '<monster-fight rules="3H3T; 2H:0; 1T:2T; 2T:1H; title=*Rex* {{#x}} [a](b) --" played="0"></monster-fight>',
);
const CODE = "const six = 6;\n\n\n  six * 7";
const cell = await shared(`<code-cell language="javascript" code="${CODE}"></code-cell>`, { head: LOADER });
const script = `${fight.script}\n\n${cell.script}`;
const map = (await shared("<monster-map></monster-map>")).script;

/** `address` is a file, or a page on a server of the test's own. */
async function plays(address) {
  const page = await newPage();
  await page.route(/^http:\/\/127\.0\.0\.1:/, (route) => route.continue());
  await page.goto(address.startsWith("http") ? address : pathToFileURL(address).href);
  await button(page, "Cut 2 tails").click();
  await says(page, "Now it has 2 heads and 1 tail");
  assert.equal(await page.locator(".title").innerText(), "*Rex* {{#x}} [a](b) --");
  assert.equal(await editorOf(page).inputValue(), CODE);
  await button(page, "Run").click();
  await page.getByRole("log").getByText("42").waitFor();
  return page;
}

test("Hugo", async () => {
  const [shortcode, use] = recipe("Hugo");
  const site = project("hugo", {
    "config.toml": 'baseURL = "/"',
    "layouts/_default/single.html": '<!doctype html><meta charset="utf-8">{{ .Content }}',
    "layouts/shortcodes/raw.html": shortcode,
    "content/post.md": `---\ntitle: Post\n---\n\nSome *prose*.\n\n${use.replace(/PASTE.*/, () => script)}`,
  });
  run(site, "hugo");
  await plays(join(site, "public/post/index.html"));
});

test("mdBook, whose arrow keys turn the page", async () => {
  const [chapter] = recipe("mdBook");
  const book = project("mdbook", {
    "book.toml": '[book]\ntitle = "Book"',
    "src/SUMMARY.md": "- [One](one.md)\n- [Two](two.md)",
    "src/one.md": `${chapter.replace(/PASTE.*/, () => script)}\n${map}\n`,
    "src/two.md": "The end.",
  });
  run(book, "mdbook", "build");
  const page = await plays(join(book, "book/one.html"));
  await page.getByRole("application").press("ArrowRight");
  await says(page, "4 heads and 3 tails");
  await page.getByText("Some prose").click();
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/two\.html/);
});

test("WordPress, in a Custom HTML block", async (context) => {
  const publish = await startWordPress(context);
  await plays(publish(`<!-- wp:html -->\n${script}\n<!-- /wp:html -->`));

  const maker = await newPage();
  await maker.goto(`${HOME}make.html#figure=hat-line&prisoners=3`);
  await maker.getByText("No hosting needed").click();
  const whole = await maker.getByRole("textbox", { name: "whole figure" }).inputValue();
  await maker.route(/^http:\/\/127\.0\.0\.1:/, (route) => route.continue());
  await maker.goto(publish(`<!-- wp:html -->\n${whole}\n<!-- /wp:html -->`));
  await button(maker.frameLocator("iframe[srcdoc]"), /^Step/).click();
  await says(maker.frameLocator("iframe[srcdoc]"), "Prisoner 1 says");
});
