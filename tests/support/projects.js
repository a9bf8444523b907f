// Other people's projects, made in a temporary folder.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { build, preview } from "vite";
import { ROOT } from "../../scripts/setup/shell.js";
import { button, newPage, says } from "./browser.js";

const scratch = mkdtempSync(join(tmpdir(), "hats-and-hydras-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

export function project(name, files = {}) {
  const folder = join(scratch, name);
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  return folder;
}

export const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
export const npm = (cwd, ...args) => run(cwd, process.execPath, process.env.npm_execpath, ...args);

export const SOLVE_BOTH = `
  const classic = parseMonster("3H3T; 1H:1H; 2H:0; 1T:2T; 2T:1H");
  const answers = \`\${scoreHatPlan({ prisoners: 10 }).guaranteed} saved, \${solveMonster(classic).swings} swings\`;`;

/** The docs' programs that use the package, by a file name for each. */
const DOCS_EXAMPLES = Object.fromEntries(
  ["README.md", ...readdirSync(join(ROOT, "docs")).map((page) => `docs/${page}`)]
    .flatMap((page) => readFileSync(join(ROOT, page), "utf8").match(/(?<=```js\n)import.*?(?=```)/gs) ?? [])
    .map((code, index) => [`example-${index}.js`, code]),
);

/** Installs the package from `source`, then uses it from Node, from TypeScript and through Vite. */
export async function installAndUse(name, source, tsc) {
  const imports = 'import { init, parseMonster, scoreHatPlan, solveMonster } from "hats-and-hydras";';
  const folder = project(name, {
    ...DOCS_EXAMPLES,
    "package.json": '{ "type": "module", "private": true }',
    "solve.js": `${imports} import "hats-and-hydras/elements"; await init(); ${SOLVE_BOTH} console.log(answers);`,
    "main.js": `${imports} import "hats-and-hydras/all-elements"; init().then(() => { ${SOLVE_BOTH} document.title = answers; });`,
    "index.html":
      '<!doctype html><meta charset="utf-8"><monster-fight></monster-fight><code-cell code="6 * 7"></code-cell><script type="module" src="/main.js"></script>',
    "typed.ts": `${imports} import "hats-and-hydras/elements"; await init();
      const verdict = solveMonster({ start: { heads: 2 }, moves: [{ cut: { heads: 2 } }] });
      export const swings: number = verdict.outcome === "slain" ? verdict.swings : scoreHatPlan({ prisoners: 2, plan: ({ seen }) => seen.length }).lines;
      document.createElement("hat-line").prisoners = parseMonster("1H; 1H:0").moves.length;
      // @ts-expect-error a misspelt field
      scoreHatPlan({ prisoner: 2 });
      // @ts-expect-error only a plan has swings
      verdict.swings;`,
  });
  npm(folder, "install", source);
  assert.equal(run(folder, process.execPath, "solve.js"), "9 saved, 9 swings");
  run(folder, process.execPath, tsc, "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.ts");
  const strictly = ["--noEmit", "--strict", "--checkJs", "--module", "nodenext", "--target", "es2022"];
  assert.ok(Object.keys(DOCS_EXAMPLES).length > 5);
  run(folder, process.execPath, tsc, ...strictly, ...Object.keys(DOCS_EXAMPLES));

  await build({ root: folder, logLevel: "error" });
  const server = await preview({ root: folder, logLevel: "error", preview: { host: "127.0.0.1", port: 0 } });
  try {
    const page = await newPage();
    await page.context().unrouteAll();
    await page.goto(server.resolvedUrls.local[0]);
    await button(page, "Cut 2 heads").click();
    await says(page, /1 head and 3 tails/);
    await button(page, "Run").click();
    await page.getByRole("log").getByText("42").waitFor({ timeout: 60_000 });
    assert.equal(await page.title(), "9 saved, 9 swings");
  } finally {
    await server.close();
  }
}
