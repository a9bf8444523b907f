// What breaks embeds. Every snippet here comes from the Share menu.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ALL_TAGS, BLOG, button, DIST, HOME, LOADER, listen, open, SCRIPT, says, TAGS } from "../support/browser.js";
import { PINNED, tryFigures } from "../support/links.js";
import { shared } from "../support/share.js";

const { script, frame, link } = await shared('<monster-fight played="1"></monster-fight>');
const element = script.split("\n")[1];
const policy = (scripts) => ({ "content-security-policy": `default-src 'none'; script-src ${scripts}` });
const ownCopy = { [`${BLOG}hats-and-hydras.js`]: { body: readFileSync(new URL("hats-and-hydras.js", DIST)) } };
const OWN_SCRIPT = '<script src="hats-and-hydras.js"></script>';

async function plays(scope) {
  await button(scope, "Cut 2 tails").click();
  await says(scope, "Now it has 2 heads and 1 tail");
}

test("from another origin it needs only scripts, with no wasm file and no worker", async () => {
  const page = await open(script, { head: "" });
  await plays(page);
  assert.deepEqual([page.requested.filter((url) => !url.endsWith(".js")), page.workers()], [[BLOG], []]);
});

for (const [allowed, source, head, tags] of [
  ["the page's own hats-and-hydras.js", "'self'", OWN_SCRIPT, TAGS],
  ["the host of figures.js", new URL(HOME).origin, LOADER, ALL_TAGS],
  ["figures.js by a nonce", "'nonce-abc'", LOADER.replace("defer", 'defer nonce="abc"'), ALL_TAGS],
]) {
  test(`every figure works and is styled under a content security policy that allows only ${allowed}`, async () => {
    const page = await open("", { head, pages: ownCopy, headers: policy(`${source} 'wasm-unsafe-eval'`), wait: false });
    const pinned = PINNED.filter(({ tag }) => tags.includes(tag));
    assert.deepEqual(await page.evaluate(tryFigures, pinned), []);
  });
}

test("without WebAssembly or scripts the fallback stays, and a failure says why", async () => {
  const forbidden = await open(element, { head: OWN_SCRIPT, pages: ownCopy, headers: policy("'self'") });
  const absent = await open(script, { head: "<script>delete window.WebAssembly</script>" });
  for (const page of [forbidden, absent]) assert.match(await page.getByRole("alert").innerText(), /needs WebAssembly/);
  for (const page of [forbidden, absent, await open(script, { head: "", javaScriptEnabled: false, wait: false })]) {
    assert.equal(await page.getByRole("link", { name: "The monster fight" }).getAttribute("href"), link);
  }
  assert.equal(await (await open(script)).getByRole("link").count(), 0);
});

test("thirty figures and three copies of the script start the hats' wasm once, and the monster's once", async () => {
  const spy =
    "<script>starts = 0; const { instantiate } = WebAssembly; WebAssembly.instantiate = (...args) => (starts++, instantiate(...args)); readies = 0; addEventListener('ready', () => readies++)</script>";
  const eager = SCRIPT.replace(" defer", "");
  const figures = Array.from({ length: 29 }, (_, index) => `<${TAGS[index % 8]}></${TAGS[index % 8]}>`);
  const page = await open(script + figures.join("") + eager, { head: spy + eager });
  await plays(page);
  assert.deepEqual(await page.evaluate("[starts, readies]"), [2, 30]);
});

test("the host's styles do not reach in, except through the documented properties", async () => {
  const hostile =
    "html{font-size:62.5%}main{letter-spacing:4px;text-transform:uppercase;line-height:3;text-align:right;white-space:pre;font-style:italic}button,svg,p{display:none!important}";
  const look = async (head) => {
    const page = await open(`<div style="width:600px;position:absolute;top:0;left:0">${element}</div>`, {
      head: `${SCRIPT}<style>h1{display:none}${head}</style>`,
    });
    return page.locator(".figure").screenshot();
  };
  const plain = await look("");
  assert.ok(plain.equals(await look(hostile)));
  for (const property of ["accent:red", "background:#eee", "text:navy", "font:serif", "radius:0"]) {
    assert.ok(!plain.equals(await look(`main{--hh-${property}}`)), property);
  }
});

test("keys that a figure uses stop there, and it takes none unless focused", async () => {
  const page = await open(
    `${(await shared("<monster-map></monster-map>")).script}<script>keys = []; addEventListener("keydown", (event) => keys.push(event.key))</script>`,
    { head: "" },
  );
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("application").press("ArrowRight");
  await says(page, "4 heads and 3 tails");
  assert.deepEqual(await page.evaluate("keys"), ["ArrowLeft"]);
});

test("snippets hold nothing that WordPress would curl, and no inline script", async () => {
  const snippets = await shared(
    `<monster-fight rules="3H; 1H -> 0 name=it's <sharp>; title=“Rex” & co"></monster-fight>`,
  );
  const page = await open(snippets.script + snippets.frame, { head: "" });
  const values = await page.evaluate(() =>
    [...document.querySelectorAll("main *")].flatMap((tag) =>
      [...tag.attributes].filter(({ name }) => name !== "title").map(({ value }) => value),
    ),
  );
  assert.deepEqual(
    values.filter((value) => /[<>"']/.test(value)),
    [],
  );
  for (const snippet of [snippets.script, snippets.frame]) {
    assert.match(snippet, /^([^<>]|<\/\w[\w-]*>|<[\w-]+( [\w-]+(="[^<>"']*")?)*>)*$/);
    assert.doesNotMatch(snippet, /<script(?! src)|<script[^>]*>[^<]/);
  }
});

test("a sandboxed iframe posts its height, resizes where it may, and works where it may not", async () => {
  const sandboxed = frame
    .replace("<iframe", '<iframe sandbox="allow-scripts"')
    .replace(/(height="|height:)\d+/g, (_, name) => name + 150);
  const page = await open(
    `<script>heights = {}; addEventListener("message", ({ data }) => heights[data.subject] = data.height)</script>${sandboxed}`,
    { head: "", wait: false },
  );
  await plays(page.frameLocator("iframe"));
  await page.waitForFunction(
    'heights["lti.frameResize"] > 400 && document.querySelector("iframe").offsetHeight === heights["lti.frameResize"]',
  );
  const fixed = await open(sandboxed.split("\n")[0], { head: "", wait: false });
  await plays(fixed.frameLocator("iframe"));
});

test("a figure far down the page is drawn at once, and prints in fills with only its rules", async () => {
  const page = await open(`<div style="height:9000px"></div>${script}`, { head: "", colorScheme: "dark" });
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("[data-part=tails]").count(), 3);
  assert.equal(await page.locator(".sky").evaluate((sky) => getComputedStyle(sky).fill), "rgb(227, 241, 244)");
  assert.deepEqual([await button(page, "Cut 1 tail").count(), await button(page, "Undo").count()], [1, 0]);
});

test("a figure asks for no frames when idle, off screen or removed, and carries on when put back", async () => {
  const spy =
    "<script>frames_ = 0; const ask = requestAnimationFrame; requestAnimationFrame = (call) => (frames_++, ask(call)); rest = async () => { for (let n = 0; n < 10; n++) await new Promise(ask) }</script>";
  const page = await open(`${(await shared("<hat-line></hat-line>")).script}<div style="height:9000px"></div>`, {
    head: spy,
    reducedMotion: "no-preference",
  });
  const isBusy = () => page.evaluate("rest().then(() => { frames_ = 0 }).then(rest).then(() => frames_ > 0)");
  const finishes = await listen(page, "finish");
  assert.equal(await isBusy(), false);
  await button(page, /^Play/).click();
  assert.equal(await isBusy(), true);
  await page.evaluate("scrollTo(0, 5000)");
  assert.equal(await isBusy(), false);
  await page.evaluate('scrollTo(0, 0); line = document.querySelector("hat-line"); line.remove()');
  assert.equal(await isBusy(), false);
  await page.evaluate("line.speed = 50; document.body.prepend(line)");
  assert.equal((await finishes()).length, 1);
});

test("adding and removing figures 1,000 times leaves memory flat", async () => {
  const spy =
    "<script>const { instantiate } = WebAssembly; WebAssembly.instantiate = async (...args) => { const made = await instantiate(...args); memory = made.instance.exports.memory; return made }</script>";
  const page = await open(element, { head: spy + SCRIPT });
  const devtools = await page.context().newCDPSession(page);
  const churn = async (times) => {
    await page.evaluate(
      async ([tags, times]) => {
        const markup = [
          ...tags.map((tag) => `<${tag}></${tag}>`),
          '<hat-table mode="check" prisoners="15"></hat-table>',
          '<hat-plans prisoners="18" guesses="derived"></hat-plans>',
        ];
        const holder = document.body.appendChild(document.createElement("div"));
        for (let round = 0; round < times; round++) {
          holder.innerHTML = markup[round % markup.length];
          await new Promise((resolve) => holder.addEventListener("ready", resolve, { once: true }));
        }
        holder.remove();
        await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 50));
      },
      [TAGS, times],
    );
    await devtools.send("HeapProfiler.collectGarbage");
    await devtools.send("HeapProfiler.collectGarbage");
    return {
      wasm: await page.evaluate("memory.buffer.byteLength"),
      nodes: (await devtools.send("Memory.getDOMCounters")).nodes,
    };
  };
  const [before, later] = [await churn(50), await churn(1000)];
  assert.ok(
    later.wasm - before.wasm <= 2 ** 18 && later.nodes - before.nodes < 1000,
    JSON.stringify({ before, later }),
  );
});

test("in a centred flex or grid column, a figure takes the column's width", async () => {
  for (const layout of ["flex;flex-direction:column;align-items:center", "grid;place-items:center", "flex"]) {
    for (const width of [300, 700]) {
      const body = `<div style="width:${width}px;display:${layout}">${element}</div>`;
      assert.equal((await (await open(body)).locator(".figure").boundingBox()).width, width, layout);
    }
  }
});

test("a frame keeps its height under `iframe {height: auto}`, with frame.js or without", async () => {
  for (const snippet of [frame, frame.split("\n")[0]]) {
    const page = await open(snippet, { head: "<style>iframe{height:auto}</style>", wait: false });
    await plays(page.frameLocator("iframe"));
    await page.frames()[1].waitForFunction("document.documentElement.scrollHeight <= innerHeight");
  }
});

test("the documented sandbox prints, and one without allow-modals says why not and keeps no sheets", async () => {
  const [documented] = readFileSync(new URL("../../docs/authors.md", import.meta.url), "utf8").match(/sandbox=".*?"/);
  const printing = async (sandbox) => {
    const body = `<iframe ${sandbox} src="${HOME}embed.html#figure=monster-maker" width="700" height="900"></iframe>`;
    const inside = (await open(body, { head: "", wait: false })).frames()[1];
    await inside.evaluate(() => addEventListener("beforeprint", () => Object.assign(window, { hasPrinted: true })));
    for (const _ of [1, 2]) await button(inside, "Print a worksheet").click();
    return inside;
  };
  await (await printing(documented)).waitForFunction("window.hasPrinted");
  const refused = await printing('sandbox="allow-scripts"');
  await refused.getByText("does not allow printing").waitFor();
  await refused.locator("[data-worksheet]").waitFor({ state: "detached" });
});
