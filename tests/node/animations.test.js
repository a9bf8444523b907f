// What the two animations show is true.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import * as line from "../../www/hats/line/model.js";
import { labelOf, needleAt } from "../../www/hats/line/reasoning.js";
import { turnOf } from "../../www/hats/line/turn.js";
import { drawn } from "../../www/monster/anatomy.js";
import { stanceAt, strokeOf } from "../../www/monster/fight/knight.js";
import { BEATS, cutPoint, fatesOf, swingTo } from "../../www/monster/fight/swing.js";
import { rust } from "../support/rust.js";

const say = { number: String };
const SEEDED = { seed: 1, numRuns: 400 };
const upTo = (max, min = 0) => fc.integer({ min, max });

test("the numbers on the clues, and the needle, always lead to the word that Rust gave", () => {
  const reached = new Set();
  const sizes = fc.oneof(upTo(12, 1), upTo(1000, 13));
  const property = fc.property(
    sizes,
    upTo(8, 2),
    fc.nat(),
    fc.nat(),
    fc.nat(),
    (prisoners, colors, seed, one, other) => {
      const [speaker, slip] = [one % prisoners, other % (2 * prisoners)];
      const slips = slip < prisoners && slip !== speaker ? [slip] : [];
      const state = line.read({ prisoners, colors, seed, slips, step: speaker + 1, why: true }, rust);
      const { ticks, beats } = turnOf(state);
      const labels = ticks.map((tick) => Number(labelOf(say, state, tick).replace("−", "-")));
      const count = colors === 2 ? (labels.at(-1) ?? 0) : labels.reduce((sum, points) => sum + points, 0);
      const onDial = (places) => ((Math.round(places) % colors) + colors) % colors;
      assert.equal(onDial(count), state.said[speaker]);
      assert.equal(onDial((needleAt(ticks, colors, beats.counted) * colors) / 360), state.said[speaker]);
      assert.ok(
        ticks.every(({ position }) => position !== speaker),
        "nobody counts their own hat",
      );
      const kinds = [colors > 2 ? "points" : "parity", speaker ? "later" : "first", slip < speaker && "slip"];
      for (const kind of [...kinds, ...ticks.map(({ where }) => where)]) reached.add(kind);
    },
  );
  fc.assert(property, SEEDED);
  for (const kind of ["points", "parity", "first", "later", "slip", "behind", "in-view", "ahead"])
    assert.ok(reached.has(kind), kind);
});

test("a reader in the line is shown no count until they have answered", () => {
  const given = { hats: "RBBRB", you: 2, why: true };
  for (const step of [0, 1, 2]) assert.equal(line.read({ ...given, step }, rust).reasoning, null);
  assert.equal(line.read({ ...given, step: 3, answer: "R" }, rust).reasoning.reason, "deduce");
});

test("a line of any length plays through in under a minute, and a long one in about half", () => {
  for (const prisoners of [10, 12, 30, 31, 100, 1000]) {
    let [step, seconds] = [0, 0];
    while (step < prisoners) {
      step = line.timeline(line.read({ prisoners, step, why: true }, rust)).next;
      seconds += 1.3 * line.timeline(line.read({ prisoners, step, why: true }, rust)).seconds;
    }
    assert.ok(seconds > 20 && seconds < (prisoners >= 100 ? 36 : 60), `${prisoners}: ${seconds}`);
  }
});

const swingIn = (rules, options) => swingTo(rust.now("fight_view", { rules, played: "0" }), 1, options);

test("as many parts fall and sprout as the swing says, and each place ends with one part", () => {
  const reached = new Set();
  const property = fc.property(upTo(200), upTo(20, 1), upTo(20), fc.boolean(), (spare, cut, grown, isAimed) => {
    const [had, has] = [spare + cut, spare + grown];
    const aimed = isAimed && had <= 12 ? Array.from({ length: cut }, (_, index) => ({ kind: "heads", index })) : [];
    const swing = swingIn(`${had}H1T; ${cut}H:${grown ? `${grown}H` : 0}`, { aimed });
    const { fallen, still, shuffling, sprouting } = fatesOf(swing, "heads");
    const places = [...still, ...shuffling.map(({ to }) => to), ...sprouting].sort((one, other) => one - other);
    assert.deepEqual(places, [...Array(drawn("heads", has)).keys()]);
    const isAllDrawn = Math.max(had, has) === drawn("heads", Math.max(had, has));
    if (isAllDrawn) assert.deepEqual([fallen.length, sprouting.length], [cut, grown]);
    else assert.ok(fallen.length > 0);
    reached.add(shuffling.length > 0 ? "shuffled" : isAllDrawn ? "drawn" : "too many");
  });
  fc.assert(property, SEEDED);
  assert.equal(reached.size, 3);
});

test("the blade passes through every part that a classic swing cuts", () => {
  for (const cut of ["1H", "2H", "1T", "2T"])
    for (let count = 2; count <= 30; count++) {
      const swing = swingIn(`${count}H${count}T; ${cut}:0`);
      const stroke = strokeOf(swing);
      const blade = Array.from({ length: 101 }, (_, step) => {
        const { x, y, angle } = stanceAt(stroke, BEATS.strike + ((BEATS.hit - BEATS.strike) * step) / 100, 0);
        const turn = (angle * Math.PI) / 180;
        return [30, 45, 60, 75].map((reach) => [x - 220 + reach * Math.cos(turn), y + 15 + reach * Math.sin(turn)]);
      }).flat();
      for (const limb of swing.kinds.flatMap((kind) => fatesOf(swing, kind).fallen)) {
        const [x, y] = cutPoint(limb);
        const gap = Math.min(...blade.map(([bladeX, bladeY]) => Math.hypot(bladeX - x, bladeY - y)));
        assert.ok(gap < 12, `${cut} of ${count} misses by ${gap}`);
      }
    }
});

test("no lesson step can be made to draw the count: its lines hide hints, or have no controls", () => {
  const pages = ["index.html", "read.html"].map((page) => readFileSync(new URL(`../../dist/${page}`, import.meta.url)));
  const lines = pages.join().match(/<hat-line[^>]*>/g);
  assert.ok(lines.length >= 4);
  for (const markup of lines) assert.match(markup, /^(?!.* why)(.* picture|.* hide="[^"]*hints)/);
});
