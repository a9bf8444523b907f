// The lesson from its first step to its last, by more than one route.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, scoreHatPlan } from "hats-and-hydras";
import { violations } from "../support/axe.js";
import { button, FOLDERS, HOME, openLesson, pressByKey, says, tabTo } from "../support/browser.js";
import { notePlaces, overflows } from "../support/controls.js";
import { arrived, isEarned, LAPTOP, PHONE, PLAYS, readCard, SIDE_DOORS, STEPS } from "../support/lesson.js";

const MAIN_STEPS = STEPS.filter((step) => !SIDE_DOORS.includes(step));
const BEHIND_DOORS = `five-hats wall muddy riddle-maker ladder endless
  games-two games-bet games-pass games-make`.split(/\s+/);

/** What each step discovers. Nothing may say it sooner. */
const ANSWERS = {
  line: /luck/,
  friends: /signal/,
  plan: /pairs can|\b5 for certain/i,
  three: /table/,
  fourth: /flip|induction/,
  ten: /\b9 saved|saves? 9|Saved for certain 9/,
  row: /parity|odd or even/i,
  listening: /every \w+ that you see or hear/,
  fight: /greedy/,
  tree: /179/,
  runaway: /needs a limit/i,
  deeper: /is the fewest\.|best possible|deepening/,
  twins: /breadth|\b59\b/i,
  map: /166/,
  counting: /three, three/i,
  proof: /cannot be slain|multiple of 3|never changes/,
  trick: /flipped bit|which cross here/,
};

async function assertNoSpoiler(page, step, { isOwnEarned = false } = {}) {
  const shown = (await page.locator("main").ariaSnapshot()).replace(/\s+/g, " ");
  const unearned = STEPS.slice(STEPS.indexOf(step) + Number(isOwnEarned));
  for (const later of unearned.filter((one) => ANSWERS[one])) assert.doesNotMatch(shown, ANSWERS[later], step);
  // The line's count is a picture, which has no words to search.
  if (unearned.includes("listening")) assert.equal(await page.locator(".thought, .counted").count(), 0, step);
}

async function assertCardSavesNine(page, { even, counts }) {
  const [card, colors] = [await readCard(page), ["red", "blue"]];
  assert.match(await page.locator(".rule-card").innerText(), new RegExp(`every ${counts} `));
  assert.equal(card(Array(9).fill("red")), even);
  const plan = ({ heard, seen }) => colors.indexOf(card([...heard, ...seen].map((color) => colors[color])));
  await init();
  assert.equal(scoreHatPlan({ prisoners: 10, plan }).guaranteed, 9);
}

async function assertReopensAsItIs(page, step) {
  const before = await page.locator("main").ariaSnapshot();
  await page.goto(HOME);
  await arrived(page, step);
  assert.equal(await page.locator("main").ariaSnapshot(), before, `${step}, reopened`);
}

const named = (page, target) => (target.click ? target : button(page, target));

/** The squares of a grid are one stop for Tab, and are reached from there with the arrow keys. */
async function arrowTo(page, square) {
  const start = page.locator("button[tabindex='0']");
  await tabTo(page, start);
  const [from, to] = [await start.boundingBox(), await square.boundingBox()];
  for (const [axis, less, more] of [
    ["x", "ArrowLeft", "ArrowRight"],
    ["y", "ArrowUp", "ArrowDown"],
  ]) {
    const distance = Math.round((to[axis] - from[axis]) / from.width);
    for (let left = Math.abs(distance); left > 0; left--) await page.keyboard.press(distance > 0 ? more : less);
  }
}

let lastTap = { x: 0, y: 0 };

/** A second tap on one spot comes after a pause, or it would be half of a double tap. */
async function tapApart(page, control) {
  const { x, y, width, height } = await control.boundingBox();
  const tap = { x: x + width / 2, y: y + height / 2 };
  if (Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < 40) await page.waitForTimeout(400);
  lastTap = tap;
  await control.tap();
}

const ROUTES = {
  "by touch on a phone, in the light, reopened at every step": {
    options: { viewport: PHONE, hasTouch: true },
    ways: { even: "blue", counts: "red" },
    reloads: true,
    press: (page, target) => tapApart(page, named(page, target)),
    choose: (page, box, label) => page.getByLabel(box).selectOption({ label }),
  },
  "by keyboard on a laptop, in the dark": {
    options: { viewport: LAPTOP, colorScheme: "dark" },
    ways: { even: "red", counts: "blue" },
    async press(page, target) {
      const control = named(page, target);
      if (await control.evaluate(({ tabIndex }) => tabIndex < 0)) await arrowTo(page, control);
      await pressByKey(page, control);
    },
    async choose(page, box, label) {
      await tabTo(page, page.getByLabel(box));
      await page.keyboard.type(label.slice(0, 6));
    },
  },
};

for (const [route, { options, ways, reloads, press, choose }] of Object.entries(ROUTES)) {
  test(`the whole lesson ${route}: it fits, holds still and spoils nothing`, async () => {
    const page = await openLesson(options);
    const assertSound = async (step) =>
      assert.deepEqual([await overflows(page), await violations(page)], [[], []], step);

    await assertSound("title");
    await press(page, page.getByRole("link", { name: /^Work/ }));
    for (const [index, step] of STEPS.entries()) {
      await arrived(page, step);
      await assertSound(step);
      if (step === "end") break;
      const assertStill = await notePlaces(page);
      const watchedPress = async (target) => {
        if (!SIDE_DOORS.includes(step) && step !== "twins" && step !== "counting") await assertNoSpoiler(page, step);
        await press(page, target);
        await assertStill(`${step}, after ${target}`);
      };
      await PLAYS[step]({ page, ...ways, press: watchedPress, choose: (box, label) => choose(page, box, label) });
      await isEarned(page);
      await assertStill(step);
      await assertSound(step);
      await assertNoSpoiler(page, step, { isOwnEarned: true });

      if (step === "listening") await assertCardSavesNine(page, ways);
      if (reloads) await assertReopensAsItIs(page, step);

      const next = STEPS[index + 1];
      await press(page, page.locator(SIDE_DOORS.includes(next) ? `main a[href="#${next}"]` : "#next"));
      if (SIDE_DOORS.includes(step) && !SIDE_DOORS.includes(next)) {
        await arrived(page, "doors");
        await assertSound("doors");
        await press(page, page.locator("#next"));
      }
    }
    const card = (await page.getByRole("region", { name: "Your card" }).innerText()).replace(/\s+/g, " ");
    assert.match(
      card,
      /Your rule Count every .* certain 9 \(you bet 6\) Fewest swings 9 \(you bet 8\) Your best fight 10 Puzzles finished (\d+) of \1 Found with no help \1 of \1$/,
    );
  });
}

test("nobody can bet on more swings than they have won with", async () => {
  const page = await openLesson({ address: "#fight" });
  await arrived(page, "fight");
  await PLAYS.fight({ press: (target) => named(page, target).click() });
  await isEarned(page);
  await page.locator("#next").click();
  await arrived(page, "tree");
  const open = await page.locator(".bet").getByRole("button", { disabled: false }).allTextContents();
  assert.equal(open.join(" "), "4 5 6 7 8 9 10");
});

test("every step can be skipped, and none gives away its answer or a later one", async () => {
  const page = await openLesson({ address: "#line", viewport: PHONE });
  for (const step of MAIN_STEPS.slice(0, -1)) {
    await arrived(page, step);
    await assertNoSpoiler(page, step);
    await page.getByRole("link", { name: /^Skip/ }).click();
  }
  await page
    .locator(".card dd")
    .last()
    .filter({ hasText: /^0 of \d+\s*$/ })
    .waitFor();
  for (const step of ["title", ...MAIN_STEPS.slice(0, -1)].reverse()) {
    await page.getByRole("link", { name: /^Back/ }).click();
    await page.locator(`main[data-step="${step}"]`).waitFor();
  }
  assert.equal(await page.getByRole("link", { name: /^Back/ }).count(), 0);
  await page.getByRole("link", { name: "Carry on: The line" }).waitFor();
});

// The whole lesson takes the other two ways.
for (const ways of ["red", "blue"].map((color) => ({ even: color, counts: color }))) {
  test(`with “${ways.even}” for all red, and counting ${ways.counts}, the card saves nine on every deal`, async () => {
    const page = await openLesson({ address: "#three" });
    for (const step of MAIN_STEPS.slice(MAIN_STEPS.indexOf("three"), MAIN_STEPS.indexOf("fight"))) {
      await arrived(page, step);
      await PLAYS[step]({ page, ...ways, press: (target) => named(page, target).click() });
      await isEarned(page);
      if (step !== "listening") await page.locator("#next").click();
    }
    await assertCardSavesNine(page, ways);
  });
}

test("“Show me” finishes a step for someone who arrives by its link, and is not counted as their own", async () => {
  const page = await openLesson();
  const helped = [];
  for (const step of STEPS) {
    await page.goto(`${HOME}#${step}`);
    await arrived(page, step);
    if (step === "tree") await button(page, /^8$/).click();
    const show = page.getByRole("button", { name: /^Show (me|solution)/, disabled: false });
    if ((await show.count()) === 0) continue;
    helped.push(step);
    for (let presses = 0; presses < 60 && (await page.locator("#next.ready").count()) === 0; presses++) {
      // The button goes off by itself when its demonstration ends, so it is not waited for.
      await show.evaluateAll(([first]) => first?.click());
      await page.waitForTimeout(100);
    }
    await isEarned(page);
  }
  // The others have nothing to find: they ask only for a bet, a try or a stop.
  assert.deepEqual(
    STEPS.filter((step) => !helped.includes(step)),
    ["line", "hat-bet", "slip", "runaway", "dragon", "end"],
  );
  await page
    .locator(".card dd")
    .last()
    .filter({ hasText: /^0 of \d+\s*$/ })
    .waitFor();
});

test("the translations fit too, and every step reflows at 320 px and at 200% zoom", async () => {
  for (const [folder, viewport, mayScroll] of [
    ...FOLDERS.slice(1).map((folder) => [folder, PHONE]),
    ["de/", LAPTOP],
    ["de/", { width: 320, height: 568 }, true],
    ["", { width: 640, height: 360 }, true],
  ]) {
    const page = await openLesson({ address: `${folder}index.html`, viewport });
    for (const step of ["title", ...STEPS, "doors", ...(mayScroll ? [] : BEHIND_DOORS)]) {
      await page.goto(`${HOME}${folder}index.html#${step}`);
      await arrived(page, step);
      const where = `${folder}${step} at ${viewport.width}`;
      if (mayScroll) assert.equal(await page.evaluate("document.documentElement.scrollWidth"), viewport.width, where);
      else assert.deepEqual(await overflows(page), [], where);
    }
  }
});

test("Listening says how many rounds are left, and the card stays in sight", async () => {
  for (const [folder, left] of Object.entries({ "": "3 more", "es/": "3 más", "de/": "Noch 3" })) {
    const page = await openLesson({ address: `${folder}index.html#listening`, viewport: PHONE });
    await page.locator(".answers button").last().click();
    await says(page, left);
    assert.deepEqual(await overflows(page), [], folder);
  }
});
