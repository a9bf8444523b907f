// The examples in the README and the docs.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { init, parseMonster, solveMonster } from "hats-and-hydras";
import { ROOT } from "../../scripts/setup/shell.js";
import { button, HOME, LOADER, open, openLesson } from "../support/browser.js";
import { run } from "../support/projects.js";

await init();
const files = [
  "README.md",
  ...readdirSync(`${ROOT}docs`)
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];
const manual = files.map((file) => readFileSync(ROOT + file, "utf8")).join("\n");

const blocks = [...manual.matchAll(/^ *```(.*?)\n(.*?)^ *```/gms)].map(([, language, code]) => ({ language, code }));

function examples(language) {
  const found = blocks.filter((block) => block.language === language).map(({ code }) => code);
  assert.ok(found.length > 0);
  return found;
}

test("no example escapes these tests by naming its language in another way", () => {
  // Rust's are doctests of the crate. Commands and plain text are not run here.
  const known = ["js", "html", "rules", "rust", "sh", "text"];
  assert.deepEqual(
    blocks.filter(({ language }) => !known.includes(language)),
    [],
  );
});

test("JavaScript examples give the values after their arrows", () => {
  for (const code of examples("js")) {
    const checked = code.replace(/^ *(.*); \/\/ → (.*)$/gm, "assert.deepEqual($1, $2); checks++;");
    const script = `import assert from "node:assert/strict"; let checks = 0; ${checked} console.log(checks);`;
    assert.equal(Number(run(ROOT, process.execPath, "--input-type=module", "-e", script)), code.match(/→/g).length);
  }
});

/** What the examples with a script or a style promise, each found by a piece of its code. */
const PROMISES = {
  async "event.target.played"(page) {
    await button(page, "Cut 2 tails").click();
    await page.locator('monster-map[path="3"]').waitFor();
  },
  addLanguage: (page) => button(page, "Couper 2 têtes").waitFor(),
  async "--hh-radius"(page) {
    assert.equal(await page.locator(".figure").evaluate((figure) => getComputedStyle(figure).borderRadius), "4px");
  },
};

test("HTML examples show working figures, and their scripts and styles take effect", async () => {
  for (const code of examples("html")) {
    const page = await open(code.replace('src="', `src="${HOME}`), { head: code.includes("src=") ? "" : LOADER });
    await page.getByRole("status").first().waitFor({ state: "attached" });
    assert.equal(await page.getByRole("alert").count(), 0, code);
    if (!/<(script|style)>/.test(code)) continue;
    const piece = Object.keys(PROMISES).find((piece) => code.includes(piece));
    assert.ok(piece, `nothing checks what this does:\n${code}`);
    await PROMISES[piece](page);
  }
});

test("example links open", async () => {
  for (const address of manual.match(/(?<=`)embed\.html#[^`]+/g)) {
    const page = await openLesson({ address });
    assert.equal(await page.locator("[role=alert], [role=note]").count(), 0, address);
  }
});

test("rules parse, and each example of a proof has that proof", () => {
  for (const line of examples("rules").join("").trim().split("\n")) assert.ok(parseMonster(line).moves.length > 0);
  const rows = [...manual.matchAll(/^\| `([a-z-]+)` \|.*\| `(\d+H.*)` \|$/gm)];
  assert.equal(rows.length, 6);
  for (const [, kind, rules] of rows) assert.equal(solveMonster(parseMonster(rules)).proof.kind, kind);
  assert.equal(solveMonster(parseMonster(manual.match(/`(.*)` is one that it cannot settle/)[1])).outcome, "undecided");
});
