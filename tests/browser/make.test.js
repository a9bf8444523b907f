// make.html, and every kind of snippet that it hands out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { violations } from "../support/axe.js";
import { ALL_TAGS, BLOG, button, DIST, HOME, newPage, post, says, settled } from "../support/browser.js";

/** An author's text, with all that a page, Markdown or a site generator might take for its own. */
const TASK = `<img src=x onerror="throw 1"> 'a' & {{b}} </script>`;
const WHOLE = "Snippet with the whole figure inside";

const boxOf = (page, name) => page.getByRole("textbox", { name, exact: true });

const moreSettings = (maker) =>
  maker.getByText("More settings").evaluate(({ parentElement }) => parentElement.toggleAttribute("open", true));

async function openMaker(address = "", options = {}) {
  const pages = {};
  const maker = await newPage({ pages, ...options });
  await maker.goto(`${HOME}make.html${address}`);
  const blog = await maker.context().newPage();
  const paste = async (snippet) => {
    pages[BLOG] = { body: post(snippet, "") };
    await blog.goto(BLOG);
    return snippet.includes("<iframe") ? blog.frames()[1] : blog;
  };
  return { maker, blog, paste };
}

/** Presses until the figure says that the reader has changed it. */
async function use(scope, tag) {
  await settled(scope);
  const figure = scope.locator(tag).first();
  assert.equal(await figure.locator(".instruction").first().innerText(), TASK, tag);
  if (tag.includes("code")) return figure.locator(".editor textarea").fill("1");
  const isUsed = await figure.evaluate(async (figure) => {
    let isChanged = false;
    figure.addEventListener("change", () => {
      isChanged = true;
    });
    for (const control of window.deep(figure, "button:not([aria-disabled], .more *)")) {
      if (!isChanged) await new Promise((resolve) => setTimeout(resolve, 20, control.click()));
    }
    return isChanged;
  });
  assert.ok(isUsed, tag);
}

/** `frame` has no frame.js to resize it. */
async function assertTallEnough(blog, frame, tag) {
  for (const width of [320, 390, 900]) {
    await blog.setViewportSize({ width, height: 700 });
    const lack = await frame.evaluate(async () => {
      // A measured scene is drawn again once its width is known.
      for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
      return document.documentElement.scrollHeight - innerHeight;
    });
    assert.equal(lack, 0, `${tag} at ${width}`);
  }
}

test("the gallery leads to every figure, and keeps its place", async () => {
  const { maker } = await openMaker();
  const links = await maker.locator(".gallery a").evaluateAll((all) => all.map(({ hash }) => hash));
  assert.deepEqual(links.sort(), ALL_TAGS.map((tag) => `#figure=${tag}`).sort());
  const card = maker.getByRole("link", { name: "<monster-twins>" });
  await card.scrollIntoViewIfNeeded();
  const place = await maker.evaluate("scrollY");
  await card.click();
  await settled(maker);
  await maker.goBack();
  await card.and(maker.locator(":focus")).waitFor();
  assert.ok(place > 500);
  assert.equal(await maker.evaluate("scrollY"), place);
});

test("each figure's snippets work on another origin, and its frame is tall enough on a phone and a desk", async () => {
  const { maker, blog, paste } = await openMaker("#figure=monster-map");
  const english = JSON.parse(readFileSync(new URL("en.json", DIST)));
  const keys = Object.keys(english).filter((key) => key.includes("."));
  await blog.route(/run-python/, (route) => route.abort());
  for (const tag of ALL_TAGS) {
    await maker.goto(`${HOME}make.html#figure=${tag}`);
    await maker.locator(`.preview > ${tag}`).waitFor();
    await moreSettings(maker);
    await maker.getByLabel("Task for the reader").first().fill(TASK);
    assert.ok(!(await maker.locator(".attribute > label").allTextContents()).includes(""), `${tag} has its labels`);

    // Alone on a page, it has all its words, and downloads no other language.
    maker.requested.length = 0;
    await paste(`<div lang="de">${await boxOf(maker, "Snippet for a web page").inputValue()}</div>`);
    await use(blog, tag);
    const markup = await blog.locator(tag).evaluate(({ shadowRoot }) => shadowRoot.innerHTML);
    const raw = keys.filter((key) => markup.includes(key));
    assert.deepEqual([raw, maker.requested.filter((url) => url.endsWith(".es.js"))], [[], []], tag);

    const [iframe] = (await boxOf(maker, "Snippet with an iframe").inputValue()).split("\n");
    const frame = await paste(iframe);
    await settled(frame);
    await assertTallEnough(blog, frame, tag);
    await use(frame, tag);

    await maker.getByText("No hosting needed").click();
    if (tag.includes("code")) await maker.getByText("Python is too large for a snippet").waitFor();
    else await use(await paste(await boxOf(maker, WHOLE).inputValue()), tag);
  }
});

test("the whole figure in a snippet asks for nothing, says its size, and takes its page's look and its own height", async () => {
  const { maker, blog, paste } = await openMaker("#figure=monster-fight&played=1", { colorScheme: "light" });
  await maker.getByText("No hosting needed").click();
  const snippet = await boxOf(maker, WHOLE).inputValue();
  await maker.getByText(`It is ${Math.ceil(Buffer.byteLength(snippet) / 1000)} kB`).waitFor();
  assert.doesNotMatch(snippet, /\n|\{\{/);
  maker.requested.length = 0;
  const frame = await paste(`<div style="background:#111;color:#eee">${snippet}</div>`);
  await button(frame, "Hint").click();
  await says(frame, /1 head and 3 tails. Hint: /);
  assert.deepEqual(maker.requested, [BLOG]);
  assert.equal(await frame.locator(".figure").evaluate((figure) => getComputedStyle(figure).colorScheme), "dark");
  assert.equal(
    (await blog.locator("iframe").boundingBox()).height,
    Math.round((await frame.locator(".figure").boundingBox()).height),
  );
});

test("the form, the preview and the address follow each other, through a mistake and a reload", async () => {
  const { maker } = await openMaker("#figure=hat-line&prisoners=5");
  const prisoners = maker.locator("#set-prisoners");
  assert.deepEqual([await prisoners.inputValue(), await violations(maker)], ["5", []]);
  await prisoners.fill("0");
  await maker.getByRole("alert").getByText("must be a whole number").waitFor();
  assert.equal(await boxOf(maker, "Link").count(), 0);
  await prisoners.fill("3");
  for (const name of [/^Step/, "Phone", "Dark page"]) await button(maker, name).click();
  await maker.getByLabel("Blend into the post").check();
  await maker.reload();
  assert.match(await boxOf(maker, "Link").inputValue(), /embed.html#v=1&figure=hat-line&prisoners=3&quiet=&step=1$/);
  assert.equal(await maker.getByLabel("Steps taken").inputValue(), "1");
  const figure = maker.locator(".preview .figure");
  assert.equal(await figure.evaluate((figure) => getComputedStyle(figure).colorScheme), "dark");
  assert.ok((await figure.boundingBox()).width <= 390);
  await maker.goto(`${HOME}make.html#figure=<b>`);
  await maker.getByRole("alert").getByText("no figure called “<b>”").waitFor();
  assert.deepEqual(await violations(maker), []);
});

test("a blank line in a program does not break its snippet in two", async () => {
  const { maker, paste } = await openMaker("#figure=code-cell&language=javascript");
  const code = "const six = 6;\n\nsix * 7";
  await maker.locator("#set-code").fill(code);
  const snippet = await boxOf(maker, "Snippet for a web page").inputValue();
  assert.equal(snippet.split("\n").length, 2);
  assert.equal(await (await paste(snippet)).locator("code-cell").getAttribute("code"), code);
});

test("the snippet with no hosting follows its page's night switch, colours and language, or has its own background", async () => {
  const { maker, blog, paste } = await openMaker("#figure=monster-fight&quiet=", { colorScheme: "light" });
  await maker.getByText("No hosting needed").click();
  const snippet = await boxOf(maker, WHOLE).inputValue();
  const frame = await paste(`<style>.night{color:#eee;--hh-accent:#f0f}</style>${snippet}`);
  await settled(frame);
  await blog.evaluate(() => Object.assign(document.documentElement, { className: "night", lang: "de" }));
  await says(frame, "3 Köpfe");
  await frame.waitForFunction(() => {
    const style = getComputedStyle(document.querySelector("monster-fight").shadowRoot.querySelector(".figure"));
    return style.colorScheme === "dark" && style.getPropertyValue("--accent") === "#f0f";
  });
  const sandboxed = await paste(snippet.replace("<iframe", '<iframe sandbox="allow-scripts"'));
  await settled(sandboxed);
  assert.equal(
    await sandboxed.evaluate("getComputedStyle(document.documentElement).backgroundColor"),
    "rgb(255, 255, 255)",
  );
});

test("a JavaScript listing runs from a snippet with no hosting", async () => {
  const { maker, paste } = await openMaker("#figure=code-cell&language=javascript&code=6*7");
  await maker.getByText("No hosting needed").click();
  const frame = await paste(await boxOf(maker, WHOLE).inputValue());
  await button(frame, "Run").click();
  await frame.getByRole("log").getByText("42").waitFor();
});

test("autoplay, colours and a name reach the snippet and outlast a reload, and a prose link leads to the preview's state", async () => {
  const { maker, paste } = await openMaker("#figure=monster-fight");
  await moreSettings(maker);
  await maker.getByLabel("Play by itself").check();
  await maker.getByLabel("Buttons").fill("#aa0000");
  await maker.getByLabel("Hints", { exact: true }).check();
  await maker.reload();
  const snippet = await boxOf(maker, "Snippet for a web page").inputValue();
  assert.match(snippet, /<monster-fight id="fight" style="--hh-accent: #aa0000;" hide="hints" autoplay="">/);
  assert.equal(await maker.locator(".preview > *").getAttribute("shown"), null);

  await maker.getByLabel("Play by itself").uncheck();
  const still = await boxOf(maker, "Snippet for a web page").inputValue();
  for (const swing of ["Cut 2 heads", "Cut 1 tail"]) await button(maker, swing).click();
  const blog = await paste((await boxOf(maker, "Link for your prose").inputValue()) + still);
  await settled(blog);
  await blog.getByRole("link", { name: "your words" }).click();
  await says(blog, "1 head and 4 tails");
});
