// Each step of the main path has a decision that can be wrong, and answers it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, openLesson, says } from "../support/browser.js";
import { arrived, hatByRows, isEarned, SIDE_DOORS, STEPS, searchWith, signalOfRow } from "../support/lesson.js";

const sayOtherThan = (word) => `Say “${word === "red" ? "blue" : "red"}”`;

async function allRed({ page, press }) {
  for (const row of await page.locator(".lines button:not([aria-disabled])").all()) await press(row);
}

/** `answered` waits for what the figure says to it. */
const MISTAKES = {
  async friends(reader) {
    await reader.press("Say “red”");
    await reader.answered("the toss of a coin", "Add a friend");
    await allRed(reader);
    await reader.answered("They hear the same word either way");
  },
  async plan({ press, answered }) {
    await press("Try it");
    await answered("saves 0 for certain");
  },
  async three(reader) {
    await allRed(reader);
    await reader.answered("Whose hat is in doubt?", "Seeing red, red");
    await reader.answered("First say whose hat", "Hat 3");
    await reader.answered("Number 3 wears red in both lines", "Hat 2");
    await reader.answered("Yes. Number 2", "Seeing red, red");
    await reader.answered(/^Number \d hears and sees just the same/);
  },
  async fourth(reader) {
    await reader.press("Let them join");
    await allRed(reader);
    await reader.answered(/^Number \d hears and sees just the same/);
  },
  async ten({ page, press, answered }) {
    await press("1,024");
    await answered("512 rows, not 1,024", "Take my place");
    await press(sayOtherThan(await hatByRows(page)));
    await answered("Back to the cell");
  },
  async row({ page, press, answered }) {
    await press("Prisoner 2");
    await answered("Now the signal is “blue”", "Prisoner 3");
    await answered("Now make the signal change", "Shuffle");
    await answered("the signal is still");
    for (const name of ["Prisoner 2", "Prisoner 3", "Prisoner 4", "Commoner"]) await press(name);
    await answered("Not enough", "How many blue");
    await answered("which counts give “red”", "Odd ones");
    await answered("No: in the table", "Even ones");
    await press(sayOtherThan(await signalOfRow(page, "red")));
    await answered(/^No\. \d blue/);
  },
  async listening({ press, answered }) {
    await press("Say “red”");
    await answered(/Caught! With you in red.* But they said/);
  },
  async fight({ press, answered }) {
    for (const swing of ["2 heads", "2 tails", "2 heads", "1 tail", "2 tails"]) await press(`Cut ${swing}`);
    await answered("No swing can change it");
  },
  async tree(reader) {
    for (const name of [/^8$/, "About 20"]) await reader.press(name);
    await reader.answered("Not about 20. A clue: level 3 has 17");
  },
  async deeper(reader) {
    await searchWith(reader, 16);
    await reader.answered("It takes 16 swings", "16 is the fewest");
    await reader.answered("No, there is a fight shorter than 16");
    await searchWith(reader, 15);
    await reader.press("9 is the fewest");
    await reader.answered("9 can win. But how would you show that 8");
  },
  async twins({ press, answered }) {
    for (const monster of [/^1 head and 4 tails/, /^2 heads and 1 tail/]) await press(monster);
    await answered("Not twins");
  },
  async map({ press, answered }) {
    await press("0 heads and 2 tails");
    await answered("none lands on the flower");
    for (const name of ["2 heads and 0", "4 heads and 0", "1 head and 2", "Let it flood", "0 heads and 0"])
      await press(name);
    await answered("No swing leads there");
  },
  async dragon({ press, answered }) {
    await press("Cut 5 heads");
    await answered("112 heads");
  },
  async proof({ press, answered }) {
    await press("Divide by 2");
    await answered("Not all alike");
  },
  async trick({ press, answered }) {
    for (const name of ["Let him add", "Row 1, column 1", "Be the guard", "Row 1, column 1"]) await press(name);
    await answered("Not that one. Its row has");
  },
};

async function readerAt(step) {
  const page = await openLesson({ address: `#${step}` });
  await arrived(page, step);
  const press = (target) => (target.click ? target : button(page, target)).click();
  return { page, press, answered: (words, next) => says(page, words).then(() => next && press(next)) };
}

test("only luck, the bets and the card have no wrong decision", () => {
  const without = STEPS.filter((step) => !SIDE_DOORS.includes(step) && !(step in MISTAKES));
  assert.deepEqual(without, ["line", "hat-bet", "end"]);
});

for (const [step, makeMistake] of Object.entries(MISTAKES)) {
  test(`a wrong decision in ${step} is answered, and does not pass it`, async () => {
    const reader = await readerAt(step);
    await makeMistake(reader);
    assert.equal(await reader.page.locator("#next.ready").count(), 0);
  });
}

test("to try each choice in turn is not to ask for help", async () => {
  const reader = await readerAt("tree");
  for (const guess of [/^8$/, "About 20", "About 50", "About 200"]) await reader.press(guess);
  await isEarned(reader.page);
  await reader.page.evaluate(() => Object.assign(location, { hash: "end" }));
  await reader.page.getByText(/finished1 of \d+ ?Found with no help1 of/).waitFor();
});
