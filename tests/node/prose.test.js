// Every number that the lesson and the teachers' notes state is marked `data-fact`, and checked here.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as solver from "hats-and-hydras";

await solver.init();
const read = (file) => readFileSync(new URL(`../../dist/${file}`, import.meta.url), "utf8");
const pages = read("index.html") + read("teachers.html");
const classic = solver.parseMonster("3H3T; 1H:1H; 2H:0; 1T:2T; 2T:1H");
const dragon = solver.parseMonster(pages.match(/id="dragon" rules="(.*?)"/)[1]);

test("the prose states what the solvers find", () => {
  const verdict = solver.solveMonster(classic);
  const uses = (index) => verdict.plan.reduce((sum, { moves, times }) => sum + (moves[0] === index ? times : 0), 0);
  const upTo = (maxDepth) => (maxDepth ? solver.searchMonster(classic, { maxDepth }).visited : 0);
  const round = (limit) => (limit ? upTo(limit) - upTo(limit - 1) : 1);
  const guaranteed = (plan) => solver.scoreHatPlan({ prisoners: 10, plan }).guaranteed;
  const rows = solver.hatTable({ prisoners: 10 });
  const three = solver.hatTable({ prisoners: 3 });
  const works = (bits) =>
    solver.checkHatTable({ rows: three.map((row, index) => row.with(0, (bits >> index) & 1)) }).valid;
  const facts = {
    lines: solver.scoreHatPlan({ prisoners: 10 }).lines,
    red: guaranteed("red"),
    pairs: guaranteed("pairs"),
    majority: guaranteed("majority"),
    saved: guaranteed("derived"),
    tables: [...Array(16).keys()].filter(works).length,
    signals: three.map(([signal]) => signal).join(", "),
    rows: rows.length,
    group: rows.filter(([signal]) => signal === 0).length,
    branches: round(1) - 1,
    levels: [1, 2, 3, 4, 5].map((depth) => round(depth) - round(depth - 1)).join(", "),
    failing: verdict.swings - 1,
    largest: round(verdict.swings - 1),
    swings: verdict.swings,
    ways: verdict.ways,
    deepening: upTo(20),
    breadth: solver.searchMonster(classic, { method: "breadth" }).visited,
    "2H": uses(1),
    "1T": uses(2),
    "2T": uses(3),
    changes: dragon.moves
      .map(({ cut, grow }) => (grow.heads > cut.heads ? "+" : "−") + Math.abs(grow.heads - cut.heads))
      .join(", "),
    modulus: solver.solveMonster(dragon).proof.modulus,
  };
  const stated = [...pages.matchAll(/data-fact="(.*?)">(.*?)</g)];
  for (const [, name, text] of stated) assert.equal(text, facts[name].toLocaleString("en"), name);
  assert.deepEqual(new Set(stated.map(([, name]) => name)), new Set(Object.keys(facts)));
});

test("the class's thumb trick is the derived plan", () => {
  const thumb = ({ heard, seen }) => [...heard, ...seen].reduce((isUp, color) => isUp ^ color, 0);
  assert.equal(solver.scoreHatPlan({ prisoners: 10, plan: thumb }).guaranteed, 9);
});
