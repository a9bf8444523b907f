import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { isPocket } from "../../www/embed/pockets.js";
import { only } from "../../www/figure/saved.js";
import { ALL_TAGS, BLOG, button, DIST, HOME, newPage, open, says, settled, show, TAGS } from "../support/browser.js";
import { PINNED } from "../support/links.js";
import { project } from "../support/projects.js";
import { openShare } from "../support/share.js";

const statuses = (page) => page.getByRole("status").allTextContents();

test("every figure has a pinned link", () => {
  assert.deepEqual(
    ALL_TAGS.filter((tag) => !PINNED.some((pin) => pin.tag === tag)),
    [],
  );
});

test("version 1 links open to the same state, and Share gives them back", async () => {
  const page = await newPage();
  const keysOf = (link) => Object.fromEntries(new URLSearchParams(link));
  for (const { link, tag, says: narration, shows } of PINNED) {
    await page.goto(`${HOME}embed.html#${link}`);
    // A cell that has not been run says nothing.
    await (narration ? says(page.locator(tag), narration) : page.locator(tag).waitFor());
    await settled(page);
    assert.equal(await page.locator("[role=alert], main > [role=note]").count(), 0, link);
    const shown = shows.length > 0 ? await page.locator("main").ariaSnapshot() : "";
    for (const fact of shows) assert.ok(shown.includes(fact), `${link} does not show “${fact}”`);
    await page.locator(".more, .share").evaluateAll((menus) => menus.map((menu) => menu.setAttribute("open", "")));
    const given = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
    const kept = only(keysOf(link), (name, text) => !/^(tally|undone)$/.test(name) && !isPocket(name, text));
    assert.deepEqual(keysOf(given.split("#")[1]), { ...kept, v: kept.rules ? "3" : "1" });
  }
});

test("a link, a snippet and a file all restore a fight, without what was undone", async () => {
  const page = await open(
    '<monster-fight rules="3 heads, 3 tails; 2H -> nothing; 1T -> 2T; 2T -> 1H"></monster-fight>',
  );
  for (const name of ["Cut 2 heads", "Cut 2 tails", "Cut 1 tail", "Undo"]) await button(page, name).click();
  const share = await openShare(page);
  const file = join(project("download"), "fight.html");
  writeFileSync(file, await share.download("Download as one HTML file"));

  const [linked, offline] = [await newPage(), await newPage({ offline: true })];
  await linked.goto(await share.text("Link"));
  await offline.goto(pathToFileURL(file).href);
  for (const copy of [linked, offline, await open(await share.text("Snippet for a web page"), { head: "" })]) {
    await settled(copy);
    assert.deepEqual(await statuses(copy), await statuses(page));
    assert.ok(await button(copy, "Redo").isDisabled());
  }
  assert.deepEqual(offline.requested, []);
});

test("a damaged link gives a message and the default figure", async () => {
  const page = await newPage();
  for (const [hash, reason, narration] of [
    ["v=4&figure=hat-line", "“4”", "10 prisoners are ready"],
    ["figure=monster-fi", "“monster-fi”", "3 heads and 3 tails"],
    ["figure=monster-map&rules=3H%3B+2", "rules, line 1, column 5", "3 heads and 3 tails"],
  ]) {
    await page.goto(`${HOME}embed.html#${hash}`);
    await page.getByRole("alert").filter({ hasText: "This link is damaged" }).filter({ hasText: reason }).waitFor();
    await says(page, narration);
  }
});

test("from file:// the menu explains, asks for the public address, and offers the file", async () => {
  const page = await newPage();
  await page.goto(`${new URL("embed.html", DIST)}#figure=hat-line`);
  const share = await openShare(page);
  await page.getByText("no public address").waitFor();
  assert.equal(await page.getByLabel("Link").count(), 0);
  await page.getByLabel("Public address").fill("javascript://x");
  await page.getByRole("alert").waitFor();
  for (const typed of [" school.example/maths ", "https://school.example/maths/index.html#hats"]) {
    await page.getByLabel("Public address").fill(typed);
    assert.equal(await share.text("Link"), "https://school.example/maths/embed.html#v=1&figure=hat-line");
  }
  assert.match(String(await share.download("Download as one HTML file")), /<hat-line>/);
});

test("every figure gives a picture that stands alone", async () => {
  for (const tag of TAGS) {
    const page = await show(`<${tag}></${tag}>`);
    const share = await openShare(page);
    const [svg, png] = [String(await share.download("Picture (SVG)")), await share.download("Picture (PNG)")];
    assert.ok(svg.includes(`<title>${await share.text("Alternative text for the picture")}</title>`), tag);
    assert.doesNotMatch(svg, /var\(|light-dark|color\(srgb|class=|foreignObject/);
    const colors = await page.evaluate(async (base64) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return new Set(new Uint32Array(canvas.getImageData(0, 0, image.width, image.height).data.buffer)).size;
    }, png.toString("base64"));
    assert.ok(colors > 50, `${tag} has ${colors} colours`);
  }
});

test("markup in a title, a name or a link stays text everywhere", async () => {
  const markup = `</script></title><img src=x onerror="alert('x')">&amp`;
  const rules = `2H; 2H:0 name=${encodeURIComponent(markup)}; title=${encodeURIComponent(markup)}`;
  const page = await open(`<monster-fight rules="${rules.replaceAll("'", "%27")}"></monster-fight>`);
  const share = await openShare(page);
  const pages = {
    [`${BLOG}file.html`]: { body: await share.download("Download as one HTML file") },
    [`${BLOG}script.html`]: { body: await share.text("Snippet for a web page") },
    [`${BLOG}picture.svg`]: { body: await share.download("Picture (SVG)"), contentType: "image/svg+xml" },
  };
  for (const address of [
    ...Object.keys(pages),
    await share.text("Link"),
    `${HOME}embed.html#figure=${encodeURIComponent(markup.slice(17, 40))}`,
  ]) {
    const copy = await newPage({ pages });
    await copy.goto(address);
    await copy.getByText("<img src=x onerror=").and(copy.locator(":visible")).first().waitFor();
    assert.equal(await copy.locator("img").count(), 0, address);
  }
  const host = await open(await share.text("Snippet with an iframe"), { wait: false, head: "" });
  assert.deepEqual(
    [await host.locator("iframe").getAttribute("title"), await host.locator("img").count()],
    [markup, 0],
  );
});

test("a picture says what its figure's controls were set to", async () => {
  for (const [markup, needed] of [
    ['<hat-patterns summary="first">', />The first hat</],
    ['<hat-table mode="grow" step="6">', /Rows 1–8 of 64</],
    ['<hat-planner team="2">', />Teams of: 2/],
  ]) {
    const share = await openShare(await show(markup));
    assert.match(String(await share.download("Picture (SVG)")), needed);
  }
});

test("a picture that is saved during a swing shows the monster after it", async () => {
  const page = await open("<monster-fight></monster-fight>", { reducedMotion: "no-preference" });
  const share = await openShare(page);
  await button(page, "Cut 2 tails").click();
  const paused = await page
    .locator(".scene")
    .evaluate((scene) =>
      scene.getAnimations({ subtree: true }).map((move) => Object.assign(move, { currentTime: 100 }).pause()),
    );
  assert.ok(paused.length > 0);
  const during = String(await share.download("Picture (SVG)"));
  const still = await open('<monster-fight played="3"></monster-fight>');
  const after = String(await (await openShare(still)).download("Picture (SVG)"));
  const shapes = (svg) => svg.replace(/ (x|y|viewBox)="[^"]*"/g, "");
  assert.equal(shapes(during), shapes(after));
});
