// The figures that run readers' programs, and their chapter.

import assert from "node:assert/strict";
import { test } from "node:test";
import { violations } from "../support/axe.js";
import { button, DIST, HOME, listen, newPage, openLesson, says, settled, show } from "../support/browser.js";
import { arrived, isEarned, LAPTOP, PHONE } from "../support/lesson.js";
import { editorOf, openCode, printed, run } from "../support/programs.js";
import { openShare } from "../support/share.js";

/** What each step's starter comes to, and then its worked answer. */
const CHAPTER = {
  "code-pairs": [/saves 0 for certain/, /saves 5 for certain.* best plan saves 9/],
  "code-table": [/A clash!/, /works, for all 512 rows/],
  "code-summary": [/A clash!/, /512 rows into 2 heaps/],
  "code-plan": [/saves 0 for certain/, /saves 9 for certain.* No plan does better/],
  "code-runaway": [
    /no moves. Calls of swings\(\): 1\./,
    { Python: /^Line 5: It kept calling itself/, JavaScript: /^Line 4: It kept calling itself/ },
  ],
  "code-limit": [/no moves. Calls of swings\(\): 1\./, /Slain in 16 swings. The fewest is 9/],
  "code-deepening": [/Slain in 16 swings/, /Slain in 9 swings.* swings\(\): ([\d,]+)\. Deepening makes \1\./],
  "code-breadth": [
    /Slain in 9 swings.* called swings\(\) \d{3} times/,
    /Slain in 9 swings.* swings\(\): (\d+)\..* search makes \1\./,
  ],
};

const CLOSING_NUMBERS = { "code-pairs": ["5"], "code-plan": ["9"] };

for (const [language, options] of Object.entries({
  Python: { viewport: PHONE },
  JavaScript: { viewport: LAPTOP, colorScheme: "dark" },
})) {
  test(`the chapter in ${language}: each starter runs and falls short, and each answer passes`, async () => {
    const page = await openLesson({ address: "#doors", ...options });
    await page.getByRole("link", { name: "Tell the computer" }).click();
    await page.getByLabel("Programming language").selectOption(language);
    for (const [step, [starter, answer]] of Object.entries(CHAPTER)) {
      await arrived(page, step);
      assert.equal(await page.getByLabel("Programming language").inputValue(), language.toLowerCase());
      assert.match(await run(page), starter);
      // The editor grows with a longer program, but the step as it is set fits the screen.
      const hidden = await page.locator(".play").evaluate((play) => play.scrollHeight - play.clientHeight);
      assert.deepEqual([hidden, await page.locator("#next.ready").count()], [0, 0], step);
      await button(page, "Show me").click();
      assert.match(await run(page), answer[language] ?? answer);
      await isEarned(page);
      assert.deepEqual(await violations(page), [], step);
      const closing = await page.locator(".beats > :not(.offstage)").innerText();
      assert.deepEqual(closing.match(/\d+/g) ?? [], CLOSING_NUMBERS[step] ?? [], step);
      await page.locator("#next").click();
    }
    await arrived(page, "doors");
  });
}

const PLAN_MISTAKES = {
  python: [
    ["def plan(heard, seen):\n  x = 1\n  return x +* 2", /^Line 3: SyntaxError/, 3],
    ["def plan(heard, seen):\n\n  return seen[0]", /^Line 3: IndexError.* \(In plan\(\[[01, ]+\], \[\]\)\.\)$/, 3],
    [
      "def plan(heard, seen):\n  return 'green'",
      /^plan\(\[\], \[0, 0, 0\]\) gave "green". It must return a colour: 0 \("red"\) or 1 \("blue"\)/,
    ],
    ["def plan(heard, seen):\n  pass", /gave None/],
    ["def pain(heard, seen):\n  return 0", /must define a function called plan/],
    ["x = 1\nimport numpy", /^Line 2: “numpy” is missing here/, 2],
    ["def plan(heard, seen):\n    x = 1\n\n  return x", /^Line 4: IndentationError/, 4],
    ["x = 1\nname = input()", /^Line 2: There is no input/, 2],
    ["import functools\nf = functools.cache(lambda n: f(n + 1))\nf(0)", /It kept calling itself/, "any"],
    ["while True:\n  try:\n    while True: pass\n  except: pass", /still going after 4 seconds/],
    ["def plan(heard, seen):\n  return plan(heard, seen)", /^Line 2: It kept calling itself/, 2],
    ["x = []\nwhile True: x.append(bytearray(2**20))", /^Line 2: It ran out of memory/, 2],
    ["x = 1\nwhile True: x = -x", /^Line 2: It was still going after 4 seconds/, 2],
    ["def plan(heard, seen):\n  return sum(heard + seen) % 2 == 1", /saves 3 for certain/],
  ],
  javascript: [
    ["function plan(heard, seen) {\n  let x = 1;\n  return x +* 2;\n}", /^Line 3: SyntaxError/, 3],
    ["function plan(heard, seen) {\n  return 0;", /^Line 2: SyntaxError/, 2],
    ["const plan = () => {\n\n  return nope;\n}", /^Line 3: ReferenceError: nope .* \(In plan\(\[\], \[0, 0, 0\]\)/, 3],
    ["const plan = () => 2", /gave 2. It must return a colour/],
    ["const plan = () => {}", /gave undefined/],
    ["", /must define a function called plan/],
    ["function plan() {\n  return plan() + 1;\n}", /^Line 2: It kept calling itself/, 2],
    ["for (;;);", /still going after 4 seconds/],
    ["const plan = (heard, seen) => [...heard, ...seen].filter(Boolean).length % 2 == 1", /saves 3 for certain/],
  ],
};

for (const [language, mistakes] of Object.entries(PLAN_MISTAKES)) {
  test(`each mistake in ${language} is named and marked, the code is intact, and the next Run works`, async () => {
    const page = await show(`<hat-code prisoners="4" language="${language}"></hat-code>`);
    for (const [code, message, line] of mistakes) {
      assert.match(await run(page, code), message);
      assert.equal(await page.getByRole("alert").count(), /saves/.test(message) ? 0 : 1);
      const marked = await page.locator(".faulty").allTextContents();
      if (line !== "any") assert.deepEqual(marked, line ? [`${code.split("\n")[line - 1]}\n`] : [], code);
      assert.equal(await editorOf(page).inputValue(), code);
    }
  });
}

test("a table or a summary of the wrong shape says what was expected", async () => {
  const table = await show('<hat-code task="table" prisoners="3"></hat-code>');
  const finishes = await listen(table, "finish");
  assert.match(
    await run(table, "table = lambda n: [[0, 0, 0], [0, 1]]"),
    /table\(3\) gave, \[0, 1\] is wrong.* each of 3 numbers/,
  );
  assert.match(await run(table, "table = lambda n: [[0, 0, 0]]"), /no row for red, blue/);
  assert.match(await run(table, "table = lambda n: [(True, 0, 0), (0, 0, 0)]"), /same hats, but different signals/);
  assert.deepEqual(await finishes(), [{ valid: false }, { valid: false }]);

  const summary = await show('<hat-code task="summary" prisoners="4" colors="3"></hat-code>');
  assert.match(await run(summary, "summary = lambda hats: [abs]"), /must return a plain value/);
  assert.match(await run(summary, "summary = lambda hats: print(hats)"), /gave None/);
  assert.match(await run(summary, "summary = lambda hats: set(hats)"), /A clash!/);
  assert.match(await run(summary, "summary = lambda hats: 10**30 + sum(hats) % 3"), /27 rows into 3 heaps/);
});

test("a plan that uses chance or a memory gets no score, every time, and is told which", async () => {
  const page = await show('<hat-code prisoners="2" language="javascript"></hat-code>');
  const finishes = await listen(page, "finish");
  for (let round = 0; round < 10; round++)
    assert.match(await run(page, "const plan = () => Math.random() < 0.5"), /^Its answers vary/);
  const sharing = "let told; const plan = (heard, seen) => (heard.length ? told : (told = seen[0]))";
  assert.match(await run(page, sharing), /^Its answer depends on more than is heard and seen/);
  assert.deepEqual(await finishes(0), []);
  await run(page, "const plan = (heard, seen) => (console.log(heard, seen), 0)");
  assert.equal(await printed(page), "[] [0]\n[] [1]\n[0] []");
});

test("what is printed is shown as text, up to a cap", async () => {
  const page = await show("<hat-code></hat-code>");
  await run(page, 'print("<b>é</b>", 1, end="")');
  assert.equal(await printed(page), "<b>é</b> 1");
  await run(page, "for n in range(5000): print(n)");
  assert.deepEqual((await printed(page)).split("\n").slice(-2), ["4998", "4999"]);
  assert.deepEqual((await printed(page)).split("\n").slice(49, 52), ["49", "…", "4950"]);
});

test("a search is fought up to its first illegal move, and one that cheats on a second monster is caught", async () => {
  const page = await show('<monster-code speed="30"></monster-code>');
  const finishes = await listen(page, "finish");
  assert.match(await run(page, "slay = lambda monster: [1, 3, 3, 2]"), /Swing 3 is move 3, which cannot be made/);
  await page.getByRole("img", { name: "2 heads and 1 tail" }).waitFor();
  assert.match(await run(page, "slay = lambda monster: 'win'"), /slay\(3H3T\) gave "win"/);
  assert.match(await run(page, "def slay(monster):\n  swings(3)"), /^Line 2: TypeError: 3 is not a monster/);
  const forgetful = `
def search(monster, limit, seen):
  if dead(monster): return []
  if limit == 0 or monster in seen: return None
  seen.add(monster)
  for move, after in swings(monster):
    rest = search(after, limit - 1, seen)
    if rest is not None: return [move] + rest

def slay(monster):
  for limit in range(20):
    moves = search(monster, limit, set())
    if moves is not None: return moves`;
  assert.match(
    await run(page, forgetful),
    /Slain in 9 swings. But on .*10H; 1H:0; 2H:0.* it takes \d, where 5 would do/,
  );
  const skipping = forgetful.replace(" or monster in seen", "").replace("range(20)", "range(1, 20, 4)");
  assert.match(await run(page, skipping), /But on .*4H; 1H:0; 2H:0.* it takes 4, where 2 would do/);
  assert.equal((await finishes())[0].swings, 9);
  await page.getByRole("img", { name: "0 heads", exact: true }).waitFor();
});

test("standing still is not running away", async () => {
  const page = await show('<monster-code exercise="runaway"></monster-code>');
  const goals = await listen(page, "goal");
  assert.match(await run(page, "def slay(monster):\n  swings(monster)\n  return slay(monster)"), /kept calling itself/);
  assert.deepEqual(await goals(0), []);
});

test("a changed program has no verdict, and what it is given stays in sight", async () => {
  const page = await show('<hat-code prisoners="3" language="javascript"></hat-code>');
  await run(page);
  await page.getByText("heard is the words so far").waitFor();
  await editorOf(page).fill("// something else");
  await says(page, /^Changed since it ran/);
});

test("the tree of a queue that remembers nothing is whole, and calls in no known order get none", async () => {
  const page = await show('<monster-code exercise="breadth" language="javascript" speed="1000"></monster-code>');
  await run(page);
  await page.getByRole("img", { name: "A tree of 673 calls" }).waitFor();
  await page.waitForFunction(() =>
    window.deep(document, ".result > * path").some((path) => path.getAttribute("d").length > 5000),
  );
  const jumble = "const slay = (start) => { for (const heads of [9, 3, 7]) swings({ ...start, heads }); }";
  assert.match(await run(page, jumble), /No tree can be told/);
  assert.equal(await page.getByRole("img", { name: "A tree" }).count(), 0);
});

test("names are given only to the program that asked, and can be taken back after a reload", async () => {
  const page = await openLesson({ address: "embed.html#figure=hat-code&exercise=parity&prisoners=4" });
  const choose = (language) => page.getByLabel("Programming language").selectOption(language);
  const byNumbers = "plan = lambda heard, seen: sum(heard + seen) % 2";
  await editorOf(page).fill(byNumbers);
  await choose("JavaScript");
  await run(page, 'const plan = (heard, seen) => [...heard, ...seen].filter((hat) => hat == "blue").length % 2');
  await button(page, "Give it names").click();
  await page.reload();
  assert.match(await run(page), /saves 3/);
  await choose("Python");
  assert.match(await run(page), /saves 3/);
  await page.getByText("More", { exact: true }).click();
  for (const _ of [1, 2]) await button(page, "Take that back").click();
  assert.match(await run(page), /saves 0/);
});

test("a program that looks for a colour's name is offered names, and the exercises have texts for them", async () => {
  const page = await show('<hat-code exercise="parity" prisoners="4"></hat-code>');
  await run(page, 'def plan(heard, seen):\n  return "red"');
  assert.equal(await button(page, "Give it names").count(), 0);
  assert.match(await run(page, 'plan = lambda heard, seen: (heard + seen).count("blue") % 2'), /saves 0/);
  await button(page, "Give it names").click();
  assert.match(await run(page), /saves 3/);

  for (const language of ["python", "javascript"]) {
    for (const [exercise, passed] of [
      ["pairs", /saves 2/],
      ["parity", /saves 3/],
      ["summary", /into 2 heaps/],
    ]) {
      await page.locator("hat-code").evaluate((figure, given) => Object.assign(figure, given), { language, exercise });
      assert.match(await run(page), /saves 0|A clash/);
      await button(page, "Show me").click();
      assert.match(await run(page), passed);
    }
  }
});

test("Stop ends an endless search, and what it had visited is still drawn", async () => {
  const page = await openCode("<monster-code></monster-code>");
  await editorOf(page).fill(
    "def slay(monster):\n  for move, after in swings(monster): swings(after)\n  while True: pass",
  );
  await page.evaluate(() => {
    const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
    const noting = (hear) => (event) => hear(event) ?? Object.assign(window, { last: event.data });
    Object.defineProperty(MessagePort.prototype, "onmessage", {
      set(hear) {
        set.call(this, noting(hear));
      },
    });
  });
  await button(page, "Run").click();
  await page.waitForFunction(() => window.last?.includes("4,1,0,0"), undefined, { timeout: 60_000 });
  await button(page, "Stop").click();
  await page.getByRole("alert").getByText("Stopped before the end").waitFor();
  await page.getByRole("img", { name: "A tree of 4 calls" }).waitFor();
  assert.equal(await page.locator("iframe").count(), 0);
  assert.match(
    await run(page, "from collections import deque\nslay = lambda monster: list(deque([1]))"),
    /still alive/,
  );
});

test("a link's program waits for Run, which also works from file:// and in the offline file", async () => {
  const page = await openCode(`<hat-code code="print('</script>')\nplan = lambda heard, seen: 0"></hat-code>`);
  const share = await openShare(page);
  const [link, body] = [await share.text("Link"), await share.download("Download as one HTML file")];
  const file = "https://offline.example/";
  for (const address of [link, link.replace(HOME, DIST.href), file]) {
    const copy = await newPage({ pages: { [file]: { body } } });
    await copy.goto(address);
    await settled(copy);
    assert.equal(await printed(copy), "");
    if (address === link) continue;
    assert.match(await run(copy), /saves 0 for certain/);
    assert.equal(await printed(copy), "</script>");
  }
});

test("Python is fetched, with a progress bar, only once the reader turns to it, and again if it fails", async () => {
  const page = await openCode('<hat-code></hat-code><code-cell language="javascript" code="1"></code-cell>');
  await run(page.locator("code-cell"));
  assert.equal(page.requested.filter((url) => url.includes("run-python")).length, 0);
  const held = new Promise((resolve) => page.route(/run-python-5/, resolve, { times: 1 }));
  await editorOf(page.locator("hat-code")).focus();
  const route = await held;
  const share = await page.getByRole("progressbar", { name: "Fetching Python" }).evaluate(({ value }) => value);
  assert.ok(share > 0.4 && share < 0.7, `${share}`);
  await button(page.locator("hat-code"), "Run").click();
  await route.abort();
  await page.getByRole("alert").getByText("did not arrive").waitFor();
  assert.match(await run(page.locator("hat-code")), /saves 0/);
});

test("a search fires visit for each step that it shows", async () => {
  const page = await show('<monster-search method="deepening" rules="4H; 2H:0; 1H:0" speed="9"></monster-search>');
  const visits = await listen(page, "visit");
  await button(page, /^Play/).click();
  await says(page, "a win in 2 swings");
  assert.deepEqual(
    (await visits(5)).map(({ action, monster, depth }) => `${action} ${monster} ${depth}`),
    ["enter 2H 1", "back 3H 1", "start 4H 0", "enter 2H 1", "win 0H 2"],
  );
});
