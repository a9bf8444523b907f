// class.html: a projector, and a phone for each pupil.

import assert from "node:assert/strict";
import { test } from "node:test";
import { codeOf, readCode } from "../../www/hats/class/code.js";
import { violations } from "../support/axe.js";
import {
  button,
  DIST,
  HOME,
  holdPrint,
  newPage,
  openLesson,
  pagesOf,
  pressByKey,
  says,
  settled,
} from "../support/browser.js";
import { PHONE } from "../support/lesson.js";
import { scanned } from "../support/qr.js";

const PROJECTOR = { width: 1920, height: 1080 };
const PUPILS = 6;
const BLUE_IF_ODD = "Count every blue that you see or hear. Odd: say blue. Even: say red.";
const word = (parity) => (parity % 2 ? "blue" : "red");
const blues = (colors) => colors.filter((color) => color === "blue").length;
const labels = (page) => page.locator(".pupils svg").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
const hatsOn = async (page) => (await labels(page)).flatMap((label) => label.match(/(red|blue)(?= hat)/g) ?? []);

async function sitDown(link, seat) {
  const phone = await newPage({ viewport: PHONE });
  await phone.goto(link);
  await button(phone, new RegExp(`^${seat}$`)).click();
  assert.equal(await phone.locator(".hat").count(), 0);
  await button(phone, `Take seat ${seat}`).click();
  return phone;
}

/** Each pupil knows only their own phone and what they have heard. `stray` may change their word. */
async function playRound(projector, phones, stray = () => 0) {
  const heard = [];
  for (const [place, phone] of phones.entries()) {
    const seen = await hatsOn(phone);
    const seats = (await labels(phone)).map((label) => Number(label.match(/\d+/)));
    assert.deepEqual(seats, [1, 2, 3, 4, 5, 6].slice(place + 1));
    const spoken = (await phone.locator("body").ariaSnapshot()).match(/\b(red|blue)\b/g) ?? [];
    assert.deepEqual([spoken, await phone.locator(".hat").count()], [seen, seen.length]);

    await says(projector, `Seat ${place + 1}, say a colour`);
    assert.deepEqual([await hatsOn(projector), await projector.locator(".scene .hat").count()], [[], 0]);
    heard.push(word(blues([...heard, ...seen]) + stray(place)));
    await button(projector, heard.at(-1)).click();
  }
  await button(projector, "Lift the hats").click();
  return heard;
}

test("a class plays from one scan, and the screen finds the pupil who slipped", async () => {
  const projector = await openLesson({ address: "class.html", viewport: PROJECTOR });
  await says(projector, "cheat");
  await projector.getByLabel("Pupils").selectOption(`${PUPILS}`);
  const link = await scanned(projector.locator(".qr"));
  assert.equal(link, await projector.locator("hat-class a").getAttribute("href"));
  const phones = [];
  for (let seat = 1; seat <= PUPILS; seat++) phones.push(await sitDown(link, seat));

  await button(projector, "Play the round").click();
  await button(projector, "blue").click();
  await button(projector, "Undo").click();
  const heard = await playRound(projector, phones, (place) => Number(place === 2));
  const hats = await hatsOn(projector);
  assert.deepEqual(hats.slice(1), await hatsOn(phones[0]));
  const free = PUPILS - 2 - Number(heard[0] !== hats[0]);
  await says(projector, new RegExp(`^${free} of 6 go free.$`));
  await projector.getByLabel("The class’s rule").selectOption({ label: BLUE_IF_ODD });
  await says(projector, `${free} of 6 go free. Seat 3 slipped: the rule called for “${hats[2]}”`);
  for (const page of [projector, phones[2]]) assert.deepEqual(await violations(page), []);

  await button(projector, "New round").click();
  for (const phone of phones) await button(phone, /round.*one more/).click();
  for (const page of [projector, phones[1]]) await page.reload().then(() => settled(page));
  // Half of the class slips, and the rule is still the one that was stated.
  await playRound(projector, phones, (place) => Number([1, 3, 4].includes(place)));
  await says(projector, /Seat 2 slipped.* So did seats 4 and 5/);
  const rounds = await projector.locator(".rounds tbody tr").allInnerTexts();
  assert.deepEqual(
    rounds.map((row) => row.split("\t").toSpliced(1, 1)),
    [
      ["1", "3"],
      ["2", "2, 4, 5"],
    ],
  );

  await button(projector, "New round").click();
  await button(projector, "Undo").click();
  await says(projector, "Seat 2 slipped");
  await button(projector, "Take your seats").click();
  assert.deepEqual(await hatsOn(await sitDown(await scanned(projector.locator(".qr")), 1)), await hatsOn(phones[0]));
});

test("cards that were printed on another day fit once their code is typed or scanned", async () => {
  const before = await openLesson({ address: "class.html", viewport: PROJECTOR });
  await before.getByLabel("Pupils").selectOption("12");
  await holdPrint(before, "Print seat cards");
  const cards = await before.locator(".cards article").evaluateAll((all) =>
    all.map((card) => ({
      code: card.querySelector("code").textContent,
      blues: card.querySelector("p").querySelectorAll('.hat[fill="#3d7fe6"]').length,
    })),
  );
  const [{ code }, link] = [cards[0], await scanned(before.locator(".cards .qr"))];
  assert.match(code, /^\w{3}-\w{3}$/);
  await before.context().close();

  const typing = await openLesson({ address: "class.html", viewport: PROJECTOR });
  await typing.getByText("A card or phone with another code has other hats").waitFor();
  await typing.getByLabel("Type their code").fill(code.replace(/.$/, (last) => (last === "2" ? "3" : "2")));
  await typing.getByText("That is no class’s code").waitFor();
  await typing.getByLabel("Type their code").fill(` ${code.toLowerCase().replace("-", " ")}`);
  for (const page of [typing, await openLesson({ address: link.replace(HOME, "") })]) {
    await button(page, "Play the round").click();
    await says(page, `It must say ${code}`);
    await page.getByLabel("The class’s rule").selectOption({ label: BLUE_IF_ODD });
    const heard = [];
    for (const card of cards) {
      heard.push(word(blues(heard) + card.blues));
      await pressByKey(page, button(page, heard.at(-1)));
    }
    await button(page, "Lift the hats").click();
    await says(page, /^1[12] of 12 go free. Everyone kept to the rule.$/);
  }
  const phone = await openLesson({ address: `${link.replace(HOME, "").replace("join", "seat")}&seat=2` });
  await phone.getByText(code).waitFor();
});

test("a code gives back its class, and no code with one wrong sign is taken", () => {
  for (const seed of [0, 1, 99_999, 2 ** 32 - 1])
    for (const [prisoners, colors] of [
      [2, 2],
      [40, 8],
      [24, 3],
    ]) {
      const code = codeOf({ seed, prisoners, colors });
      assert.deepEqual(readCode(code.replaceAll("0", "o").replaceAll("1", "l")), { seed, prisoners, colors });
      for (const [place, sign] of [...code].entries())
        for (const other of "0123456789ABCDEFGHJKMNPQRSTVWXYZ".replace(sign, ""))
          if (sign !== "-") assert.equal(readCode([...code].with(place, other).join("")), undefined);
    }
});

test("the rule outlasts a change of colours and back, and a small class fills a projector", async () => {
  const page = await openLesson({ address: "class.html#prisoners=6&even=1", viewport: PROJECTOR });
  for (const colors of ["3", "2"]) await page.getByLabel("Colours").selectOption(colors);
  await button(page, "Play the round").click();
  assert.match(await page.getByLabel("The class’s rule").locator(":checked").innerText(), /Even: say blue/);
  assert.ok((await page.locator(".pupils li").first().boundingBox()).width > PROJECTOR.width / 9);
});

test("Undo, pressed once too often, does not bring a word back", async () => {
  const page = await openLesson({ address: "class.html#mode=line", viewport: PROJECTOR });
  for (const name of ["New round", "blue", "Undo"]) await button(page, name).click();
  await page.getByRole("button", { name: "Undo", disabled: true }).waitFor();
});

test("forty pupils fit a projector, and a class with no plan is told of none", async () => {
  const address = `class.html#mode=line&prisoners=40&unplanned&lifted&said=${Array(40).fill(0)}`;
  const page = await openLesson({ address, viewport: PROJECTOR });
  assert.match(await page.getByRole("status").innerText(), /^\d+ of 40 go free.$/);
  const { y, height } = await button(page, "New round").boundingBox();
  assert.ok(y + height <= PROJECTOR.height);
});

test("with three colours, the points that the teacher states are the ones that are checked", async () => {
  const page = await openLesson({ address: "class.html#mode=line&prisoners=3&colors=3&seed=4&said=0,0,0&lifted" });
  const colors = ["red", "blue", "green"];
  const hats = (await labels(page)).map((label) => label.match(/(\w+) hat/)[1]);
  await page.getByLabel("We agreed points").check();
  for (const points of [
    [0, 1, 2],
    [2, 1, 0],
    [1, 2, 0],
  ]) {
    for (const [color, worth] of points.entries())
      await page.getByRole("combobox", { name: colors[color] }).selectOption(`${worth}`);
    const called = colors[points.indexOf((points[colors.indexOf(hats[1])] + points[colors.indexOf(hats[2])]) % 3)];
    assert.equal((await labels(page))[0].includes("slipped"), called !== "red", `${points}`);
  }
});

test("with no public address there is no code, and the printed cards have what the phones would", async () => {
  const page = await newPage();
  await page.goto(`${new URL("class.html", DIST)}#prisoners=6&seed=9`);
  await page.getByLabel("Public address").waitFor();
  assert.equal(await page.locator(".qr").count(), 0);
  await holdPrint(page, "Print seat cards");
  const fills = (hats) => hats.evaluateAll((all) => all.map((hat) => hat.getAttribute("fill")));
  for (const [seat, round] of [
    [1, 1],
    [4, 3],
  ]) {
    const phone = await openLesson({ address: `class.html#prisoners=6&seed=9&seat=${seat}&round=${round}` });
    const printed = page
      .locator(".cards article")
      .nth(seat - 1)
      .locator("p")
      .nth(round - 1);
    assert.deepEqual(await fills(printed.locator(".hat")), await fills(phone.locator(".hat")));
    assert.equal(await printed.locator(".hat").count(), 6 - seat);
  }
});

test("the hats worksheet has a name line, and a key that keeps to its plan", async () => {
  const page = await openLesson({ address: "class.html" });
  await holdPrint(page, "Print a worksheet");
  const [tasks, key] = await page.locator(".sheet").all();
  assert.match(await tasks.innerText(), /Name:/);
  assert.doesNotMatch(await tasks.innerText(), /\b(odd|even|count)\b/i);
  assert.equal((await tasks.locator(".answer").allInnerTexts()).join(""), "");
  assert.equal(await key.locator(".line").count(), 5);
  for (const line of await key.locator(".line").all()) {
    const heard = (await line.locator("span").first().innerText()).match(/red|blue/g) ?? [];
    const seen = await line.locator('.hat[fill="#3d7fe6"]').count();
    assert.equal(await line.locator(".answer").innerText(), word(blues(heard) + seen));
  }
  assert.equal(await pagesOf(page), 2);
});

test("there is a page to cut out for each colour", async () => {
  const page = await newPage();
  await page.goto(`${HOME}class.html#colors=3`);
  await holdPrint(page, "Print paper hats");
  assert.equal(await pagesOf(page, { format: "Letter" }), 3);
});
