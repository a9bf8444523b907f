import assert from "node:assert/strict";
import { test } from "node:test";
import { formatMonster, init, parseMonster } from "hats-and-hydras";
import { GALLERY } from "../../www/monster/maker/gallery.js";
import { below, mutated, pick, rounds } from "./rounds.js";

await init();

test("any text is either refused with a place, or reads back the same once written", (context) => {
  const texts = [
    ...GALLERY.map(([, text]) => text),
    "3 heads, 1,000 tails\r\n2h -> nothing name=a%3Bb\nlimit=4000; title=Rex",
  ];
  let accepted = 0;
  for (const _ of rounds(context, 20_000)) {
    const text = mutated(pick(texts));
    let puzzle;
    try {
      puzzle = parseMonster(text);
    } catch (error) {
      assert.ok(error.field === "text" && error.place.column > 0, `${JSON.stringify(text)}: ${error.stack}`);
      continue;
    }
    const written = formatMonster(puzzle);
    assert.doesNotMatch(written, /[<>&"'\n]/);
    assert.deepEqual(parseMonster(written), puzzle, JSON.stringify(text));
    if (text.length < 400) texts[texts.length < 500 ? texts.length : 9 + below(491)] = text;
    accepted++;
  }
  assert.ok(accepted > 1000);
});
