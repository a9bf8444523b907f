// Right programs, written in many ways, must pass. Subtly wrong ones must not.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { listen, show } from "../support/browser.js";
import { run } from "../support/programs.js";

const FIGURES = {
  plan: ['<hat-code exercise="parity" prisoners="5">', "best"],
  named: ['<hat-code exercise="parity" prisoners="5" named>', "best"],
  table: ['<hat-code task="table" prisoners="5">', "works"],
  summary: ['<hat-code task="summary" prisoners="5">', "smallest"],
  deepening: ['<monster-code exercise="deepening">', "shortest"],
  breadth: ['<monster-code exercise="breadth">', "thrifty"],
};

const pythonSearch = ({
  take = "waiting.pop(0)",
  each = "swings(now)",
  remember = "seen.add(after)",
  win = "moves",
}) => `
import random
def slay(start):
    waiting, seen = [(0, start, [])], {start}
    while waiting:
        count, now, moves = ${take}
        if dead(now): return ${win}
        for move, after in ${each}:
            if after not in seen:
                ${remember}
                waiting.append((count + 1, after, moves + [move]))`;

const pythonDeepening = (limits, skip = "False") => `
def search(now, limit, seen):
    if dead(now): return []
    if limit == 0 or ${skip}: return None
    seen.add(now)
    for move, after in swings(now):
        if (rest := search(after, limit - 1, seen)) is not None: return [move, *rest]
def slay(start):
    return next(moves for limit in ${limits} if (moves := search(start, limit, set())) is not None)`;

const javascriptSearch = ({
  take = "waiting.shift()",
  each = "swings(now)",
  remember = "seen.add(after)",
  win = "moves",
}) => `
function slay(start) {
  const [waiting, seen] = [[[start, []]], new Set([start])];
  while (waiting.length) {
    const [now, moves] = ${take};
    if (dead(now)) return ${win};
    for (const [move, after] of ${each})
      if (!seen.has(after)) { ${remember}; waiting.push([after, [...moves, move]]); }
  }
}`;

const javascriptDeepening = (first, skip = "false") => `
function search(now, limit, seen) {
  if (dead(now)) return [];
  if (limit == 0 || ${skip}) return;
  seen.add(now);
  for (const [move, after] of swings(now)) {
    const rest = search(after, limit - 1, seen);
    if (rest) return [move, ...rest];
  }
}
function slay(start) {
  for (let limit = ${first}; ; limit++) {
    const moves = search(start, limit, new Set());
    if (moves) return moves;
  }
}`;

const RETRACING = `
from collections import deque
def slay(start):
    parent, queue = {start: None}, deque([start])
    while not dead(now := queue.popleft()):
        for _, after in swings(now):
            if after not in parent:
                parent[after] = now
                queue.append(after)
    moves = deque()
    while parent[now]:
        moves.appendleft({after: move for move, after in swings(parent[now])}[now])
        now = parent[now]
    return moves`;

const BY_HALVES = "[[s, *h] for s, *h in table(n - 1)]";

/** Each is a task and a program. A wrong one also has what must be said of it. */
const PROGRAMS = {
  python: {
    right: [
      ["plan", "from functools import reduce\nplan = lambda heard, seen: reduce(int.__xor__, heard + seen)"],
      ["plan", "plan = lambda heard, seen: ('Red', 'Blue')[sum((*heard, *seen)) % 2]"],
      ["plan", "import enum\nHat = enum.Enum('Hat', {'R': 0, 'B': 1})\nplan = lambda h, s: Hat(sum(h + s) % 2)"],
      ["named", "plan = lambda heard, seen: (heard + seen).count('blue') % 2 == 1"],
      [
        "table",
        "from itertools import product\ntable = lambda n: {r for r in product((0, 1), repeat=n) if sum(r) % 2}",
      ],
      [
        "table",
        "def table(n):\n  for k in range(2 ** (n - 1)):\n    yield k.bit_count() % 2, *map(int, f'{k:0{n - 1}b}')",
      ],
      ["summary", "summary = lambda hats: sum(hats) % 2 == 1 if hats[0] else sum(hats) % 2"],
      ["summary", "summary = lambda hats: {sum(hats) % 2 == 1 if hats[0] else sum(hats) % 2 * 1.0, 'x'}"],
      ["deepening", pythonDeepening("__import__('itertools').count()")],
      ["deepening", pythonSearch({})],
      ["breadth", pythonSearch({ take: "(waiting.sort(reverse=True), waiting.pop())[1]" })],
      ["breadth", pythonSearch({ each: "random.sample(swings(now), len(swings(now)))", win: "iter(moves)" })],
      ["breadth", RETRACING],
    ],
    wrong: [
      ["plan", "plan = lambda heard, seen: sum(heard[-1:] + seen) % 2", /saves [0-3] for/],
      ["plan", "plan = lambda heard, seen: sum(heard + seen[:3]) % 2", /saves [0-3] for/],
      ["named", "plan = lambda heard, seen: (heard + seen).count(1) % 2", /saves 0 for/],
      ["table", `table = lambda n: [[0]] if n == 1 else [r + [h] for r in ${BY_HALVES} for h in (0, 1)]`, /A clash/],
      ["table", "table = lambda n: ([k.bit_count() % 2, *map(int, f'{k:04b}')] for k in range(15))", /no row for/],
      ["summary", "summary = lambda hats: sum(hats[1:]) % 2", /A clash/],
      ["summary", "summary = lambda hats: str(sum(hats) % 2) if hats[0] else sum(hats) % 2", /into 4 heaps/],
      ["deepening", pythonDeepening("range(9, 20)"), /But on the monster/],
      ["deepening", pythonDeepening("range(20)", "now in seen"), /But on the monster/],
      ["deepening", pythonSearch({ take: "waiting.pop()" }), /But on the monster/],
      ["breadth", pythonSearch({ take: "waiting.pop()" }), /not go level by level/],
      ["breadth", pythonSearch({ remember: "seen.add(now)" }), /on only \d+ different/],
      ["breadth", pythonSearch({ win: "moves[::-1]" }), /cannot be made|still alive/],
    ],
  },
  javascript: {
    right: [
      ["plan", "const plan = (heard, seen) => heard.concat(seen).reduce((a, b) => a ^ b)"],
      ["plan", "const plan = (heard, seen) => [...heard, ...seen].filter(Boolean).length % 2 ? 'blue' : 'red'"],
      ["named", "const plan = (heard, seen) => [...heard, ...seen].filter((hat) => hat === 'blue').length % 2 == 1"],
      [
        "table",
        "function* table(n) { if (n == 1) yield [false]; else for (const [s, ...h] of table(n - 1)) yield* [[s, ...h, 'red'], [!s, ...h, 'blue']] }",
      ],
      [
        "table",
        "const table = (n) => new Set(n == 1 ? [[1]] : [...table(n - 1)].flatMap(([s, ...h]) => [[s, ...h, 0], [1 - s, ...h, 1]]))",
      ],
      ["summary", "const summary = (hats) => ({ isOdd: hats.filter((hat) => !hat).length % 2 == 1 })"],
      ["summary", "const summary = (hats) => hats.reduce((sign, hat) => (hat ? -sign : sign), 1)"],
      ["deepening", javascriptDeepening(0)],
      ["deepening", javascriptSearch({})],
      ["breadth", javascriptSearch({ take: "waiting.sort((a, b) => b[1].length - a[1].length).pop()" })],
      ["breadth", javascriptSearch({ each: "swings(now).reverse()", win: "moves.values()" })],
      ["breadth", javascriptSearch({ each: "swings(now).length ? swings(now) : []", win: "Uint8Array.from(moves)" })],
    ],
    wrong: [
      ["plan", "const plan = (heard, seen) => (heard + seen).length % 2", /saves [0-3] for/],
      ["plan", "const plan = (heard, seen) => [heard[0], ...seen].filter(Boolean).length % 2", /saves [0-3] for/],
      ["named", "const plan = (heard, seen) => [...heard, ...seen].filter(Boolean).length % 2", /saves 0 for/],
      [
        "table",
        "const table = (n) => n == 1 ? [[0]] : table(n - 1).flatMap(([s, ...h]) => [[s, ...h, 0], [1, ...h, 1]])",
        /A clash/,
      ],
      ["summary", "const summary = (hats) => hats.filter(Boolean).length % 4", /into 4 heaps/],
      ["summary", "const summary = (hats) => hats.filter(Boolean).length > 2", /A clash/],
      ["deepening", javascriptDeepening(9), /But on the monster/],
      ["deepening", javascriptDeepening(1, "seen.has(now)"), /But on the monster/],
      ["deepening", "const slay = () => [2, 2, 2, 3, 3, 3, 1, 1, 1]", /does not slay the monster/],
      ["breadth", javascriptSearch({ take: "waiting.pop()" }), /not go level by level/],
      ["breadth", javascriptSearch({ remember: "seen.add(now)" }), /on only \d+ different/],
      ["breadth", javascriptSearch({ win: "moves.slice(1)" }), /cannot be made|still alive/],
    ],
  },
};

for (const [language, { right, wrong }] of Object.entries(PROGRAMS)) {
  test(`the judges pass ${right.length} right programs in ${language}, and fail ${wrong.length} wrong ones`, async () => {
    for (const [task, code, complaint] of [...right, ...wrong]) {
      const [markup, goal] = FIGURES[task];
      const page = await show(markup.replace(">", ` language="${language}">`));
      const goals = await listen(page, "goal");
      const said = await run(page, code);
      const isPassed = (await goals(0)).some(({ name }) => name === goal);
      assert.equal(isPassed, !complaint, `${code}\n${said}`);
      if (complaint) assert.match(said, complaint, code);
    }
  });
}

test("programs that a model wrote and labelled without seeing the judges get their labels", async () => {
  const programs = JSON.parse(readFileSync(new URL("../fixtures/programs.json", import.meta.url), "utf8"));
  for (const { about, language, task, isRight, code } of programs) {
    const [markup, goal] = FIGURES[{ shortest: "deepening", thrifty: "breadth" }[task] ?? task];
    const page = await show(markup.replace(">", ` language="${language}">`));
    const goals = await listen(page, "goal");
    const said = await run(page, code);
    assert.equal(
      (await goals(0)).some(({ name }) => name === goal),
      isRight,
      `${about}: ${said}`,
    );
  }
});

test("the biggest cut first, the smallest monster first and a beam are each caught, by a monster that is shown", async () => {
  const page = await show('<monster-code language="javascript" speed="99"></monster-code>');
  const size = "const size = ({ heads, tails, wings, legs }) => heads + tails + wings + legs;";
  const bySize = "sort((a, b) => size(a[0]) - size(b[0]))";
  for (const [search, caughtBy] of [
    [{ take: `waiting.${bySize}.shift()` }, "6H; 4H:0"],
    [{ take: "waiting.pop()", each: "swings(now).sort((a, b) => size(b[1]) - size(a[1]))" }, "6H; 4H:0"],
    [
      { take: `(waiting[0][1].length == waiting.at(-1)[1].length && waiting.${bySize}.splice(20), waiting.shift())` },
      "5H; 1H:0",
    ],
  ]) {
    assert.match(await run(page, size + javascriptSearch(search)), new RegExp(`But .*the monster shown, “${caughtBy}`));
  }
  await page.locator(".field-of-battle[aria-label*=wings]").waitFor();
});
