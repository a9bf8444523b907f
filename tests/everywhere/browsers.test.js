// Both puzzles, played to the end in Firefox and in WebKit.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { which } from "../../scripts/setup/shell.js";

const LESSON = new URL("../../dist/index.html", import.meta.url).href;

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
  const [line, fight] = ["#second-try", "#fight"].map((id) => document.querySelector(id));
  const endings = [line, fight].map(finish);
  Object.assign(line, { you: null, hats: "RBBRBRRRBB", speed: 10 });
  await press(line, "Play");
  await endings[0];
  for (const swing of ["Cut 1 tail", "Cut 2 tails", "Cut 2 heads"])
    for (const _ of [1, 2, 3]) await press(fight, swing);
  const figures = [...document.querySelectorAll("main *")].filter(({ localName }) => localName.includes("-"));
  const working = await until(() => figures.every((figure) => figure.shadowRoot.querySelector("[role=status]")));
  return { endings: await Promise.all(endings), working, errors };
}

const EXPECTED = { endings: [{ saved: 9 }, { swings: 9 }], working: true, errors: [] };

test("Firefox", async (context) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: which("firefox-esr") });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(LESSON);
  assert.deepEqual(await page.evaluate(playBoth), EXPECTED);
});

test("WebKit", async (context) => {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  context.after(() => process.kill(-driver.pid));
  const send = async (path, body) =>
    (
      await (
        await fetch(`http://127.0.0.1:${port}${path}`, body && { method: "POST", body: JSON.stringify(body) })
      ).json()
    ).value;
  for (let tries = 0; tries < 100 && !(await send("/status").catch(() => false)); tries++) await setTimeout(200);

  const { sessionId, message } = await send("/session", {
    capabilities: { alwaysMatch: { timeouts: { script: 90_000 } } },
  });
  assert.ok(sessionId, message);
  await send(`/session/${sessionId}/url`, { url: LESSON });
  assert.deepEqual(
    await send(`/session/${sessionId}/execute/sync`, { script: `return (${playBoth})()`, args: [] }),
    EXPECTED,
  );
});
