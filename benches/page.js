// The lesson in Chromium, served gzipped as a static host would.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { setUpChromium } from "../scripts/setup/chromium.js";
import { median, rounded, row, time } from "./table.js";

/** @typedef {import("playwright-core").Page} Page */

const gzipped = (/** @type {string} */ file) =>
  gzipSync(readFileSync(new URL(`../${file}`, import.meta.url)), { level: 9 });
const [lesson, script] = [gzipped("dist/index.html"), gzipped("dist/hats-and-hydras.js")];

export function size() {
  const wasm = readFileSync(new URL("../build/figures/core.wasm.gz", import.meta.url)).length;
  row(
    "`hats-and-hydras.js`, gzipped",
    `${rounded(script.length / 1000)} kB`,
    `of which wasm ${rounded(wasm / 1000)} kB`,
    "150 kB",
    script.length <= 150_000,
  );
}

/** Runs in the page before its own scripts. */
function watch() {
  const seen = { ready: 0, shift: 0, tasks: /** @type {number[]} */ ([]) };
  Object.assign(window, { seen });
  addEventListener("ready", () => Object.assign(seen, { ready: seen.ready || performance.now() }));
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      if (entry.entryType === "longtask") seen.tasks.push(entry.duration);
      else seen.shift += Reflect.get(entry, "value");
    }
  }).observe({ entryTypes: ["layout-shift", "longtask"] });
}

/**
 * @param {Page} page
 * @param {string} figure
 * @param {string} name
 */
const press = (page, figure, name) => page.locator(`${figure} button`, { hasText: name }).first().click();

/** @param {(slowness: number, isFar?: boolean) => Promise<Page>} open */
async function loading(open) {
  const loads = [];
  for (let run = 0; run < 3; run++) {
    const page = await open(4, true);
    /** @type {{text: number, ready: number, shift: number}} */
    const load = await page.evaluate(
      '({ ...seen, text: performance.getEntriesByName("first-contentful-paint")[0].startTime })',
    );
    loads.push(load);
    await page.close();
  }
  const [text, ready, shift] = [
    median(loads.map(({ text }) => text)),
    median(loads.map(({ ready }) => ready)),
    Math.max(...loads.map(({ shift }) => shift)),
  ];
  const transfer = `transfer alone ${time(2 * 150 + (lesson.length + script.length) / 200)}`;
  row(
    "Lesson at 1.6 Mbit/s, 150 ms, 4× slower CPU",
    `text ${time(text)}, first figure ${time(ready)}, layout shift ${rounded(shift)}`,
    transfer,
    "2 s, 0.05",
    ready <= 2000 && shift < 0.05,
  );
}

/** @param {Page} page */
async function responding(page) {
  const set = (/** @type {string} */ figure, /** @type {object} */ properties) =>
    page
      .locator(figure)
      .first()
      .evaluate((element, properties) => void Object.assign(element, properties), properties);
  /** @type {Record<string, () => Promise<unknown>>} */
  const interactions = {
    "1,000 prisoners": () =>
      set("#second-try", { you: null, prisoners: 1000, colors: 8 }).then(() => press(page, "#second-try", "Step")),
    "a table of 65,536 rows": () =>
      set("#growing", { prisoners: 17, step: 16 }).then(() => set("#checking", { prisoners: 17 })),
    "finding a summary for 8 colours": () =>
      set("#three-colours", { colors: 8 }).then(() => press(page, "#three-colours", "Find it")),
    "opening the tree": async () => {
      for (let level = 0; level < 5; level++) await press(page, "#tree", "next level");
    },
    "whole rounds of search": async () => {
      for (let round = 0; round < 9; round++) await press(page, "#deepening", "Finish");
    },
    "a search that meets its budget": () =>
      set("#deepening", { rules: "40H40T; 2H:0; 1T:2T; 2T:1H" }).then(() =>
        page.locator("#deepening input").press("End"),
      ),
    "the map at 200 by 200": () => set("#map", { size: 200 }),
    "typing a hard monster": () =>
      page
        .locator("monster-maker textarea")
        .fill("")
        .then(() => page.keyboard.type("3H3T; 2H3T:1H; 2H3T:4H4T; 2H1T:0; 3T:1H", { delay: 30 })),
  };
  const slow = [];
  for (const [name, interact] of Object.entries(interactions)) {
    await page.evaluate("seen.tasks = []");
    await interact();
    await page.waitForTimeout(1500);
    const longest = Math.max(.../** @type {number[]} */ (await page.evaluate("seen.tasks")));
    if (longest > 0) slow.push(`${name} ${time(longest)}`);
  }
  row(
    `Tasks over 50 ms in ${Object.keys(interactions).length} heavy interactions`,
    slow.join("; ") || "none",
    "",
    "none",
    slow.length === 0,
  );

  await set("hat-plans", { prisoners: 24, guesses: "derived" });
  const stop = page.locator("hat-plans button", { hasText: "Stop" });
  await stop.evaluate((button) => {
    const stopped = new Promise((resolve) =>
      button.addEventListener("click", ({ timeStamp }) =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp))),
      ),
    );
    Object.assign(window, { stopped });
  });
  await stop.click();
  const delay = Number(await page.evaluate("stopped"));
  row("From pressing Stop to the next frame", time(delay), "", "100 ms", delay <= 100);
}

/** @param {Page} page */
async function animating(page) {
  const smoothness = () =>
    page.evaluate(async () => {
      const frame = () => /** @type {Promise<number>} */ (new Promise(requestAnimationFrame));
      const gaps = [];
      for (let then = await frame(); gaps.length < 240; ) {
        const now = await frame();
        gaps.push(now - then);
        then = now;
      }
      return (100 * gaps.filter((gap) => gap <= 17).length) / gaps.length;
    });
  const idle = await smoothness();
  await page.evaluate(
    'Object.assign(document.querySelector("#second-try"), { you: null }); Object.assign(document.querySelector("#deepening"), { step: 1900, speed: 40 })',
  );
  for (const [name, figure, button] of /** @type {const} */ ([
    ["the line", "#second-try", "Play"],
    ["the growing table", "#growing", "Play"],
    ["the fight", "#fight", "Show solution"],
    ["the largest round", "#deepening", "Play"],
  ])) {
    await press(page, figure, button);
    const smooth = await smoothness();
    row(
      `Frames within 17 ms, 4× slower CPU: ${name}`,
      `${rounded(smooth)}%`,
      `idle page ${rounded(idle)}%`,
      "95%",
      smooth >= 95,
    );
  }
}

export async function page() {
  const server = createServer(({ url }, response) => {
    const isScript = url?.endsWith(".js");
    response
      .writeHead(200, { "content-encoding": "gzip", "content-type": isScript ? "text/javascript" : "text/html" })
      .end(isScript ? script : lesson);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const browser = await chromium.launch({
    executablePath: await setUpChromium(),
    args: ["--disable-background-networking"],
  });
  const open = async (/** @type {number} */ slowness, isFar = false) => {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowness });
    if (isFar) {
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: 150,
        downloadThroughput: 200_000,
        uploadThroughput: 90_000,
      });
    }
    await page.addInitScript(watch);
    await page.goto(`http://127.0.0.1:${port}/`);
    await page.waitForTimeout(3000);
    return page;
  };
  await loading(open);
  for (const [measure, slowness] of /** @type {const} */ ([
    [responding, 1],
    [animating, 4],
  ])) {
    const page = await open(slowness);
    await measure(page);
    await page.close();
  }
  await browser.close();
  server.close();
}
