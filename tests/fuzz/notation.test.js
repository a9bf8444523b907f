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
    "`parts=penny/pennies, gold bar, T; 1e3 pennies; all gold bar + 1 penny ⟹ 2*T/3; goal=equal`",
    "- 10^6 cabezas\n- cut H/2+1H: nada.\n- goal=stuck",
    "parts=lion, head; 2 lion 3 heads 1 leg; ½ of the heads: 1W; goal=no lion",
  ];
  const [seeds, forms] = [texts.length, new Set()];
  let accepted = 0;
  for (const _ of rounds(context, 10_000)) {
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
    if (text.length < 400) texts[texts.length < 500 ? texts.length : seeds + below(500 - seeds)] = text;
    for (const form of JSON.stringify(puzzle).match(/"(cutShare|growShare|parts|until)":/g) ?? []) forms.add(form);
    accepted++;
  }
  assert.ok(accepted > 500 && forms.size === 4);
});
