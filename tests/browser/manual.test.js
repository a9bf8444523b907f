// The examples in the README and the docs.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { init, parseMonster, solveMonster } from "hats-and-hydras";
import { ROOT } from "../../scripts/setup/shell.js";
import { HOME, open, SCRIPT } from "../support/browser.js";
import { run } from "../support/projects.js";

await init();
const files = [
  "README.md",
  ...readdirSync(`${ROOT}docs`)
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];
const manual = files.map((file) => readFileSync(ROOT + file, "utf8")).join("\n");

function examples(language) {
  const found = [...manual.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);
  assert.ok(found.length > 0);
  return found;
}

test("JavaScript examples give the values after their arrows", () => {
  for (const code of examples("js")) {
    const checked = code.replace(/^ *(.*); \/\/ → (.*)$/gm, "assert.deepEqual($1, $2); checks++;");
    const script = `import assert from "node:assert/strict"; let checks = 0; ${checked} console.log(checks);`;
    assert.equal(Number(run(ROOT, process.execPath, "--input-type=module", "-e", script)), code.match(/→/g).length);
  }
});

test("HTML examples show working figures", async () => {
  for (const code of examples("html")) {
    const page = await open(code.replace('src="', `src="${HOME}`), { head: code.includes("src=") ? "" : SCRIPT });
    assert.equal(await page.getByRole("alert").count(), 0, code);
  }
});

test("rules parse, and each example of a proof has that proof", () => {
  for (const line of examples("rules").join("").trim().split("\n")) assert.ok(parseMonster(line).moves.length > 1);
  const rows = [...manual.matchAll(/^\| `([a-z-]+)` \|.*\| `(\d+H.*)` \|$/gm)];
  assert.equal(rows.length, 6);
  for (const [, kind, rules] of rows) assert.equal(solveMonster(parseMonster(rules)).proof.kind, kind);
  assert.equal(solveMonster(parseMonster(manual.match(/`(.*)` is one that it cannot settle/)[1])).outcome, "undecided");
});
