// figures.js, which loads only what a page shows.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { transform } from "esbuild";
import { FIGURES } from "../../www/figures.js";
import { BLOG, button, DIST, HOME, LOADER, more, newPage, open, SCRIPT, says, settled } from "../support/browser.js";
import { project } from "../support/projects.js";
import { openShare } from "../support/share.js";

const wasmOf = (page) => page.requested.flatMap((url) => url.match(/(?<=rust-)\w+/) ?? []).sort();

test("a line and a fight download only their own wasm, and the solver comes with the first swing", async () => {
  assert.deepEqual(wasmOf(await open("<hat-line></hat-line>", { head: LOADER })), ["line"]);
  const page = await open('<monster-fight rules="parts=coin/coins; 4 coins; coins/2: 0"></monster-fight>', {
    head: LOADER,
  });
  assert.deepEqual(wasmOf(page), ["fight"]);
  await button(page, "half the coins").click();
  await settled(page);
  assert.deepEqual(wasmOf(page), ["fight", "solver"]);
});

test("a page with every figure downloads each build once", async () => {
  const markup = Object.keys(FIGURES).map((tag) => `<${tag}></${tag}>`);
  assert.deepEqual(wasmOf(await open(markup.join(""), { head: LOADER })), ["fight", "game", "hats", "line", "solver"]);
});

test("a figure that fails to start for any other reason gives that reason", async () => {
  const breakOnce = `const { instantiate } = WebAssembly;
    addEventListener("error", (event) => event.preventDefault());
    WebAssembly.instantiate = async () => {
      WebAssembly.instantiate = instantiate;
      throw new RangeError("out of <memory>");
    };`;
  const page = await open("<hat-line>Ten prisoners.</hat-line>", { head: `<script>${breakOnce}</script>${LOADER}` });
  assert.match(await page.getByRole("alert").innerText(), /could not start: RangeError: out of <memory>/);
  await button(page, "Try again").click();
  await button(page, "Play").waitFor();
});

/** Refuses the parts whose names match, until the returned function is called. */
async function cutOff(page, pattern) {
  await page.route(pattern, (route) => route.abort());
  return () => page.unroute(pattern);
}

test("a figure that fails to arrive keeps its fallback, says so, and can be sent for again", async () => {
  const page = await open('<monster-fight lang="es" played="1">A monster.</monster-fight>', { head: LOADER });
  const mend = await cutOff(page, /rust-fight/);
  await page.reload();
  await page.getByRole("alert").getByText("No llegó").waitFor();
  assert.ok(await page.getByText("A monster.").isVisible());
  await mend();
  await button(page, "Reintentar").click();
  await says(page, "1 cabeza y 3 colas");
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("the solver, Share and a language can each fail to arrive, and the fight loses nothing", async () => {
  const page = await open("<monster-fight></monster-fight>", { head: LOADER });
  const retry = async (pattern, act, again = () => page.getByRole("alert").getByRole("button").click()) => {
    const mend = await cutOff(page, pattern);
    await act();
    await page.getByText(/did not arrive|kam nicht an/).waitFor();
    await mend();
    await again();
  };
  await retry(/rust-solver/, async () => {
    await button(page, "Cut 2 heads").click();
    await button(page, "Hint").click();
  });
  await says(page, /Now it has 1 head and 3 tails. Hint: Cut/);
  await more(page).click();
  await retry(/share/, () => page.getByText("Share", { exact: true }).click());
  assert.match(await page.getByRole("textbox", { name: "Link" }).inputValue(), /played=1&ask=hint/);
  await retry(/\.de\.js/, () => page.evaluate('document.documentElement.lang = "de"'));
  await says(page, "1 Kopf und 3 Schwänze");
});

test("the offline file needs no network, whichever script made it", async () => {
  const code = readFileSync(new URL("hats-and-hydras.js", DIST), "utf8");
  const lowered = await transform(code, { target: "es2020", minify: true, format: "esm" });
  const pages = { [`${BLOG}bundle.js`]: { body: lowered.code } };
  for (const [index, head] of [LOADER, SCRIPT, '<script type="module" src="bundle.js"></script>'].entries()) {
    const page = await open('<monster-search lang="de" method="deepening" step="3079"></monster-search>', {
      head,
      pages,
    });
    const file = join(project("offline"), `${index}.html`);
    await openShare(page);
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "HTML").click()]);
    writeFileSync(file, readFileSync(await download.path()));
    const offline = await newPage({ offline: true });
    await offline.goto(pathToFileURL(file).href);
    await button(offline, "Kampf").click();
    await says(offline.locator("monster-fight"), /Hieb 1/);
    await openShare(offline);
    await Promise.all([offline.waitForEvent("download"), button(offline, "HTML").click()]);
    assert.deepEqual([offline.requested, await offline.getByRole("alert").count()], [[], 0]);
  }
});

test("a fight's file brings the solver that its page had not loaded", async () => {
  const share = await openShare(await open("<monster-fight></monster-fight>", { head: LOADER }));
  const pages = { [BLOG]: { body: await share.download("Download as one HTML file") } };
  const offline = await newPage({ pages });
  await offline.goto(BLOG);
  await button(offline, "Hint").click();
  await says(offline, /Hint: Cut/);
  assert.deepEqual(offline.requested, [BLOG]);
});

test("hats-and-hydras.js asks for nothing else, in any language or figure", async () => {
  const page = await open(
    '<monster-maker lang="es"></monster-maker><hat-plans lang="de" guesses="red" replay="red"></hat-plans>',
  );
  await more(page).click();
  await page.locator(".share summary").first().click();
  await button(page, "HTML").waitFor();
  await settled(page);
  assert.deepEqual(page.requested, [BLOG, `${HOME}hats-and-hydras.js`]);
});

test("a browser that is too old gets the fallback and the true reason", async () => {
  for (const script of [LOADER, SCRIPT]) {
    const head = `<script>delete window.DecompressionStream</script>${script}`;
    const page = await open("<hat-line>Ten prisoners.</hat-line>", { head });
    assert.match(await page.getByRole("alert").innerText(), /too old .* Safari 16.4, Chrome 111, Firefox 115/);
    assert.ok(await page.getByText("Ten prisoners.").isVisible());
  }
});

test("nothing that ships uses what the oldest supported browsers lack", () => {
  const newer = /light-dark\(|:has\(|groupBy|checkVisibility|canParse|newState|withResolvers|[{;]\s*&[\s:.>]/;
  for (const file of ["hats-and-hydras.js", "index.html", "embed.html"]) {
    assert.equal(
      readFileSync(new URL(file, DIST), "utf8")
        .replace(/"[\w+/=]{1000,}"/g, "")
        .match(newer)?.[0],
      undefined,
      file,
    );
  }
});
