import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as hats from "hats-and-hydras";

test("a call before init says what to do, and init can be called twice at once", async () => {
  assert.throws(() => hats.hatTable({ prisoners: 2 }), { code: "not-started", message: /await init\(\)/ });
  await Promise.all([hats.init(), hats.init()]);
  await hats.init();
  assert.deepEqual(hats.hatTable({ prisoners: 3 }), [
    [0, 0, 0],
    [1, 0, 1],
    [1, 1, 0],
    [0, 1, 1],
  ]);
});

test("the package exports only what is documented", () => {
  const expected =
    "checkHatTable checkVerdict deduceHats formatMonster hatTable init parseMonster playHatGame playHatLine playMonster proveHatPlan scoreHatPlan searchMonster solveHatGame solveMonster summarizeHats";
  assert.equal(Object.keys(hats).join(" "), expected);
});

test("at least 9 are saved in each of the 1,024 lines", () => {
  for (let line = 0; line < 1024; line++) {
    const { saved } = hats.playHatLine({ hats: [...line.toString(2).padStart(10, "0")].map(Number) });
    assert.deepEqual(saved.slice(1), Array(9).fill(true));
  }
  const { worst, ...score } = hats.scoreHatPlan({ prisoners: 10 });
  assert.deepEqual(score, { lines: 1024, guaranteed: 9, average: 9.5, histogram: [...Array(9).fill(0), 512, 512] });
  assert.equal(hats.playHatLine({ hats: worst }).saved[0], false);
});

test("teams play among themselves", () => {
  const certain = (team, plan) => hats.scoreHatPlan({ prisoners: 10, team, plan }).guaranteed;
  assert.deepEqual(
    [1, 2, 3, 4, 5, 10].map((team) => certain(team)),
    [0, 5, 6, 7, 8, 9],
  );
  assert.equal(
    certain(2, ({ position, heard, seen }) => (position ? heard[0] : seen[0])),
    5,
  );
  const views = [];
  hats.playHatLine({ hats: [0, 1, 1, 0, 1], team: 3, plan: (view) => views.push(view) && 1 });
  assert.deepEqual(views.slice(2), [
    { position: 2, heard: [1, 1], seen: [] },
    { position: 0, heard: [], seen: [1] },
    { position: 1, heard: [1], seen: [] },
  ]);
  assert.throws(() => certain(0), { field: "team", code: "out-of-range" });
});

test("a slip costs two, and each turn has its reasoning", () => {
  const played = hats.playHatLine({ hats: [1, 1, 0, 1, 1], slips: [2] });
  assert.deepEqual(played.saved, [true, true, false, false, true]);
  assert.deepEqual(played.turns[2], { reason: "deduce", meant: 0, heardSum: 1, seenSum: 2 });
});

test("a table's faults are named", () => {
  const rows = hats.hatTable({ prisoners: 3 });
  assert.deepEqual(hats.checkHatTable({ rows }), { valid: true });
  assert.deepEqual(hats.checkHatTable({ rows: rows.slice(0, 3) }), { valid: false, missing: [1, 1] });
  assert.deepEqual(hats.checkHatTable({ rows: rows.with(3, [1, 1, 1]) }), {
    valid: false,
    clash: {
      position: 1,
      indices: [1, 3],
      rows: [
        [1, 0, 1],
        [1, 1, 1],
      ],
    },
  });
  assert.deepEqual(hats.proveHatPlan({ prisoners: 27 }), { rows: 2 ** 26, valid: true });
  assert.deepEqual(hats.proveHatPlan({ prisoners: 6, colors: 5 }), { rows: 3125, valid: true });
});

test("a repeated row is not a clash", () => {
  const rows = hats.hatTable({ prisoners: 3 });
  assert.deepEqual(hats.checkHatTable({ rows: [...rows, rows[1]] }), { valid: true });
  assert.deepEqual(hats.checkHatTable({ rows: [rows[0], rows[0]] }), { valid: false, missing: [0, 1] });
  assert.deepEqual(hats.checkHatTable({ rows: [rows[0], ...rows, [1, 0, 0]] }).clash.indices, [0, 5]);
});

test("a summary's values come back unchanged, distinct and in order", () => {
  const magnitudes = [Number.MIN_VALUE, 0.1, 1, 1 + Number.EPSILON, 1.5, 2, 255, 256, 2 ** 53 - 1, Number.MAX_VALUE];
  const ascending = [
    ...[false, true],
    ...[...magnitudes.map((number) => -number).reverse(), 0, ...magnitudes],
    ...["", "\0", "\0\0", "a", "a\0", "ab", "b", "é", "\uffff", "😀".repeat(256)],
    ...[
      [],
      [false],
      [-1],
      [-1, 0],
      [0],
      Array(256).fill(0),
      [1],
      [1, 2],
      [1.5],
      [""],
      ["", ""],
      ["1"],
      ["a", "b"],
      ["ab"],
    ],
    ...[[[]], [[], []], [[], [1]], [[1], 2], [[1, 2]], [[[]]]],
  ];
  // The last hat is ignored, so each value occurs under both signals.
  const summary = (row) => ascending.at(-(Number.parseInt(row.slice(0, -1).join(""), 2) % ascending.length));
  assert.deepEqual(hats.summarizeHats({ prisoners: 9, summary }).groups, [ascending, ascending]);
  const tooLarge = [Array(257).fill(0), "x".repeat(257), ["x".repeat(256)], [Array(255).fill(0), 0]];
  for (const refused of [...tooLarge, Array(1), [0, null], [0, Infinity], [1n]]) {
    assert.throws(() => hats.summarizeHats({ prisoners: 2, summary: () => refused }), { code: "function-returned" });
  }
});

test("plans and summaries can be functions", () => {
  const sum = (colors) => colors.reduce((a, b) => a + b, 0);
  const parity = ({ heard, seen }) => (sum(heard) + sum(seen)) % 2;
  assert.deepEqual(hats.scoreHatPlan({ prisoners: 8, plan: parity }), hats.scoreHatPlan({ prisoners: 8 }));
  const views = [];
  hats.playHatLine({ hats: [1, 0, 1], plan: (view) => views.push(view) % 2 });
  assert.deepEqual(views[1], { position: 1, heard: [1], seen: [1] });

  const groups = (summary) => hats.summarizeHats({ prisoners: 10, summary }).groups;
  assert.deepEqual(groups("reds"), [
    [1, 3, 5, 7, 9],
    [0, 2, 4, 6, 8],
  ]);
  assert.deepEqual(
    groups((row) => ((9 - sum(row)) % 2 ? "odd" : "even")),
    [["odd"], ["even"]],
  );
  assert.deepEqual(groups((row) => 1.5 - sum(row) * 2)[0], [-14.5, -10.5, -6.5, -2.5, 1.5]);
  assert.deepEqual(hats.summarizeHats({ prisoners: 2, summary: (row) => (row[0] ? 0 : -0) }), {
    separates: false,
    groups: [[0], [0]],
    collision: [
      [0, 0],
      [1, 1],
    ],
  });
});

test("a function that throws or returns nonsense is reported, and the next call works", () => {
  const broken = () => {
    throw new Error("out of cheese");
  };
  const loop = [];
  loop.push(loop);
  assert.throws(() => hats.scoreHatPlan({ prisoners: 3, plan: broken }), { field: "plan", message: /out of cheese/ });
  assert.throws(() => hats.summarizeHats({ prisoners: 3, summary: broken }), {
    field: "summary",
    message: /out of cheese/,
  });
  for (const nonsense of [undefined, Number.NaN, {}, loop, Promise.resolve(0)]) {
    const error = { code: "function-returned" };
    assert.throws(() => hats.playHatLine({ hats: [0], plan: () => nonsense }), error);
    assert.throws(() => hats.summarizeHats({ prisoners: 3, summary: () => nonsense }), error);
  }
  assert.throws(() => hats.playHatLine({ hats: [0], plan: () => 2 }), { message: /from 0 to 1/ });
  assert.equal(hats.scoreHatPlan({ prisoners: 3, plan: () => hats.hatTable({ prisoners: 1 })[0][0] }).guaranteed, 0);
});

test("bad input names the field and what is allowed", () => {
  for (const prisoners of [-1, 0, 2.7, Number.NaN, "3", 1001, undefined, 2 ** 32 + 3]) {
    const message = "prisoners: must be a whole number from 1 to 1000";
    assert.throws(() => hats.hatTable({ prisoners }), { code: "out-of-range", field: "prisoners", message });
  }
  for (const [call, field, message] of [
    [() => hats.hatTable(), "options", /an object/],
    [() => hats.hatTable({ prisoners: 3, colours: 2 }), "colours", /prisoners, colors/],
    [() => hats.hatTable({ prisoners: 18 }), "prisoners", /at most 17 .* 65536 rows/],
    [() => hats.scoreHatPlan({ prisoners: 25 }), "prisoners", /16777216 lines/],
    [() => hats.scoreHatPlan({ prisoners: 17, plan: () => 0 }), "prisoners", /65536 lines/],
    [
      () => hats.scoreHatPlan({ prisoners: 3, plan: "parity" }),
      "plan",
      /derived, none, red, pairs, majority, or a function/,
    ],
    [() => hats.playHatLine({ hats: [0, 2] }), "hats[1]", /from 0 to 1/],
    [() => hats.playHatLine({ hats: [0], slips: [1] }), "slips[0]", /from 0 to 0/],
    [() => hats.checkHatTable({ rows: [[0, 0], [1]] }), "rows[1]", /from 2 to 2 entries/],
    [() => hats.checkHatTable({ rows: Array(2 ** 30) }), "rows", /65536/],
  ]) {
    assert.throws(call, { field, message });
  }
});

test("a proxy that throws is bad input like any other", () => {
  const revoked = Proxy.revocable([], {});
  revoked.revoke();
  for (const rows of [revoked.proxy, new Proxy([], { get: () => assert.fail("no reading") })]) {
    assert.throws(() => hats.checkHatTable({ rows }), { code: "function-threw", field: "rows" });
  }
});

test("nothing that throws leaks a reference", async () => {
  const core = await import("../../build/api/core.js");
  const module = readFileSync(new URL("../../build/api/core_bg.wasm", import.meta.url));
  const references = core.initSync({ module }).__wbindgen_externrefs;
  for (const thrown of [new Error("no"), "no", null, Object.create(null)]) {
    const fail = () => {
      throw thrown;
    };
    const withBrokenEntry = Object.defineProperty([0], 0, { get: fail });
    for (const call of [
      () => core.scoreHatPlan({ prisoners: 2, plan: fail }),
      () => core.playHatLine({ hats: [0], plan: fail }),
      () => core.playHatLine({ hats: withBrokenEntry }),
      () => core.summarizeHats({ prisoners: 2, summary: fail }),
      () => core.summarizeHats({ prisoners: 2, summary: () => withBrokenEntry }),
      () => core.hatTable(Object.defineProperty({}, "prisoners", { get: fail })),
      () => core.hatTable(new Proxy({}, { ownKeys: fail })),
      () => core.hatTable(new Proxy({}, { get: fail })),
    ]) {
      const expected = { code: /^function-/ };
      assert.throws(call, expected);
      // A leak of one slot a call would have to outgrow the table.
      const slots = references.length;
      for (let count = 0; count < slots; count++) assert.throws(call, expected);
      assert.equal(references.length, slots, String(call));
    }
  }
});
