// The riddles and the ladder, behind the lesson's ending.

import assert from "node:assert/strict";
import { test } from "node:test";
import { violations } from "../support/axe.js";
import { button, HOME, LOADER, newPage, open, openLesson, says, settled, show } from "../support/browser.js";
import { notePlaces, overflows } from "../support/controls.js";
import { arrived, isEarned, PHONE } from "../support/lesson.js";

const UNSURE = "I can’t know";
const assertSound = async (page, where) =>
  assert.deepEqual([await overflows(page), await violations(page)], [[], []], where);
const status = (page) => page.getByRole("status").innerText();

async function press(page, ...names) {
  const assertStill = await notePlaces(page);
  for (const name of names) await button(page, name).click();
  await assertStill(names.join());
}

test("each riddle is solved through its controls, and luck is not accepted", async () => {
  const page = await openLesson({ address: "#doors", viewport: PHONE });
  await page.getByRole("link", { name: "Hat riddles" }).click();
  for (const [step, doubts, color, other] of [
    ["five-hats", 2, "red", "blue"],
    ["wall", 1, "blue", "red"],
    ["muddy", 2, "muddy", "clean"],
  ]) {
    await arrived(page, step);
    for (let doubt = 0; doubt < doubts; doubt++) {
      await press(page, new RegExp(`^${color}$`));
      await says(page, new RegExp(`That is a guess.* (your hat is|you are) ${other}`));
      assert.equal(await page.locator("#next.ready").count(), 0);
      await press(page, UNSURE);
    }
    await press(page, UNSURE);
    await says(page, "But you can!");
    await press(page, new RegExp(`^${other}$`));
    await says(page, "would have seen");
    await press(page, new RegExp(`^${color}$`));
    await isEarned(page);
    await assertSound(page, step);
    await page.reload();
    await says(page, new RegExp(`Yes!.* (your hat is|you are) ${color}`));
    await page.locator("#next").click();
  }
  await arrived(page, "riddle-maker");
});

test("a riddle hides the hats that the reader cannot see, and says why a deal is crossed out", async () => {
  const page = await show('<hat-riddle you="1" turns="0" hats="RRR"></hat-riddle>');
  const people = await page.locator(".places button").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  assert.deepEqual(people, [
    "Prisoner 1, hat hidden from you, sees 2 and 3",
    "You, prisoner 2, hat hidden from you, sees 3",
    "Prisoner 3, red hat, sees nobody",
  ]);
  await press(page, UNSURE, "red, blue, blue; crossed out");
  await says(page, "Prisoner 1 would have seen 2 blue hats, and known: red.");
});

test("children are told the stock as the fewest faces that there can be, and nothing of hats", async () => {
  for (const [stock, told] of [
    ["4,3", "at least 1 muddy face."],
    ["3,2", "at least 2 muddy faces and 1 clean face."],
    ["9,4", "you all."],
  ]) {
    const page = await show(`<hat-riddle muddy people="4" sees="all" stock="${stock}">`);
    await says(page, `I see ${told}`);
    assert.doesNotMatch(await page.locator("hat-riddle").ariaSnapshot(), /\b(hats?|red|blue|prisoner|guard|deals?)\b/i);
  }
  const page = await show('<hat-riddle muddy stock="2,2,2">');
  assert.match(await page.getByRole("alert").innerText(), /two numbers for children/);
});

test("a double click answers one question, not two", async () => {
  const page = await show("<hat-riddle></hat-riddle>");
  await button(page, UNSURE).dblclick();
  assert.equal(await page.locator("hat-riddle").getAttribute("step"), "1");
});

test("too many deals are counted, until few enough are left to draw", async () => {
  const children =
    '<hat-riddle people="16" sees="all" turns="all,all,all,all,all,all,all,all,all,all,all,all,all,all">';
  const page = await show(children);
  await page.getByText("65,535 deals fit.").waitFor();
  await page.locator("hat-riddle").evaluate((riddle) => Object.assign(riddle, { step: 14 }));
  assert.equal(await page.locator(".deals button").count(), 17);
});

test("the maker says what follows, or that a story cannot happen, and its riddle can be played", async () => {
  const page = await openLesson({ address: "#riddle-maker", viewport: PHONE });
  const answer = async (label) => {
    await page.getByLabel("Who speaks").selectOption({ label });
    await press(page, "Say it next");
  };
  await answer("Prisoner 2");
  await says(page, "4 deals fit. Prisoner 3 must have red.");
  await answer("Prisoner 3");
  await says(page, "This story cannot happen. No deal fits turn 3.");
  await isEarned(page);
  await assertSound(page);
  for (const name of ["Remove last turn", "People", "one more", "Stock", "one more", "Sight", /^Prisoner 1,/])
    await button(page, name).click();
  await button(page, /^Prisoner 3, .* sees 1 and 4/).waitFor();
  await button(page, "Play as").click();
  await says(page, "the guard had 4 red hats and 2 blue hats");
});

const times = (count, swing) => Array(count).fill(swing);
/** For each rung, the swings of a shortest fight, or a proof. Some are not the solver's. */
const CLIMB = [
  ["2 heads", "3 heads", "2 heads"],
  ["2 tails", ...times(3, "2 heads")],
  [...times(3, "1 head"), ...times(3, "5 heads")],
  { head: 1, claim: "÷ 2" },
  ["1 head", ...times(3, "1 tail"), ...times(2, "2 wings"), "2 heads"],
  { head: 2, claim: "÷ 6" },
  [/Cut 1 head 2 heads/, ...times(5, "half"), /Cut 1 head nothing/],
  [...times(2, "5 heads"), ...times(2, "6 heads")],
  { head: 1, tail: -1, claim: "never falls" },
  ["7 heads", ...times(4, "9 heads")],
  { head: 1, tail: 3, claim: "÷ 5" },
  ["1 tail", "4 heads", "1 wing", "1 tail", "1 tail", "4 heads", "1 wing", "1 tail", "4 heads", "1 tail", "4 heads"],
];

async function fight(page, swings) {
  await press(page, ...swings.map((swing) => (swing instanceof RegExp ? swing : `Cut ${swing}`)));
}

async function prove(page, { claim, ...weights }) {
  for (const [part, points] of Object.entries(weights))
    await page.getByLabel(`Points per ${part}`).selectOption(`${points}`);
  const claims = page.locator(".claim select");
  await claims.selectOption({ label: await claims.locator("option", { hasText: claim }).innerText() });
  await press(page, "Check");
}

test("the whole ladder is climbed through its controls, and is kept with the lesson's progress", async () => {
  const page = await openLesson({ address: "#doors", viewport: PHONE });
  await page.getByRole("link", { name: "The monster ladder" }).click();
  await arrived(page, "ladder");
  for (const [index, way] of CLIMB.entries()) {
    if (index > 0) await button(page, "Another monster").click();
    await settled(page);
    assert.doesNotMatch(await status(page), /par\b|cannot be slain/i);
    assert.equal(await page.locator("#next.ready").count(), 0);
    if (Array.isArray(way)) await fight(page, way);
    else await press(page, "impossible").then(() => prove(page, way));
    await says(page, Array.isArray(way) ? `That is par: nobody can beat ${way.length}.` : "Proved!");
    await assertSound(page, `rung ${index + 1}`);
    if (index === 5) await page.reload();
  }
  await isEarned(page);
});

test("a wrong proof is answered with the swing or the ending that breaks it", async () => {
  const page = await show('<monster-ladder rung="8" proving></monster-ladder>');
  await prove(page, { head: 1, claim: "÷ 3" });
  await says(page, "“Cut 5 heads” changes your count by −4, which is not a multiple of 3.");
  await prove(page, { head: 3, claim: "÷ 3" });
  await says(page, "always leaves 0. But the ending, with nothing, leaves 0 too");
  await prove(page, { head: 1, claim: "never falls" });
  await says(page, "“Cut 6 heads” changes your count by −6, so it can fall.");
});

test("no rung is proved by the boxes as they start", async () => {
  const page = await show("<monster-ladder></monster-ladder>");
  for (const _ of CLIMB) {
    await press(page, "impossible", "Check");
    await says(page, "That is no proof");
    await button(page, "Another monster").click();
  }
});

test("“Show me” settles any monster, but earns no challenge", async () => {
  for (const attributes of ['rung="5"', 'rung="11"', 'difficulty="hard" seed="5"', 'difficulty="medium" seed="4"']) {
    const page = await show(`<monster-ladder ${attributes} speed="50"></monster-ladder>`);
    await button(page, "Show me").click();
    await says(page, /That is par|Proved!/);
    assert.equal(await page.getByRole("button", { name: "Challenge" }).count(), 0);
  }
});

test("a challenge has the same monster and the score, and none of the moves", async () => {
  const page = await open('<monster-ladder difficulty="easy" seed="2"></monster-ladder>', { head: LOADER });
  const monster = await status(page);
  await fight(page, ["3 tails", "2 heads", "3 tails", "3 heads", "3 heads"]);
  await button(page, "Challenge a friend").click();
  const link = await page.getByRole("textbox", { name: "Challenge link" }).inputValue();
  assert.equal(link, `${HOME}embed.html#v=1&figure=monster-ladder&difficulty=easy&seed=2&rival=5`);
  const friend = await newPage();
  await friend.goto(link);
  await says(friend, `${monster.split(".")[0]}. Your challenger slew it in 5 swings.`);
  await fight(friend, ["2 heads", "3 tails", "3 tails", "3 heads", "3 heads"]);
  await says(friend, "You match your challenger’s 5.");
});
