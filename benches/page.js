// What a reader on a phone waits for.

import { gzipped, onSite, post } from "./site.js";
import { median, rounded, row, time } from "./table.js";

/** @typedef {import("playwright-core").Page} Page */

const kilobytes = (/** @type {number} */ bytes) => `${rounded(bytes / 1000)} kB`;

/**
 * @template Result
 * @param {() => Promise<Result>} measure
 */
const thrice = async (measure) => [await measure(), await measure(), await measure()];

/**
 * @param {Page} page
 * @param {string} name
 */
async function press(page, name, times = 1) {
  for (let press = 0; press < times; press++) await page.getByRole("button", { name }).first().tap();
}

/**
 * @param {Page} page
 * @param {object} properties
 */
const set = (page, properties) =>
  page.locator("body > *").evaluate((element, properties) => void Object.assign(element, properties), properties);

/** @type {{name: string, address: string, firstTap: string, mostMs?: number}[]} */
const PAGES = [
  { name: "A post with one fight", address: post("<monster-fight>"), firstTap: "Cut 2 heads", mostMs: 1250 },
  { name: "A post with one line", address: post("<hat-line>"), firstTap: "Play" },
  { name: "The lesson", address: "index.html#line", firstTap: "Play", mostMs: 1250 },
  { name: "Both, solved", address: "solve.html", firstTap: "Play", mostMs: 1500 },
];

export const loading = () =>
  onSite(async (visit) => {
    row("`hats-and-hydras.js`, gzipped", kilobytes(gzipped("hats-and-hydras.js").length), "", "", undefined);

    for (const { name, address, firstTap, mostMs } of PAGES) {
      const loads = await thrice(async () => {
        const { page, downloaded } = await visit(address, { slowness: 4, isFar: true });
        const [seen, before] = [await page.evaluate("seen"), downloaded()];
        await press(page, firstTap);
        await page.waitForTimeout(1000);
        return { .../** @type {{ready: number, shift: number}} */ (seen), before, after: downloaded() };
      });
      const middle = (/** @type {keyof (typeof loads)[0]} */ key) => median(loads.map((load) => load[key]));
      const [before, after] = [kilobytes(middle("before")), kilobytes(middle("after"))];
      const bytes = before === after ? before : `${before}, and ${after} after a tap`;
      const measured = `${time(middle("ready"))}, layout shift ${rounded(middle("shift"))}; ${bytes}`;
      const isMet = mostMs ? middle("ready") <= mostMs : undefined;
      row(`${name}: usable on a slow phone`, measured, "", mostMs ? time(mostMs) : "", isMet);
    }
  });

/**
 * Milliseconds from pressing Run to the result.
 * @param {Page} page
 */
const timeRun = (page) =>
  page.getByRole("button", { name: "Run" }).evaluate(
    (/** @type {HTMLElement} */ button) =>
      /** @type {Promise<number>} */ (
        new Promise((resolve) => {
          const start = performance.now();
          addEventListener("finish", () => resolve(performance.now() - start), { once: true });
          button.click();
        })
      ),
  );

const PROGRAMS = {
  "a plan for ten": post('<hat-code exercise="parity" shown>'),
  deepening: post("<monster-code shown>"),
};

/** @param {Page} page */
async function runAfterEndlessLoop(page) {
  await set(page, { code: "while True: pass" });
  await press(page, "Run");
  await page.getByText("still going").waitFor();
  await set(page, { code: null });
  return timeRun(page);
}

export const programs = () =>
  onSite(async (visit) => {
    const { page, downloaded } = await visit(PROGRAMS["a plan for ten"], { slowness: 4, isFar: true });
    const [before, first] = [downloaded(), await timeRun(page)];
    row(
      "Python: first Run on a slow phone, not cached",
      `${time(first)}, ${kilobytes(downloaded() - before)}`,
      "",
      "",
      undefined,
    );
    for (const [name, address] of Object.entries(PROGRAMS)) {
      const { page } = await visit(address);
      const timedRow = (/** @type {string} */ when, /** @type {number} */ ms, /** @type {number} */ most) =>
        row(`Python, ${name}: ${when}`, time(ms), "", time(most), ms <= most);
      await timeRun(page);
      timedRow("first Run, cached", median(await thrice(() => page.reload().then(() => timeRun(page)))), 3000);
      timedRow("a later Run", median(await thrice(() => page.waitForTimeout(1000).then(() => timeRun(page)))), 300);
      timedRow("a Run after an endless loop", median(await thrice(() => runAfterEndlessLoop(page))), 300);
    }
  });

const WIDE = `20H20T; ${Array.from({ length: 16 }, (_, move) => `${1 + (move % 4)}H:${1 + (move >> 2)}T`).join("; ")}`;
const GROWING = "40H40T; 2H:0; 1T:2T; 2T:1H";
const ENDLESS = "100H100T; 2H:0; 1T:2T; 2T:1H";

/** @type {Record<string, [markup: string, interact: (page: Page) => Promise<unknown>]>} */
const HEAVY = {
  "1,000 prisoners": ["<hat-line>", (page) => set(page, { prisoners: 1000, colors: 8, step: 500 })],
  "growing 65,536 rows": ['<hat-table mode="grow">', (page) => set(page, { prisoners: 17, step: 16 })],
  "checking 65,536 rows": ['<hat-table mode="check">', (page) => set(page, { prisoners: 17 })],
  "finding a summary for 8 colours": ['<hat-patterns colors="8">', (page) => press(page, "Find it")],
  "opening the tree": ["<monster-search>", (page) => press(page, "next level", 6)],
  "a wide tree": [`<monster-search rules="${WIDE}">`, (page) => press(page, "next level", 2)],
  "whole rounds of search": ['<monster-search method="deepening">', (page) => press(page, "Finish", 9)],
  "deepening at its budget": [`<monster-search depth="20" rules="${GROWING}">`, (page) => set(page, { step: 9999 })],
  "breadth-first at step 1999": [
    `<monster-search method="breadth" depth="99" rules="${ENDLESS}">`,
    (page) => set(page, { step: 1999 }),
  ],
  "the map at 200 by 200": ["<monster-map>", (page) => set(page, { size: 200 })],
  "16 muddy children": ["<hat-riddle>", (page) => set(page, { people: 16, sees: "all", turns: "all,".repeat(16) })],
  "six who may pass": ['<hat-game sees="all" speak="together" pass>', (page) => set(page, { people: 6 })],
  "hard endless monsters": ['<monster-ladder difficulty="hard">', (page) => press(page, "Another monster", 6)],
  "typing a hard monster": [
    "<monster-maker>",
    async (page) => {
      await page.locator("textarea").first().fill("");
      await page.keyboard.type("3H3T; 2H3T:1H; 2H3T:4H4T; 2H1T:0; 3T:1H", { delay: 30 });
    },
  ],
};

/** @param {Page} page */
async function stopping(page) {
  const stop = page.locator("button", { hasText: "Stop" });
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

export const tasks = () =>
  onSite(async (visit) => {
    const slow = [];
    for (const [name, [markup, interact]] of Object.entries(HEAVY)) {
      const runs = await thrice(async () => {
        const { page } = await visit(post(markup));
        await page.evaluate("seen.tasks = []");
        await interact(page);
        await page.waitForTimeout(1500);
        return Math.max(0, .../** @type {number[]} */ (await page.evaluate("seen.tasks")));
      });
      const longest = median(runs);
      if (longest > 0) slow.push(`${name} ${time(longest)}`);
    }
    const measure = `Tasks over 50 ms in ${Object.keys(HEAVY).length} heavy interactions`;
    row(measure, slow.join("; ") || "none", "", "none", slow.length === 0);
    await stopping((await visit(post('<hat-plans prisoners="24" guesses="derived">'))).page);
  });

/** @type {Record<string, [markup: string, button: string]>} */
const ANIMATIONS = {
  "the line": ["<hat-line why>", "Play"],
  "the line's later turns": ['<hat-line why step="4">', "Play"],
  "1,000 prisoners": ['<hat-line why prisoners="1000" step="4">', "Play"],
  "the growing table": ['<hat-table mode="grow">', "Play"],
  "the fight": ["<monster-fight>", "Show solution"],
  "the largest round": ['<monster-search method="deepening" step="1350">', "Play"],
  "the reader's plan": ["<hat-planner>", "Try it"],
  "the mosaic": ['<hat-mosaic prisoners="9">', "Add a prisoner"],
  "the heaps": ["<hat-heaps>", "Reds first"],
  "the morning": ['<hat-morning round="3">', "Show me"],
  "ten, doubling": ['<hat-mosaic mode="whole">', "512"],
  "the trick": ["<hat-trick>", "Let him add"],
  "the tree": ["<monster-tree>", "Show me"],
  "the runaway": ["<monster-runaway>", "He wins"],
  "deeper, at limit 8": ['<monster-deeper limit="8">', "Search"],
  "the twins": ['<monster-twins picked="s.1.2,s.2.1">', "Search on"],
  "the flood": ['<monster-flood marked="2,4,15">', "Let it flood"],
  "the dragon": ['<monster-fight rules="100H; 5H:17H">', "Cut 5"],
};

/** Runs in the page. */
async function smoothness() {
  const frame = () => /** @type {Promise<number>} */ (new Promise(requestAnimationFrame));
  const gaps = [];
  for (let then = await frame(); gaps.length < 240; ) {
    const now = await frame();
    gaps.push(now - then);
    then = now;
  }
  return (100 * gaps.filter((gap) => gap <= 17).length) / gaps.length;
}

export const frames = () =>
  onSite(async (visit) => {
    for (const [name, [markup, button]] of Object.entries(ANIMATIONS)) {
      const runs = await thrice(async () => {
        const { page } = await visit(post(markup), { slowness: 6 });
        await press(page, button);
        return page.evaluate(smoothness);
      });
      const measured = `${rounded(median(runs))}% (worst run ${rounded(Math.min(...runs))}%)`;
      row(`Frames within 17 ms, 6× slower CPU: ${name}`, measured, "", "95%", median(runs) >= 95);
    }
  });
