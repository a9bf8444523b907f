// The output of a bare `wasm-pack build`, and the example page on it, served as docs/api.md says.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/setup/shell.js";
import { button, newPage, says } from "../support/browser.js";
import { run, SOLVE_BOTH } from "../support/projects.js";

run(ROOT, "wasm-pack", "--quiet", "build");

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const [, folder, path] = read("docs/api.md").match(/^npx vite (\S+) .*http:\/\/localhost:5173(\S+)$/m);

const vite = spawn(process.execPath, ["node_modules/vite/bin/vite.js", folder], {
  cwd: ROOT,
  env: { ...process.env, NO_COLOR: "1" },
  stdio: ["pipe", "pipe", "inherit"],
});
after(() => vite.kill() && once(vite, "exit"));
const address = (async () => {
  for await (const line of createInterface(vite.stdout)) {
    const [origin] = line.match(/http:\/\/localhost:\d+/) ?? [];
    if (origin) return origin + path;
  }
  assert.fail("Vite did not start");
})();

async function openExample() {
  const page = await newPage();
  await page.context().unrouteAll();
  await page.goto(await address);
  await page.locator("#heads > g").first().waitFor();
  return page;
}

test("the output of a bare wasm-pack build solves both puzzles, and is typed", () => {
  const entry = pathToFileURL(join(ROOT, "pkg/hats_and_hydras.js"));
  const script = `import { parseMonster, scoreHatPlan, solveMonster } from "${entry}"; ${SOLVE_BOTH} console.log(answers);`;
  assert.equal(
    run(ROOT, process.execPath, "--experimental-wasm-modules", "--input-type=module", "-e", script),
    "9 saved, 9 swings",
  );
  for (const types of ["pkg/hats_and_hydras.d.ts", "lib/index.d.ts"]) {
    const code = readFileSync(join(ROOT, types), "utf8").replace(/\/\*.*?\*\//gs, "");
    assert.doesNotMatch(code, /\bany\b/);
    assert.equal(code.match(/export function (?!init)/g).length, 15);
  }
});

test("the example is under 100 lines, and imports only pkg/", () => {
  const source = read("examples/front-end.html");
  assert.ok(source.trimEnd().split("\n").length < 100);
  assert.deepEqual(source.match(/(?<=from |src=|href=)".*?"/g), ['"../pkg/hats_and_hydras.js"']);
});

test("the prisoners speak in turn, and all but the first name their own hat", async () => {
  const page = await openExample();
  await button(page, "Play the line").click();
  await page.waitForFunction(() => {
    const moving = document.querySelector("#line").getAnimations({ subtree: true });
    return moving.length === 1 && document.querySelector("#line text:empty");
  });
  await says(page, /^(9|10) of 10 saved$/);
  const words = await page.locator("#line text").allTextContents();
  const hats = await page.locator("#line path").evaluateAll((hats) => hats.map((hat) => hat.getAttribute("fill")));
  assert.equal(hats.length, 10);
  assert.deepEqual(
    words.slice(1),
    hats.slice(1).map((fill) => (fill === "#d33" ? "red ✓" : "blue ✓")),
  );
});

test("the monster is slashed, regrows, and ends with nothing", async () => {
  const page = await openExample();
  const parts = () => Promise.all(["#heads > g", "#tails > g"].map((kind) => page.locator(kind).count()));
  assert.deepEqual(await parts(), [3, 3]);
  await button(page, "Slay the monster").click();
  await page.waitForFunction(() => document.querySelector("#slash").getAnimations().length > 0);
  await page.waitForFunction(() => document.querySelector("#tails").children.length > 3);
  await says(page, /^slain in 9 swings$/);
  assert.deepEqual(await parts(), [0, 0]);
});
