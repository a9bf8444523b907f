// What is kept outside a figure: by the lesson, in a file, and in an address.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, HOME, more, newPage, open, openLesson, says, settled } from "../support/browser.js";
import { arrived, isEarned, PHONE, PLAYS } from "../support/lesson.js";
import { openShare } from "../support/share.js";

const FINISHED = new URL("../fixtures/progress-v1-finished.json", import.meta.url).pathname;

async function goTo(page, step) {
  await page.goto(`${HOME}#${step}`);
  await arrived(page, step);
}

async function tapQuickly(page, control, times) {
  const { x, y, width, height } = await control.boundingBox();
  await page.evaluate(() => {
    // However slow the machine, the page sees taps that are 100 ms apart.
    const stamps = new WeakMap();
    let now = 1e6;
    const get = function () {
      if (!stamps.has(this) && this.type === "mousedown") now += 100;
      if (!stamps.has(this)) stamps.set(this, now);
      return stamps.get(this);
    };
    Object.defineProperty(MouseEvent.prototype, "timeStamp", { get, configurable: true });
  });
  for (let tap = 0; tap < times; tap++) await page.touchscreen.tap(x + width / 2, y + height / 2);
}

test("a double tap on Next, Steps or Erase counts once", async () => {
  for (const [name, check] of [
    [/^Skip/, (page) => assert.match(page.url(), /#tree$/)],
    [/^Steps/, (page) => page.getByRole("dialog").waitFor()],
  ]) {
    const page = await openLesson({ address: "#fight", viewport: PHONE, hasTouch: true });
    await tapQuickly(page, page.locator("nav > *").filter({ hasText: name }), 2);
    await check(page);
  }
  const page = await openLesson({ address: "#fight", hasTouch: true });
  await button(page, "Steps").click();
  await button(page, "Erase").scrollIntoViewIfNeeded();
  await tapQuickly(page, button(page, "Erase"), 2);
  await page.getByText("has been erased").waitFor();
});

test("five quick Undos all count", async () => {
  const page = await open('<monster-fight played="2,2,2,3,3,3"></monster-fight>', { hasTouch: true });
  await tapQuickly(page, button(page, "Undo"), 5);
  assert.equal(await page.locator("monster-fight").getAttribute("played"), "2");
});

test("a bet can be changed until its answer is out, and not after", async () => {
  const page = await openLesson({ address: "#monster-bet" });
  for (const name of [/^5$/, "Show the task", /^7$/]) await button(page, name).click();
  await goTo(page, "deeper");
  await button(page, "Show me").click();
  await isEarned(page);
  await goTo(page, "tree");
  await button(page, "Show the task").click();
  await button(page, /^9$/).click({ force: true });
  assert.equal(await page.locator(".bet [aria-pressed=true]").innerText(), "7");
});

test("a finished step shows its task on request, and when its figure is reset", async () => {
  const page = await openLesson({ address: "#fight" });
  const story = () => page.locator(".beats > :not(.offstage)").innerText();
  for (const swing of ["Cut 1 tail", "Cut 2 tails", "Cut 2 heads"])
    for (const _ of [1, 2, 3]) await button(page, swing).click();
  await isEarned(page);
  assert.match(await story(), /greedy/);
  await button(page, "Show the task again").click();
  assert.match(await story(), /Beyond the gate/);
  await button(page, "Show the task again").click();
  await button(page, "Undo").click();
  assert.match(await story(), /Beyond the gate/);
  await isEarned(page);
});

test("progress goes to another device as a file, and a wrong file changes nothing", async () => {
  const [home, school] = [await openLesson({ address: "#fight" }), await openLesson({ address: "#fight" })];
  await button(home, "Cut 2 heads").click();
  await button(home, "Steps").click();
  const [download] = await Promise.all([home.waitForEvent("download"), button(home, "Save as a file").click()]);
  const offer = async (text, answer) => {
    const file = { name: "progress.json", mimeType: "application/json", buffer: Buffer.from(text) };
    await school.locator("[type=file]").setInputFiles(file);
    await school.getByText(answer).waitFor();
  };
  await button(school, "Steps").click();
  await offer(readFileSync(await download.path()), "has replaced what was here");
  await offer("<html>", "not saved progress");
  for (const other of ['{"version":1,"steps":["mix","bake"]}', '{"version":2,"steps":{"build":{"run":"make"}}}'])
    await offer(other, "not saved progress");
  await offer('{"version":99,"steps":{}}', "newer version");
  await button(school, "Close").click();
  await says(school, "1 head and 3 tails");
  await button(school, "Steps").click();
  await button(school, "Close").click();
  await button(school, "Cut 1 tail").click();
  await button(school, "Steps").click();
  for (const file of [FINISHED, FINISHED.replace("v1-finished", "v2")]) {
    await offer("", "not saved progress");
    await offer(readFileSync(file), "has replaced what was here");
  }
  await school.reload();
  await button(school, "Steps").click();
  await button(school, "Bring it back").click();
  await button(school, "Close").click();
  await says(school, "1 head and 4 tails");
});

test("a full storage is announced, and the work is saved once there is room", async () => {
  const page = await openLesson({ address: "#fight" });
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`${count}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await button(page, "Cut 2 heads").click();
  await page.getByRole("alert").getByText("not being kept").waitFor();
  await page.evaluate(() => localStorage.removeItem("0"));
  await button(page, "Cut 1 tail").click();
  await page.getByText("not being kept").waitFor({ state: "hidden" });
  await page.reload();
  await says(page, "1 head and 4 tails");
});

test("two tabs on different steps keep each other's work", async () => {
  const one = await openLesson({ address: "#fight" });
  const other = await one.context().newPage();
  await goTo(other, "dragon");
  await button(one, "Cut 2 heads").click();
  await button(other, "Cut 17 heads").click();
  await button(one, "Cut 1 tail").click();
  await goTo(one, "dragon");
  await says(one, "85 heads");
  await goTo(other, "fight");
  await says(other, "1 head and 4 tails");
});

test("a tab that follows does not disturb a figure that plays in another, and can take over", async () => {
  const idle = await openLesson({ address: "#ten" });
  const used = await idle.context().newPage();
  // At its usual speed, so that the other tab has time to play too.
  await used.goto(idle.url());
  await settled(used);
  const figure = await used.locator("hat-mosaic").elementHandle();
  await button(used, "512").click();
  for (const page of [used, idle]) await page.locator('.beats > [data-goal="doubled"]:not(.offstage)').waitFor();
  assert.ok(await figure.evaluate(({ isConnected }) => isConnected), "it was not started again");
  await button(idle, "Take my place").click();
  await says(used, "rows still fit");
});

test("the language menu is right after Back", async () => {
  const page = await openLesson({ address: "es/index.html#fight" });
  await page.locator("nav select").selectOption("de");
  await says(page, "Das Monster");
  await page.goBack();
  await says(page, "El monstruo");
  assert.equal(await page.locator("nav select").inputValue(), "es");
});

test("the workshop opens in the lesson's language, keeps even a text with a mistake, and leads back", async () => {
  const page = await openLesson({ address: "de/index.html#doors" });
  await page.locator('main a[href*="monster-maker"]').click();
  await settled(page);
  const rules = page.locator("monster-maker textarea").first();
  await rules.fill("3H; 1H:");
  await page.reload();
  assert.equal(await rules.inputValue(), "3H; 1H:");
  await page.getByRole("link", { name: /Lektion/ }).click();
  await arrived(page, "doors");
  assert.equal(await page.locator("html").getAttribute("lang"), "de");
});

test("help that a teacher hid is not in the link, and a pupil cannot bring it back", async () => {
  const pupil = await newPage();
  await pupil.goto(`${HOME}embed.html#figure=monster-fight&played=1&ask=solution&shown=4&hide=hints+solution`);
  await says(pupil, "1 head and 3 tails");
  const share = await openShare(pupil);
  for (const box of ["Hide hints", "Hide solutions"]) assert.ok(await pupil.getByLabel(box).isDisabled());
  assert.match(await share.text("Link"), /#v=1&figure=monster-fight&played=1&hide=hints\+solution$/);
});

test("a side step or a later chapter ends at the doors, which lead on from where the reader has got to", async () => {
  const page = await openLesson();
  for (const step of ["riddle-maker", "endless", "code-breadth", "slip", "counting", "doors"]) {
    await goTo(page, step);
    assert.equal(await page.locator("#next").getAttribute("href"), step === "doors" ? "#line" : "#doors");
  }
});

const progressOf = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("hats-and-hydras.lesson")));

async function startAgain(page) {
  await more(page).click();
  await button(page, "Start again").click();
  await more(page).click();
}

test("to watch the solution sets no best fight, and a copy of it does, with the mark of help", async () => {
  const page = await openLesson();
  await goTo(page, "fight");
  await button(page, "Show solution").click();
  await isEarned(page);
  assert.equal((await progressOf(page)).bestFight, undefined);
  await startAgain(page);
  for (const swing of ["Cut 1 tail", "Cut 2 tails", "Cut 2 heads"])
    for (const _ of [1, 2, 3]) await button(page, swing).click();
  await says(page, "Slain");
  await goTo(page, "end");
  assert.match(await page.locator(".card").innerText(), /Your best fight\s+9 \(with help\)/);
});

test("the answer does not take the place of the reader's own table in later steps", async () => {
  const page = await openLesson();
  await goTo(page, "three");
  await PLAYS.three({ page, press: (control) => control.click(), even: "blue" });
  await startAgain(page);
  await button(page, "Show me").click();
  await says(page, "works!");
  await goTo(page, "fourth");
  assert.equal(await page.locator("hat-team").getAttribute("table"), "1001");
});

test("Endless offers no ladder of its own", async () => {
  const page = await openLesson({ address: "#endless" });
  assert.deepEqual(
    await page.locator(".bar option").allInnerTexts(),
    ["easy", "medium", "hard"].map((level) => `Endless: ${level}`),
  );
});

test("the workshop keeps a form with a mistake, and answers about plurals, out of its address", async () => {
  const page = await openLesson({ address: "embed.html#figure=monster-maker" });
  const [form, rules] = [page.locator("summary", { hasText: "form" }), page.locator("monster-maker textarea").first()];
  const boxes = page.getByRole("group", { name: "The monster", exact: true }).getByRole("textbox");
  await form.click();
  for (const [index, text] of ["three", "17"].entries()) await boxes.nth(index).fill(text);
  await page.reload();
  await form.click();
  assert.deepEqual([await boxes.nth(0).inputValue(), await boxes.nth(1).inputValue()], ["three", "17"]);

  await rules.fill("3 mice; 1 mouse -> 2 geese; 1 goose -> nothing");
  const question = page.getByRole("combobox", { name: /mouse/ });
  const questions = page.getByText("No, let me say");
  await questions.click();
  await question.selectOption("mice");
  await page.reload();
  await questions.click();
  assert.equal(await question.inputValue(), "mice");
  assert.doesNotMatch(page.url(), /three|mice/);
});

test("a new link opens in a tab whose figure has been touched", async () => {
  for (const [address, name, link, narration] of [
    ["embed.html", "Cut 2 heads", "embed.html#v=1&rules=5H;1H:0&lang=de", "5 Köpfe"],
    ["class.html", "Play the round", "class.html#mode=seat&prisoners=3&seat=1", "hats ahead of you"],
  ]) {
    const page = await openLesson({ address });
    await button(page, name).click();
    await page.goto(HOME + link);
    await says(page, narration);
  }
});

test("Share gives what is on screen or the start, with no Redo, and shows what the receiver will get", async () => {
  const page = await open('<monster-fight played="1,3"></monster-fight>');
  await button(page, "Undo").click();
  const share = await openShare(page);
  assert.match(await share.text("Link"), /figure=monster-fight&played=1$/);
  assert.equal(await page.locator(".twin").count(), 0);
  await button(page, "From the start").click();
  assert.match(await share.text("Link"), /figure=monster-fight$/);
  await page.locator(".twin monster-fight").getByText("The monster has 3 heads and 3 tails").waitFor();
});
