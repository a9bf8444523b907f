// Writing a program, and not losing it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXERCISES as PLANS } from "../../www/hats/code/exercises.js";
import { EXERCISES as SEARCHES } from "../../www/monster/code/exercises.js";
import { button, more, openLesson, says, show, tabTo } from "../support/browser.js";
import { PHONE } from "../support/lesson.js";
import { editorOf, openCode, printed } from "../support/programs.js";

const choose = (page, language) => page.getByLabel("Programming language").selectOption(language);

test("the editor indents, lets Tab leave, takes a phone's quotes and capitals, and runs by key", async () => {
  const page = await show('<hat-code prisoners="2" code=" "></hat-code>');
  await tabTo(page, editorOf(page));
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("Def plan(heard, seen):\nPrint(“it’s”, 'a “b”')\nReturn (heard + seen)[0]");
  await page.keyboard.press("Control+Enter");
  await says(page, /saves 1 for certain/);
  assert.match(await printed(page), /^it’s a “b”\n/);
  await page.keyboard.press("Tab");
  assert.equal(await page.getByLabel("Programming language").evaluate((menu) => menu.matches(":focus")), true);
});

test("Backspace takes away a whole indent, and elsewhere one character", async () => {
  const page = await show('<hat-code code=" "></hat-code>');
  await editorOf(page).fill("if a:\n      ");
  for (const left of ["if a:\n    ", "if a:\n", "if a:"]) {
    await editorOf(page).press("Backspace");
    assert.equal(await editorOf(page).inputValue(), left);
  }
});

test("on a phone it has keys to indent, grows with the program, and wraps its lines", async () => {
  const page = await openCode('<hat-code language="javascript" code="a"></hat-code>', {
    viewport: PHONE,
    hasTouch: true,
    isMobile: true,
  });
  const box = page.locator(".prism-code-editor");
  await editorOf(page).tap();
  for (const key of [/^Indent$/, /^Indent$/, "Indent less"]) await button(page, key).tap();
  assert.equal(await editorOf(page).inputValue(), "  a");
  await editorOf(page).fill(`${"a\n".repeat(39)}${"b".repeat(200)}`);
  const sizes = await box.evaluate((box) => [
    box.scrollHeight <= box.clientHeight,
    box.scrollWidth <= box.clientWidth,
    box.translate,
  ]);
  assert.deepEqual(sizes, [true, true, false]);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), PHONE.width);
});

test("no line of a starter or a worked answer is too long for a phone", () => {
  const texts = [
    ...Object.values(SEARCHES),
    ...Object.values(PLANS).flatMap(({ numbered, named }) => [numbered, named ?? numbered]),
  ];
  const lines = texts
    .flatMap(Object.values)
    .flatMap(Object.values)
    .flatMap((program) => program.split("\n"));
  assert.deepEqual(
    lines.filter((line) => line.length > 45),
    [],
  );
});

test("a program that is too long is refused as it is pasted or set", async () => {
  const page = await show('<hat-code language="javascript" code="// mine"></hat-code>');
  const refusal = () => page.getByRole("alert").getByText("at most 10,000 characters").waitFor();
  const set = (length) =>
    page.locator("hat-code").evaluate((figure, length) => figure.setAttribute("code", "x".repeat(length)), length);
  await editorOf(page).focus();
  await page.keyboard.insertText("x".repeat(10_000));
  await refusal();
  assert.equal(await editorOf(page).inputValue(), "// mine");

  await set(10_001);
  await refusal();
  await editorOf(page).press("ControlOrMeta+End");
  await editorOf(page).press("Backspace");
  await page.getByRole("button", { name: "Run", disabled: false }).waitFor();
  await set(1e6);
  await refusal();
  assert.equal(await editorOf(page).count(), 0);
});

test("programs survive the other language, the worked answer, starting afresh and a reload", async () => {
  const page = await openLesson({ address: "#code-plan" });
  const code = () => editorOf(page).inputValue();
  const answer = "def plan(heard, seen):\n    return sum(heard + seen) % 2";
  await editorOf(page).fill(answer);
  await choose(page, "JavaScript");
  assert.doesNotMatch(await code(), /sum\(heard\)/);
  await editorOf(page).fill("// mine");
  await button(page, "Show me").click();
  await page.reload();
  await button(page, "My own try").click();
  assert.equal(await code(), "// mine");

  await button(page, "Show me").click();
  await editorOf(page).fill("// the answer, changed");
  await choose(page, "Python");
  assert.equal(await code(), answer);
  await choose(page, "JavaScript");
  assert.equal(await code(), "// the answer, changed");
  await more(page).click();
  // The two changes of language, and the edit.
  for (const _ of [1, 2, 3]) await button(page, "Take that back").click();
  assert.equal(await code(), "// mine");
});
