// dist/ in a phone-sized Chromium, served gzipped as a static host would.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { setUpChromium } from "../scripts/setup/chromium.js";

/**
 * @typedef {import("playwright-core").Page} Page
 * @typedef {{slowness?: number, isFar?: boolean}} Phone
 * @typedef {(address: string, phone?: Phone) => Promise<{page: Page, downloaded: () => number}>} Visit
 */

/** 1.6 Mbit/s, with 150 ms there and back. */
const FAR = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

/** @type {Map<string, Buffer>} */
const packed = new Map();

/** @param {string} file */
export function gzipped(file) {
  const bytes = packed.get(file) ?? gzipSync(readFileSync(new URL(`../dist/${file}`, import.meta.url)), { level: 9 });
  packed.set(file, bytes);
  return bytes;
}

/** The address of a post that holds this markup. @param {string} markup */
export const post = (markup) => `post?${new URLSearchParams({ markup })}`;

const POST_HEAD = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
  <link rel="icon" href="data:,"><script src="figures.js" defer></script>`;

/** Runs in the page before its own scripts. */
function watch() {
  const seen = { ready: 0, shift: 0, tasks: /** @type {number[]} */ ([]) };
  Object.assign(window, { seen });
  // Of the last figure to appear.
  addEventListener("ready", () => Object.assign(seen, { ready: performance.now() }));
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      if (entry.entryType === "longtask") seen.tasks.push(entry.duration);
      else seen.shift += Reflect.get(entry, "value");
    }
  }).observe({ entryTypes: ["layout-shift", "longtask"] });
}

/** @param {(visit: Visit) => Promise<void>} measure */
export async function onSite(measure) {
  let sent = 0;
  const server = createServer(({ url = "" }, response) => {
    const { pathname, searchParams } = new URL(url, "http://localhost");
    const markup = searchParams.get("markup");
    const body = markup ? gzipSync(POST_HEAD + markup) : gzipped(pathname.slice(1));
    const type = pathname.endsWith(".js") ? "text/javascript" : "text/html; charset=utf-8";
    sent += body.length;
    response
      .writeHead(200, { "content-encoding": "gzip", "content-type": type, "cache-control": "max-age=600" })
      .end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const executablePath = await setUpChromium();
  const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking"] });

  await measure(async (address, { slowness = 1, isFar = false } = {}) => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowness });
    if (isFar) {
      // A new window keeps the browser itself busy for a while.
      await page.waitForTimeout(2500);
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", FAR);
    }
    await page.addInitScript(watch);
    sent = 0;
    await page.goto(`http://127.0.0.1:${port}/${address}`);
    await page.waitForTimeout(2000);
    return { page, downloaded: () => sent };
  });
  await browser.close();
  server.close();
}
