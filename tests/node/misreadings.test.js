// Rules as people type them, which must not be taken for another puzzle.

import assert from "node:assert/strict";
import { test } from "node:test";
import { formatMonster, init, parseMonster } from "../../lib/index.js";

await init();

test("text that could be read as another puzzle is refused, and what the refusal advises can be read", () => {
  const animals = "parts=cat/cats, dog/dogs, mouse/mice; 2 cats; 1 cat: 1 dog";
  const colours = "parts=red, yellow; 4 red, 1 yellow; all red -> ";
  for (const [text, code, advice, mended] of [
    [
      "parts=horn; 2 heads; 1 head: 0",
      "renamed-part",
      "parts=horn, head/heads",
      "parts=horn, head/heads; 2 heads; 1 head: 0",
    ],
    [`${colours}all yellow`, "swap", "1*yellow", `${colours}1*yellow`],
    [`${animals}; goal=no cats and no mice`, "only-meant", "goal=only dogs", `${animals}; goal=only dogs`],
    ["2H2T; 1H:1T; goal=no H, no W", "two-conditions", "goal=only H", "2H2T; 1H:1T; goal=only H"],
    [`${animals}; goal=dogs = 2*cats`, "expected-goal", "equal", `${animals}; goal=equal`],
    ["900H\n1\t100H:0", "before-tab", "line 2, column 1", "900H\n100H:0"],
    ["4 heads, 1 tail. 2 heads -> nothing.", "full-stop", "column 16", "4 heads, 1 tail; 2 heads -> nothing."],
    ["8 boxes; 2 boxs: 0", "misspelt-part", "“boxes”", "parts=boxes; 8 boxes; 2 boxes: 0"],
    ["4H; H/2 <-> 1T", "two-way-share", "line of its own", "4H; H/2:1T; 1T:2H"],
  ]) {
    assert.throws(
      () => parseMonster(text),
      (error) => error.code === code && error.message.includes(advice),
      text,
    );
    assert.deepEqual(parseMonster(formatMonster(parseMonster(mended))), parseMonster(mended));
  }
});

test("a trade both ways is two moves, and a word processor's signs are understood", () => {
  for (const arrow of ["<->", " <=> ", "↔", "⇄", "↔️"])
    assert.equal(formatMonster(parseMonster(`4H; 1H${arrow}2T; goal=only tails`)), "4H; 1H:2T; 2T:1H; goal=only T");
  assert.equal(formatMonster(parseMonster("4H\v\uf0b7\t2H \uf0e0 0")), "4H; 2H:0");
});
