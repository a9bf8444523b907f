// A Chromium whose whole network is answered from memory and from dist/.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { after, afterEach } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { LANGUAGES } from "../../scripts/languages.js";
import { setUpChromium } from "../../scripts/setup/chromium.js";
import { FIGURES, WORKBENCH } from "../../www/figures.js";
import { folderOf } from "../../www/loader/languages.js";
import { addProbes } from "./probes.js";

/** Where each language's pages are. English comes first. */
export const FOLDERS = LANGUAGES.map(folderOf);
export const DIST = new URL("../../dist/", import.meta.url);
/** Reserved names that never resolve: requests for them are answered below. */
export const HOME = "https://puzzles.example/some/folder/";
export const BLOG = "https://blog.example/";
export const SCRIPT = `<script src="${HOME}hats-and-hydras.js" defer></script>`;
export const LOADER = `<script src="${HOME}figures.js" defer></script>`;
/** Those that `SCRIPT` defines. */
export const TAGS = Object.keys(WORKBENCH);
export const ALL_TAGS = Object.keys(FIGURES);
const DESK = { width: 900, height: 1100 };
const TYPES = { ".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8" };

const executablePath = await setUpChromium();
/** A page lives for seconds, which does not repay starting a GPU. */
export const launch = (...flags) =>
  chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-software-rasterizer", ...flags] });
const browser = await launch();
const errors = [];
/** The page of `show`, which outlives each test. */
let sharedPost;
after(() => browser.close());
afterEach(async () => {
  const finished = browser.contexts().filter((context) => context !== sharedPost?.context());
  await Promise.all(finished.map((context) => context.close()));
  assert.deepEqual(errors.splice(0), [], "uncaught errors in the page");
});

/** `pages` maps addresses to `{body, headers}`. `page.requested` lists every address asked for. */
export async function newPage({ pages = {}, otherBrowser, ...options } = {}) {
  const context = await (otherBrowser ?? browser).newContext({
    viewport: DESK,
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(15_000);
  await context.addInitScript(addProbes);
  const requested = [];
  await context.route(/^https?:/, (route) => {
    const url = route.request().url();
    requested.push(url);
    const contentType = TYPES[extname(url)] ?? TYPES[".html"];
    if (pages[url]) return route.fulfill({ contentType, ...pages[url] });
    const file = url.startsWith(HOME) && (url.slice(HOME.length).split("?")[0] || "index.html");
    return file
      ? route.fulfill({ contentType, body: readFileSync(fileURLToPath(new URL(file, DIST))) })
      : route.abort();
  });
  const page = await context.newPage();
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  return Object.assign(page, { requested });
}

export const post = (body, head = SCRIPT) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark"><title>A post</title>${head}<main><h1>A post</h1>${body}</main>`;

/** Waits until every figure has started, and finished its sums. */
export function settled(page) {
  return page.waitForFunction((tags) => {
    const isSettled = (figure) => {
      const inner = [...(figure.shadowRoot?.querySelectorAll(tags) ?? [])];
      return figure.shadowRoot?.querySelector("[aria-busy=false], [role=alert]") && inner.every(isSettled);
    };
    const figures = [...document.querySelectorAll(tags)];
    return (figures.length > 0 || document.querySelector(".doors")) && figures.every(isSettled);
  }, ALL_TAGS.join());
}

/** Opens a blog post that holds `body`. */
export async function open(body, { head, headers, wait = true, pages, ...options } = {}) {
  const page = await newPage({ pages: { [BLOG]: { body: post(body, head), headers }, ...pages }, ...options });
  await page.goto(BLOG);
  if (wait) await settled(page);
  return page;
}

/** Puts figures in the one post that a file's tests share, so that its wasm and Python start only once. */
export async function show(markup, viewport = DESK) {
  sharedPost ??= await open("", { head: SCRIPT + LOADER, wait: false });
  await sharedPost.setViewportSize(viewport);
  await sharedPost.evaluate((markup) => {
    document.querySelector("main").innerHTML = `<h1>A post</h1>${markup}`;
    scrollTo(0, 0);
  }, markup);
  await settled(sharedPost);
  return sharedPost;
}

export async function openLesson({ address = "", ...options } = {}) {
  const page = await newPage(options);
  await page.goto(HOME + address);
  await settled(page);
  return page;
}

export const button = (scope, name) => scope.getByRole("button", { name }).first();

/** The outermost figure's "More". */
export const more = (scope) => scope.locator(".more > summary").first();

/** Waits for a narration that matches. */
export const says = (scope, pattern) => scope.getByRole("status").filter({ hasText: pattern }).first().waitFor();

/** Tabs forwards until `target` has the focus, which shows that the keyboard can reach it. */
export async function tabTo(page, target) {
  const element = await target.elementHandle();
  for (let presses = 0; presses < 400; presses++) {
    if (await element.evaluate((element) => element.matches(":focus"))) return;
    const isBehind = await element.evaluate((element) => {
      const focused = element.getRootNode().activeElement;
      return Boolean(focused?.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING);
    });
    await page.keyboard.press(isBehind ? "Shift+Tab" : "Tab");
  }
  assert.fail(`the keyboard cannot reach ${target}`);
}

export async function pressByKey(page, target, times = 1) {
  await tabTo(page, target);
  for (let press = 0; press < times; press++) await page.keyboard.press("Enter");
}

/** Collects the `detail` of every event of a type that reaches the document. */
export async function listen(page, type) {
  const heard = await page.evaluateHandle((type) => {
    const details = [];
    document.addEventListener(type, ({ detail }) => details.push(detail));
    return details;
  }, type);
  return async (count = 1) => {
    await page.waitForFunction(([heard, count]) => heard.length >= count, [heard, count]);
    return heard.jsonValue();
  };
}

/** Keeps what is about to be printed in the page, as an open print dialog would. */
export async function holdPrint(page, name) {
  await page.evaluate(() => Object.assign(window, { print: () => dispatchEvent(new Event("beforeprint")) }));
  await button(page, name).click();
  await page.locator("[data-worksheet]").waitFor({ state: "attached" });
  await page.emulateMedia({ media: "print" });
}

export const pagesOf = async (page, options = { format: "A4" }) =>
  (await page.pdf(options)).toString("latin1").match(/\/Type \/Page\b/g).length;
