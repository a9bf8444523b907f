// The SCORM package, in a platform made of scorm-again.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { summary } from "../../www/course/record.js";
import { BLOG, button, DIST, newPage, openLesson, pagesOf, says } from "../support/browser.js";
import { overflows } from "../support/controls.js";
import { run } from "../support/programs.js";
import { assertOpensWhole, assertOpensWithoutWork, FINISHED } from "../support/progress.js";

const files = unzipSync(readFileSync(new URL("hats-and-hydras-scorm.zip", DIST)));
const manifest = strFromU8(files["imsmanifest.xml"]);
const launcher = manifest.match(/scormtype="sco" href="(.*?)"/)[1];
const runtime = readFileSync(new URL("../../node_modules/scorm-again/dist/scorm12.min.js", import.meta.url));
const { steps } = JSON.parse(strFromU8(files["index.html"]).match(/id="script">(.*?)<\/script>/)[1]);

const pages = {
  ...Object.fromEntries(
    Object.entries(files).map(([name, bytes]) => [`${BLOG}sco/${name}`, { body: Buffer.from(bytes) }]),
  ),
  [`${BLOG}sco/de/index.html?chosen`]: { body: Buffer.from(files["de/index.html"]) },
  [`${BLOG}runtime.js`]: { body: runtime },
  [BLOG]: { body: '<!doctype html><script src="runtime.js"></script><iframe width="860" height="900"></iframe>' },
};

/** Opens the course on a device. `leave` gives what the platform would store. */
async function launch(device, student_id, stored = {}) {
  await device.goto(BLOG);
  await device.evaluate(
    ([cmi, src]) => {
      window.API = new window.Scorm12API({ logLevel: 5 });
      window.API.loadFromJSON({ cmi });
      Object.assign(window, { faults: [], written: {} });
      const setValue = window.API.LMSSetValue.bind(window.API);
      window.API.LMSSetValue = (name, value) => {
        if (window.isDown) return "false";
        window.written[name] = value;
        const answer = setValue(name, value);
        if (answer !== "true") window.faults.push(name);
        return answer;
      };
      document.querySelector("iframe").src = src;
    },
    [{ ...stored, core: { ...stored.core, student_id } }, `sco/${launcher}`],
  );
  const lesson = device.frameLocator("iframe").frameLocator("iframe");
  await lesson.locator("main[data-step]").waitFor();
  return {
    device,
    lesson,
    step: () => lesson.locator("main").getAttribute("data-step"),
    async goTo(step) {
      await lesson.locator("#open-map").click();
      const link = `a[href="#${step}"]`;
      const chapter = lesson.locator(`dialog details:not([open]):has(${link}) summary`);
      if (await chapter.count()) await chapter.click();
      await lesson.locator(`dialog ${link}`).click();
      await lesson.locator(`main[data-step="${step}"]`).waitFor();
    },
    async leave() {
      await device.locator("iframe").evaluate((frame) => Object.assign(frame, { src: "about:blank" }));
      await device.waitForFunction("API.isTerminated()");
      assert.deepEqual(await device.evaluate("faults"), []);
      const { core, suspend_data } = await device.evaluate("API.renderCMIToJSONObject().cmi");
      assert.equal(core.exit, "suspend");
      assert.match(await device.evaluate('written["cmi.core.session_time"]'), /^0000:\d\d:\d\d$/);
      return { suspend_data, core: { lesson_status: core.lesson_status, score: core.score } };
    },
  };
}

async function typeCode({ device, lesson, goTo }, text) {
  // Typing sends for Python, which nothing here runs.
  await device.route(/run-python/, (route) => route.abort());
  await goTo("code-pairs");
  const editor = lesson.locator("hat-code .prism-code-editor textarea");
  if (text) await editor.fill(text);
  return editor.inputValue();
}

test("the manifest lists every file, and the teachers' pages link to the package", () => {
  const listed = [...manifest.matchAll(/<file href="(.*?)"/g)].map(([, name]) => name);
  assert.deepEqual([...listed, "imsmanifest.xml"].sort(), Object.keys(files).sort());
  assert.match(manifest, /<schemaversion>1.2</);
  for (const page of ["teachers.html", "de/teachers.html"]) {
    const [, href] = readFileSync(new URL(page, DIST), "utf8").match(/href="([^"]*\.zip)"/);
    assert.equal(new URL(href, new URL(page, DIST)).href, new URL("hats-and-hydras-scorm.zip", DIST).href);
  }
});

test("a pupil starts, leaves, resumes on another device and works on in review, and a second pupil starts afresh", async () => {
  const [school, home] = [await newPage({ pages }), await newPage({ pages })];
  let ada = await launch(school, "ada");
  assert.equal(await ada.step(), "title");
  await ada.goTo("hat-bet");
  await button(ada.lesson, /^6$/).click();
  await typeCode(ada, "# Ada's secret");
  await ada.goTo("proof");
  for (const name of ["Divide by 3", "No, never"]) await button(ada.lesson, name).click();
  const first = await ada.leave();
  const goals = steps
    .filter(({ chapter, isSide }) => /^(hats|monster)$/.test(chapter) && !isSide)
    .flatMap((step) => step.goals);
  assert.deepEqual(
    [first.core.lesson_status, first.core.score.raw],
    ["incomplete", `${Math.round(200 / goals.length)}`],
  );
  assert.doesNotMatch(first.suspend_data, /secret/);

  const ben = await launch(school, "ben");
  assert.equal(await ben.step(), "title");
  assert.doesNotMatch(await typeCode(ben), /secret/);
  assert.equal((await ben.leave()).core.score.raw, "0");

  ada = await launch(home, "ada", first);
  assert.equal(await ada.step(), "proof");
  await ada.lesson.locator("#next.ready").waitFor();
  await ada.goTo("end");
  await ada.lesson.locator("main").getByText("you bet 6").waitFor();
  await ada.lesson.locator("nav select").selectOption("de");
  await ada.lesson.getByRole("heading", { name: "Deine Karte" }).waitFor();
  await ada.goTo("fight");
  const second = await ada.leave();
  assert.deepEqual([second.core.lesson_status, second.core.score.raw], ["incomplete", first.core.score.raw]);

  // As Moodle opens a course that is completed.
  const core = { lesson_status: "completed", lesson_mode: "review", credit: "no-credit" };
  ada = await launch(school, "ada", { ...second, core });
  await says(ada.lesson, "Das Monster hat");
  assert.equal(await typeCode(ada), "# Ada's secret");
  await typeCode(ada, "# after the card");
  const third = await ada.leave();
  assert.equal(third.core.lesson_status, "completed");
  assert.equal(await typeCode(await launch(school, "ada", third)), "# after the card");
  assert.equal(await school.evaluate(() => localStorage.getItem("hats-and-hydras.lesson")), null);
});

test("a record in format 1 opens whole, on a new device and on the one that has the work", async () => {
  const record = JSON.parse(readFileSync(new URL("../fixtures/course-v1.json", import.meta.url)));
  const device = await newPage({ pages });
  for (const assertOpens of [assertOpensWithoutWork, assertOpensWhole]) {
    const ada = await launch(device, "ada", record);
    assert.equal(await ada.step(), "endless");
    await assertOpens(device.frames().at(-1));
    const { core, suspend_data } = await ada.leave();
    assert.deepEqual([core.lesson_status, core.score], ["completed", record.core.score]);
    const [now, before] = [suspend_data, record.suspend_data].map(JSON.parse);
    const restaged = "friends ten clues shrink count row pattern morning monster-bet tree map dragon".split(" ");
    const unchanged = (steps) => Object.entries(steps).filter(([id]) => !restaged.includes(id));
    assert.deepEqual([unchanged(now.steps), now.bets], [unchanged(before.steps), before.bets]);
    await device.evaluate((work) => localStorage.setItem("hats-and-hydras.lesson.pupil.ada", work), FINISHED);
  }
});

test("a record in format 2 opens whole, with the work that Show me had set aside", async () => {
  const record = JSON.parse(readFileSync(new URL("../fixtures/course-v2.json", import.meta.url)));
  const ada = await launch(await newPage({ pages }), "ada", record);
  await says(ada.lesson, "works!");
  await button(ada.lesson, "My own try").click();
  await says(ada.lesson, "3 pictures are left");
  const { core, suspend_data } = await ada.leave();
  const goalsIn = (text) =>
    Object.entries(JSON.parse(text).steps).map(([id, { goals }]) => [id, goals.filter((goal) => goal !== "joined")]);
  assert.deepEqual([core.score, goalsIn(suspend_data)], [record.core.score, goalsIn(record.suspend_data)]);
});

async function prove({ lesson, goTo }) {
  await goTo("proof");
  for (const name of ["Divide by 3", "No, never"]) await button(lesson, name).click();
}

test("erasing lowers neither the score nor the status, then or on the next visit", async () => {
  const device = await newPage({ pages });
  let ada = await launch(device, "ada", { core: { score: { raw: "60" } } });
  await prove(ada);
  await ada.goTo("end");
  const earned = await ada.leave();
  ada = await launch(device, "ada", earned);
  await ada.goTo("fight");
  for (const name of ["Steps", "Erase"]) await button(ada.lesson, name).click();
  const erased = await ada.leave();
  assert.doesNotMatch(erased.suspend_data, /proved/);
  // Not every platform hands back what it was told.
  const later = await (await launch(device, "ada", { suspend_data: erased.suspend_data })).leave();
  assert.deepEqual([erased.core, later.core, earned.core.lesson_status], [earned.core, earned.core, "completed"]);
});

test("a score from format 1 does not fall, though the steps that earned it are now side doors", async () => {
  const steps = { runaway: { goals: ["stopped"] }, counting: { goals: ["balanced", "short"] } };
  const ada = await launch(await newPage({ pages }), "ada", { suspend_data: JSON.stringify({ version: 1, steps }) });
  assert.equal((await ada.leave()).core.score.raw, "12");
});

test("a preview says so, and records only that it was browsed", async () => {
  const device = await newPage({ pages });
  const teacher = await launch(device, "ada", { core: { lesson_mode: "browse", credit: "no-credit" } });
  await prove(teacher);
  await teacher.lesson.locator("#next.ready").waitFor();
  await teacher.lesson.getByText("This is a preview").waitFor();
  await device.locator("iframe").evaluate((frame) => Object.assign(frame, { src: "about:blank" }));
  await device.waitForFunction("API.isTerminated()");
  const kept = await device.evaluate(() => [window.written, localStorage.length]);
  assert.deepEqual(kept, [{ "cmi.core.lesson_status": "browsed" }, 0]);
});

test("a refused save is announced and sent again, in this visit or the next", async () => {
  for (const isBackInTime of [true, false]) {
    const device = await newPage({ pages });
    let ada = await launch(device, "ada");
    await device.evaluate("isDown = true");
    await prove(ada);
    const notice = ada.lesson.getByRole("alert").filter({ hasText: "has not saved" });
    await notice.waitFor();
    if (isBackInTime) await device.evaluate("isDown = false").then(() => notice.waitFor({ state: "hidden" }));
    else ada = await launch(device, "ada");
    assert.match(await device.evaluate('written["cmi.suspend_data"]'), /proved/);
    assert.notEqual((await ada.leave()).core.score.raw, "0");
  }
});

test("a half-done step goes to another device and back, and a program does not", async () => {
  const [school, home] = [await newPage({ pages }), await newPage({ pages })];
  let record;
  for (const [device, swing, monster] of [
    [school, "Cut 2 heads", "1 head and 3 tails"],
    [home, "Cut 1 tail", "1 head and 4 tails"],
    [school, "Cut 2 tails", "2 heads and 2 tails"],
  ]) {
    const ada = await launch(device, "ada", record);
    if (!record) await ada.goTo("fight");
    await button(ada.lesson, swing).click();
    await says(ada.lesson, monster);
    record = await ada.leave();
  }
  const ada = await launch(home, "ada", record);
  await typeCode(ada, "# mine");
  await ada.lesson.getByText("Your programs stay on this device").waitFor();
  assert.doesNotMatch((await ada.leave()).suspend_data, /mine/);
});

test("the package has no Share and no teachers' notes, and a short window shows the controls", async () => {
  assert.deepEqual(
    Object.keys(files).filter((name) => /teachers|read\.html/.test(name)),
    [],
  );
  const device = await newPage({ pages });
  const { lesson, goTo } = await launch(device, "ada");
  await device.locator("iframe").evaluate((frame) => Object.assign(frame, { height: 500 }));
  for (const step of ["line", "three", "row", "listening", "fight", "proof"]) {
    await goTo(step);
    await lesson.locator("[aria-busy=false]").waitFor();
    assert.deepEqual(await overflows(lesson), [], step);
    assert.equal(await lesson.locator(".share").count(), 0);
  }
  await button(lesson, "Steps").click();
  assert.equal(await lesson.getByRole("link", { name: /teachers/ }).count(), 0);
});

test("Python runs inside the package", async () => {
  const { lesson, goTo } = await launch(await newPage({ pages }), "ada");
  await goTo("code-pairs");
  assert.match(await run(lesson), /saves 0 for certain/);
});

test("on a new attempt, a step that the device remembers as done can be done again", async () => {
  const device = await newPage({ pages });
  for (const _ of [1, 2]) {
    const pupil = await launch(device, "ada");
    await pupil.goTo("proof");
    await says(pupil.lesson, "the same remainder?");
    for (const name of ["Divide by 3", "No, never"]) await button(pupil.lesson, name).click();
    assert.notEqual((await pupil.leave()).core.score.raw, "0");
  }
});

test("with everything done, the record fits its 4,096 characters", () => {
  const work = { code: "x".repeat(9000), scores: Array(12).fill("shown").join(), signals: "0110", summary: "blues" };
  const record = ({ id, goals }) => [id, { goals, aided: true, result: work, work: id === "ladder" ? work : {} }];
  const bets = { saved: 10, swings: 10 };
  const progress = { version: 1, language: "de", coding: "javascript", bestFight: 1000, bets };
  for (const step of ["code-deepening", "ladder"]) {
    const grade = { score: 100, status: "incomplete", hasSeenCard: false };
    const heading = { grade, begun: 2e12, changed: 2e12, erased: 2e12, serial: 99_999 };
    const { length } = summary({ ...progress, step, steps: Object.fromEntries(steps.map(record)) }, steps, heading);
    assert.ok(length > 1000 && length <= 4096, `${length}`);
  }
});

test("without a platform, the ending's card is printed or saved with a name, which is not kept", async () => {
  const page = await openLesson({ address: "#end" });
  await button(page, "Keep your card").click();
  await page.getByLabel("Your name").fill("Ada <b>");
  const saved = async () => {
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a picture").click()]);
    return readFileSync(await file.path());
  };
  const adas = await saved();
  await page.getByLabel("Your name").fill("Ben");
  assert.deepEqual([String(adas.subarray(1, 4)), adas.equals(await saved())], ["PNG", false]);
  assert.equal(await pagesOf(page), 1);
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /Ada|Ben/);
});
