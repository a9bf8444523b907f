// <code-cell>

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { seeded } from "../../benches/puzzles.js";
import { button, listen, show } from "../support/browser.js";
import { editorOf, openCode, printed, run } from "../support/programs.js";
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
    assert.equal(await printed(third), "0.5");
    assert.match(await run(stranger), /count.* not defined/);

    await editorOf(second).fill("divisor = nope");
    assert.match(await run(third), /^Cell 2, above/);
    assert.match(await second.getByRole("alert").innerText(), /^Line 1: .*nope/);
    await editorOf(second).fill("count = 0");
    assert.match(await run(third), /^Line 2: .*divisor.*\(In cell 1, line 2\.\)$/s);
    await editorOf(second).fill("divisor = 4");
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
    ["import random\nrandom.seed(1)\nrandom.random()", "0.13436424411240122"],
    ["import random\nrandom.random() == 0.8474337369372327", "False"],
    ["import sys\nprint('done')\nsys.exit()\nprint('not this')", "done"],
    ["import sys\nprint(abs(-1), sys.getrecursionlimit(), 'left' in globals())", "1 1000 False"],
  ]) {
    await run(page, code);
    assert.deepEqual([await printed(page), await page.getByRole("alert").count()], [output, 0], code);
  }
});

/** Statements about two names, as each language writes them and as they act on a notebook's globals. */
function randomStatement(pick) {
  const [name, other, number] = [pick(["a", "b"]), pick(["a", "b"]), pick([1, 2, 3])];
  const value = (globals, name) => globals[name] ?? assert.fail("not defined");
  return pick(
    [
      { text: `${name} = ${number}`, act: (globals) => (globals[name] = number) },
      { text: `${name} = ${number}`, act: (globals) => (globals[name] = number) },
      { text: `${name} = ${other} + ${number}`, act: (globals) => (globals[name] = value(globals, other) + number) },
      { text: `${name} = ${name} * 2`, act: (globals) => (globals[name] = value(globals, name) * 2) },
    ].map(({ text, act }) => ({ code: `${text}\n${name}`, act })),
  );
}

/** What each cell prints in a fresh notebook, which is nothing from the first fault on. */
function freshOutputs(statements) {
  const [globals, outputs] = [{}, statements.map(() => "")];
  try {
    for (const [index, { act }] of statements.entries()) outputs[index] = `${act(globals)}`;
  } catch {}
  return outputs;
}

for (const language of ["python", "javascript"]) {
  test(`after random edits and runs in ${language}, every output is a fresh notebook's, or looks out of date`, async () => {
    const random = seeded(35);
    const pick = (choices) => choices[Math.floor(random() * choices.length)];
    const statements = [0, 1, 2, 3].map(() => randomStatement(pick));
    const page = await show(statements.map(({ code }) => cell(code, `language="${language}" notebook="r"`)).join(""));
    const cells = await page.locator("code-cell").all();
    const met = { outputs: 0, faults: 0, stale: 0 };
    for (let turn = 0; turn < 40; turn++) {
      const [place, isEdit] = [pick([0, 1, 2, 3]), random() < 0.5];
      if (isEdit) statements[place] = randomStatement(pick);
      if (isEdit) await editorOf(cells[place]).fill(statements[place].code);
      else await run(cells[place]);
      const fresh = freshOutputs(statements);
      if (!isEdit) assert.equal(await printed(cells[place]), fresh[place]);
      if (!isEdit) met[fresh[place] ? "outputs" : "faults"]++;
      for (const [index, one] of cells.entries()) {
        const current = await one.locator(".printed:not(.stale)").allInnerTexts();
        assert.ok(current.length === 0 || current[0] === fresh[index]);
        met.stale += await one.locator(".printed.stale").count();
      }
    }
    assert.ok(
      Object.values(met).every((count) => count > 0),
      JSON.stringify(met),
    );
  });
}

test("a quiet listing can be put back", async () => {
  const page = await show(cell("6 * 7", "quiet"), { width: 390, height: 700 });
  await editorOf(page).fill("oops");
  await button(page, "Start again").click();
  assert.equal(await editorOf(page).inputValue(), "6 * 7");
});

test("the whole console is printed, and a worker is told of a touch screen", async () => {
  const page = await openCode(cell("", 'language="javascript"'), { hasTouch: true });
  await run(
    page,
    "console.table([{ saved: 9 }, { of: 10 }]); console.assert(false, 'oops'); console.log('%d saved', 9, '!')",
  );
  assert.equal(await printed(page), "   saved  of\n0  9\n1         10\nAssertion failed: oops\n9 saved !");
  await run(page, "navigator.maxTouchPoints");
  assert.equal(await printed(page), "1");
});

test("the manual lists the modules that Python lacks", async () => {
  const page = await show(cell(""));
  await run(
    page,
    "import sys, importlib.util\nprint(*sorted(name for name in sys.stdlib_module_names if name[0] != '_' and not importlib.util.find_spec(name)))",
  );
  const manual = readFileSync(new URL("../../docs/programs.md", import.meta.url), "utf8");
  const [listed] = manual.match(/(?<=standard library apart from).*?\./s);
  assert.deepEqual(
    (await printed(page)).split(" ").filter((name) => !listed.includes(`\`${name}\``)),
    [],
  );
  assert.match(await run(page, "import turtle"), /“turtle” is missing here.*nothing that opens a window/);
});
