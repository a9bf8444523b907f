// Every figure in mid-use, and both puzzles to the end, in Firefox, the oldest Firefox that we support, and WebKit.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { CACHE, which } from "../../scripts/setup/shell.js";
import { FIGURES } from "../../www/figures.js";
import { PINNED, tryFigures } from "../support/links.js";
import { project } from "../support/projects.js";

const post = `<!doctype html><meta charset="utf-8"><script>readies = 0; addEventListener("ready", () => readies++)</script>
  <script src="${new URL("../../dist/figures.js", import.meta.url)}"></script>
  <main>${Object.keys(FIGURES).map((tag) => `<${tag} theme="light"></${tag}>`)}</main>`;
const PAGE = pathToFileURL(join(project("browsers", { "post.html": post }), "post.html")).href;

/** Runs in the page. */
async function playBoth() {
  const errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  const until = async (find) => {
    for (let tries = 0; tries < 600 && !find(); tries++) await new Promise((resolve) => window.setTimeout(resolve, 50));
    return find();
  };
  const press = async (figure, name) => {
    figure.scrollIntoView();
    const buttons = () => [...figure.shadowRoot.querySelectorAll("button:not([aria-disabled])")];
    (await until(() => buttons().find((button) => button.textContent.trim().startsWith(name)))).click();
    await new Promise((resolve) => window.setTimeout(resolve));
  };
  const finish = (figure) =>
    new Promise((resolve) => figure.addEventListener("finish", ({ detail }) => resolve(detail)));
  const [line, fight] = ["hat-line", "monster-fight"].map((id) => document.querySelector(id));
  const endings = [line, fight].map(finish);
  Object.assign(line, { hats: "RBBRBRRRBB", speed: 10 });
  await press(line, "Play");
  await endings[0];
  for (const swing of ["Cut 1 tail", "Cut 2 tails", "Cut 2 heads"])
    for (const _ of [1, 2, 3]) await press(fight, swing);
  const figures = [...document.querySelectorAll("main *")].filter(({ localName }) => localName.includes("-"));
  const working = await until(() => figures.every((figure) => figure.shadowRoot.querySelector("[role=status]")));
  await press(document.querySelector("monster-search"), "Open the next level");
  const code = document.querySelector("monster-code");
  await press(code, "Show");
  const said = [];
  for (const properties of [{}, { language: "javascript", code: "\nlet = = 1" }, { code: "\n\nnope()" }]) {
    Object.assign(code, properties);
    await new Promise((resolve) => window.setTimeout(resolve));
    await press(code, "Run");
    const speech = () => code.shadowRoot.querySelector(".speech").textContent;
    await until(() => !/Running|Fetching/.test(speech()));
    said.push(
      speech()
        .trim()
        .match(/^Slain in \d+|^Line \d+: \w+|.*/)[0],
    );
  }
  fight.setAttribute("played", "1");
  const saved = new Promise((resolve) => {
    HTMLAnchorElement.prototype.click = function () {
      resolve(Object.assign(new Image(), { src: this.href }));
    };
  });
  for (const menu of [".more", ".share"]) fight.shadowRoot.querySelector(menu).open = true;
  await press(fight, "Animation");
  const gif = await saved;
  await gif.decode();
  return {
    gif: gif.naturalWidth,
    said,
    endings: await Promise.all(endings),
    working: working && window.readies === figures.length,
    sky: getComputedStyle(fight.shadowRoot.querySelector(".sky")).fill,
    nodes: document.querySelector("monster-search").shadowRoot.querySelectorAll(".node").length,
    errors,
  };
}

const EXPECTED = {
  gif: 640,
  said: ["Slain in 9", "Line 2: SyntaxError", "Line 3: ReferenceError"],
  endings: [{ saved: 9 }, { swings: 9 }],
  working: true,
  sky: "rgb(227, 241, 244)",
  nodes: 4,
  errors: [],
};

test("Firefox", async (context) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: which("firefox-esr") });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(PAGE);
  assert.deepEqual(await page.evaluate(playBoth), EXPECTED);
  assert.deepEqual(await page.evaluate(tryFigures, PINNED), []);
});

/** Starts a WebDriver server, and plays in the browser behind it. */
async function playDriven(context, command, capabilities) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const driver = spawn("xvfb-run", ["-a", command, `--port=${port}`], { detached: true, stdio: "ignore" });
  context.after(() => process.kill(-driver.pid));
  const send = async (path, body) => {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) },
    );
    return (await response.json()).value;
  };
  for (let tries = 0; tries < 100 && !(await send("/status").catch(() => false)); tries++) await setTimeout(200);

  const session = await send("/session", {
    capabilities: { alwaysMatch: { timeouts: { script: 90_000 }, ...capabilities } },
  });
  assert.ok(session.sessionId, session.message);
  const path = `/session/${session.sessionId}`;
  await send(`${path}/url`, { url: PAGE });
  const evaluate = (code, ...args) => send(`${path}/execute/sync`, { script: `return (${code})(...arguments)`, args });
  assert.deepEqual(await evaluate(playBoth), EXPECTED);
  assert.deepEqual(await evaluate(tryFigures, PINNED), []);
  return session.capabilities.browserVersion;
}

test("WebKit", (context) => playDriven(context, "WebKitWebDriver"));

test("Firefox 115", async (context) => {
  const binary = join(CACHE, "firefox-115", "bin", "FirefoxApp", "firefox");
  assert.match(await playDriven(context, "geckodriver", { "moz:firefoxOptions": { binary } }), /^115\./);
});
