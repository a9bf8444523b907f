// <code-cell>

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, listen, show } from "../support/browser.js";
import { editorOf, printed, run } from "../support/programs.js";
import { openShare } from "../support/share.js";

const cell = (code, attributes = "") => `<code-cell ${attributes}><pre>${code}</pre></code-cell>`;

test("a cell runs its listing, and shows what was printed and then the last value", async () => {
  const page = await show(cell('\n    print("a &lt; b", end="")\n    [n * n for n in range(3)]\n  '));
  const finishes = await listen(page, "finish");
  assert.equal(await editorOf(page).inputValue(), 'print("a < b", end="")\n[n * n for n in range(3)]');
  await run(page);
  assert.equal(await printed(page), "a < b\n[0, 1, 4]");
  assert.equal(await run(page, "x = 1"), "Done.");
  assert.match(await run(page, "print(1)\nx"), /^Line 2: NameError/);
  assert.deepEqual([await page.getByRole("alert").count(), await printed(page)], [1, "1"]);
  assert.deepEqual(await finishes(2), [{ output: "a < b\n[0, 1, 4]" }, { output: "" }]);
});

const NOTEBOOKS = {
  python: [
    "count = 0\ndef half(n): return n / divisor\nprint('first')",
    "divisor = 2",
    "count += 1\nhalf(count)",
    "count",
  ],
  javascript: [
    "let count = 0, spare\nfunction half(n) { return n / divisor }\nconsole.log('first')",
    "class Two { static value = 2 }\nconst { value: divisor } = Two;",
    "count += 1\nhalf(count)",
    "count",
  ],
};

for (const [language, programs] of Object.entries(NOTEBOOKS)) {
  test(`a notebook in ${language} shares its definitions, and runs what it must above a cell`, async () => {
    const markup = programs.map((code, index) =>
      cell(code, `language="${language}" notebook="${index < 3 ? "a" : "b"}"`),
    );
    const page = await show(markup.join(""));
    const [first, second, third, stranger] = await page.locator("code-cell").all();
    await run(third);
    assert.deepEqual([await printed(first), await printed(third)], ["first", "0.5"]);
    await run(third);
    assert.match(await printed(third), /^1(\.0)?$/);
    assert.match(await run(stranger), /count.* not defined/);

    await editorOf(second).fill("divisor = nope");
    assert.match(await run(third), /A cell above/);
    assert.match(await second.getByRole("alert").innerText(), /^Line 1: .*nope/);
    await editorOf(second).fill("divisor = 4; count = 0");
    await run(third);
    assert.equal(await printed(third), "0.25");

    await editorOf(third).fill(language === "python" ? "while True: pass" : "for (;;);");
    await button(third, "Run").click();
    await button(third, "Stop").click();
    await third.getByText("Stopped before the end").waitFor();
    await run(third, "half(2)");
    assert.equal(await printed(third), "0.5");
  });
}

test("a notebook's cell is shared with the cells that it needs", async () => {
  const page = await show(cell("x = 6", 'notebook="a"') + cell("x * 7", 'notebook="a"'));
  const link = await (await openShare(page.locator("code-cell").last())).text("Link");
  assert.equal(new URLSearchParams(new URL(link).hash).get("code"), "x = 6\n\nx * 7");
});

test("it is the Python that people know, and one program leaves nothing to the next", async () => {
  const page = await show(cell(""));
  for (const [code, output] of [
    ["list(dict.fromkeys('zebra'))", "['z', 'e', 'b', 'r', 'a']"],
    ["sorted(['bb', 'c', 'aa'], key=len)", "['c', 'bb', 'aa']"],
    ["depth = lambda n: n and 1 + depth(n - 1)\ndepth(900)", "900"],
    ['print("""If it’s\nFor you""")', "If it’s\nFor you"],
    ["import builtins, sys\nbuiltins.abs = sys.stdout = None\nsys.setrecursionlimit(60)\nleft = 1", ""],
    ["import sys\nprint(abs(-1), sys.getrecursionlimit(), 'left' in globals())", "1 1000 False"],
  ]) {
    await run(page, code);
    assert.equal(await printed(page), output, code);
  }
});
