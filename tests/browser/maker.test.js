import assert from "node:assert/strict";
import { test } from "node:test";
import { button, holdPrint, more, open, pagesOf, pressByKey, says, show, tabTo } from "../support/browser.js";

const text = (page) => page.getByRole("textbox", { name: "Rules" });

test("the form and the text stay in step, by keyboard, and the monster can be fought at once", async () => {
  const page = await show("<monster-maker></monster-maker>");
  await tabTo(page, text(page));
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("4 wings\n2w -> nothing");
  await says(page, "It can be slain in 2 swings");
  await pressByKey(page, page.getByText("Edit in a form"));
  const start = page.getByRole("group", { name: "The monster", exact: true }).getByLabel("wings");
  assert.equal(await start.inputValue(), "4");
  await start.fill("1,001");
  await says(
    page,
    "Every swing changes the number of wings by a multiple of 2, so its remainder on dividing by 2 is always 1. Here it is 1,001, which leaves 1. A win needs a remainder of 0.",
  );
  await page.getByLabel("a swing takes what is there").press("Space");
  assert.equal(await text(page).inputValue(), "1001W\n2W:0\novercut");
  await pressByKey(page, button(page, "Cut 2 wings"));
  await says(page, "Now it has 999 wings");
});

test("a mistake keeps what was typed and points at the place", async () => {
  const page = await show("<monster-maker></monster-maker>");
  await text(page).fill("3H\n2H:?");
  assert.match(await page.getByRole("alert").innerText(), /Rules, line 2, column 4: /);
  assert.deepEqual([await page.locator("mark").innerText(), await text(page).inputValue()], ["?", "3H\n2H:?"]);
  await text(page).fill("3H\n1H:0\n2H:0");
  await page.getByText("Edit in a form").click();
  const box = page.getByRole("group", { name: "Swing 2" }).getByLabel("cuts heads");
  await box.fill("two");
  assert.match(await page.getByRole("alert").innerText(), /Swing 2, heads: must be a whole number/);
  assert.equal(await box.inputValue(), "two");
});

test("a mistake in the text is not overwritten, shared or printed", async () => {
  const page = await show("<monster-maker></monster-maker>");
  await page.getByText("Edit in a form").click();
  await text(page).fill("7H\n2H:0\n3H 1H");
  assert.ok(await page.getByLabel("Title").isDisabled());
  assert.equal(await button(page, "Print a worksheet").getAttribute("aria-disabled"), "true");
  await more(page).click();
  await page.getByText("Share", { exact: true }).click();
  await page.getByText("Mend the mistake in the rules first").waitFor();
  await text(page).fill("7H\n2H:0\n3H:1H");
  await button(page, "Copy").waitFor();
});

test("everything can be taken back, mistakes too, and a run of typing counts once", async () => {
  const page = await show("<monster-maker></monster-maker>");
  const [classic, mistaken] = [await text(page).inputValue(), "7H\n2H:0\n3H 1H"];
  await text(page).fill(mistaken);
  await button(page, "Surprise me").click();
  await page.getByRole("alert").waitFor({ state: "detached" });
  const surprise = await text(page).inputValue();
  await page.getByText("Edit in a form").click();
  await button(page, "Remove").click();
  const shorter = await text(page).inputValue();
  await page.getByLabel("Title").pressSequentially("Rex's 50%");
  assert.equal(await text(page).inputValue(), `${shorter}\ntitle=Rex's 50%`);
  for (const earlier of [shorter, surprise, mistaken, classic]) {
    await button(page, "Take back the last change").click();
    assert.equal(await text(page).inputValue(), earlier);
  }
});

test("text that probably means something else is pointed out, and mended with one press", async () => {
  const page = await show("<monster-maker></monster-maker>");
  for (const [typed, warning, mend, verdict] of [
    ["2H1T; 1H:0; 1T:0; goals=1H, 1T", /read as one goal/, "separate goals", "slain in 2 swings"],
    ["4H; 1H:0 name=Axe, 4H:0 name=Sword", /read as part of a name/, "on its own line", "slain in 1 swing"],
    ["3H; 1H:0; title=50%50", /this says “50P”/, "Keep the percent sign", "slain in 3 swings"],
    ["2 pennies; 1 penny -> 0", /penny\/pennies/, "Use these kinds", "It can be done in 2 moves"],
    ["3 tials; 1 tail -> 0", /“tials” is taken for “tail/, "Use these kinds", "It can be slain in 3 swings"],
  ]) {
    await text(page).fill(typed);
    assert.match(await page.locator(".doubt p").innerText(), warning);
    await button(page, mend).click();
    await says(page, verdict);
    assert.equal(await page.locator(".doubt, [role=alert]").count(), 0);
  }
});

test("the kinds that unknown words make are shown, and two can be joined, before any verdict", async () => {
  const page = await show("<monster-maker></monster-maker>");
  await text(page).fill("4 geese 2 feet\n2 geese: 1 foot\n1 foot 1 goose: 0\n1 foot: 0");
  const question = page.locator(".doubt p");
  await question.filter({ hasText: "geese, feet, foot, and goose" }).waitFor();
  await page.getByText("No, let me say").click();
  await page.getByLabel("“foot” is").selectOption("the same as “feet”");
  await page.getByLabel("“goose” is").selectOption("the same as “geese”");
  await question.filter({ hasText: "goose/geese and foot/feet" }).waitFor();
  assert.equal(await page.locator("monster-maker").getAttribute("rules"), null);
  await button(page, "Use these kinds").click();
  await says(page, "It can be done in 4 moves");
});

test("the form can ask for none of one kind", async () => {
  const page = await show('<monster-maker rules="2H; 1H:1T"></monster-maker>');
  await page.getByText("Edit in a form").click();
  await page.getByLabel("there are no heads left").check();
  assert.equal(await text(page).inputValue(), "2H\n1H:1T\ngoal=no H");
  await page.getByText("You win when there are no heads left.").first().waitFor();
  await says(page, "slain in 2 swings");
});

test("a plan has the swings' names, and does not outlast its rules", async () => {
  const page = await show('<monster-maker rules="4H; 2H:0 name=Axe"></monster-maker>');
  await page.getByText("Show the plan").click();
  assert.equal(await page.locator(".plan").innerText(), "Axe (Cut 2 heads), 2 times");
  await text(page).fill("6H; 2H:0");
  await says(page, "slain in 3 swings");
  assert.ok(await page.locator(".plan").isHidden());
  await text(page).fill("6H; 2H");
  await page.getByText("Show the plan").waitFor({ state: "detached" });
});

test("rules that are far too long are refused, and not put in the editor", async () => {
  const page = await show(`<monster-maker rules="${"3H; 1H:0; ".repeat(100_000)}"></monster-maker>`);
  assert.equal(await page.getByRole("alert").innerText(), "rules: must be at most 10,000 characters long.");
  assert.equal(await text(page).count(), 0);
});

test("the form has shares, own names and conditions, and room for thirteen digits", async () => {
  const page = await open('<monster-maker rules="1000000000000H; 1H:0"></monster-maker>', {
    viewport: { width: 320, height: 700 },
  });
  await page.getByText("Edit in a form").click();
  const start = page.getByRole("group", { name: "The monster", exact: true }).getByLabel("heads");
  assert.ok(await start.evaluate((box) => box.value.length === 13 && box.scrollWidth <= box.clientWidth));
  await page.getByLabel("Swings can cut or grow a share").check();
  await page.getByLabel("cuts a share of the heads").fill("2/4");
  await page.getByLabel("no swing can be made").check();
  await page.getByLabel("Own names").fill("bean/beans");
  assert.equal(await text(page).inputValue(), "parts=bean/beans\n1000000000000 beans\nbeans/2 + 1 bean: 0\ngoal=stuck");
});

test("a plan that repeats several swings says so before it lists them", async () => {
  const page = await show('<monster-maker rules="50H1T; 1H1T:1W; 1W:1T; goal=1T"></monster-maker>');
  assert.deepEqual(await page.locator(".plan li").allTextContents(), [
    "Do all of this 50 times over: Cut 1 head and 1 tail → Cut 1 wing",
  ]);
});

test("each kind of verdict is a plain sentence", async () => {
  const page = await show("<monster-maker></monster-maker>");
  for (const [rules, sentence] of Object.entries({
    "100H; 15H:24H; 17H:2H; 20H:14H; 5H:17H; dies=on-last-cut":
      "is always 1. The changes are −15, −6, +9, and +12. Here it is 100, which leaves 1. A win needs a remainder of 0 or 2.",
    "13H15T17W; 1H1T:2W; 1H1W:2T; 1T1W:2H; goal=45H; goal=45T; goal=45W": "13 − 17 = −4, which leaves 2",
    "1H; 1H1T:0; 1H:2H1T; overcut; goal=1T": "every swing keeps it true: there are never more tails than heads.",
    "3H2T; 3H:2T; 1H1T:3H3T; 3H:3T; 2H2T:0; goal=3T": "With 0, 2, 4, … heads and 0, 2, 4, … tails: tails − heads ≥ 4.",
    "5H2T; 1H:2H; 1T:0": "No swing lowers the number of heads, which is 5. A win needs it to get down to 0.",
    "5H; 1H:0; goal=6H": "No swing raises the number of heads, which is 5. A win needs it to get up to 6.",
    "3H1T; 1H1T:0; 1H:2H1T": "No swing lowers the count “heads − tails”, which is 3 − 1 = 2.",
    "47H; 9H:0; 7H:0; dies=on-last-cut": "It can only ever turn into 24 different monsters",
    "9H; 5H:2H; 1H:2H": "No swing could ever be the winning one",
    "10H8T; 3T:1T; 3H:4H3T; 1H:0": "it will always have 1 or more tails",
    "1000000000000H; 1H:10000T; 1T:10000W; 1W:0": "Undecided: a win would take more than 9,007,199,254,740,991 swings",
  })) {
    await text(page).fill(rules);
    await says(page, sentence);
  }
});

test("the gallery, long plans and surprises", async () => {
  const page = await show("<monster-maker></monster-maker>");
  await page.getByRole("combobox").first().selectOption({ label: "A trillion heads" });
  await page.getByText("Show the plan").click();
  assert.deepEqual(await page.locator(".plan li").allTextContents(), [
    "Cut 2 tails, 500,000,000,000 times",
    "Cut 2 heads, 750,000,000,000 times",
  ]);
  await page.getByLabel("Difficulty").selectOption("hard");
  await button(page, "Surprise me").click();
  await says(page, /slain in 1[0-6] swings/);
});

test("the worksheet prints alone, with the answer key on its own page", async () => {
  const page = await open("<monster-maker></monster-maker>");
  await holdPrint(page, "Print a worksheet");
  assert.ok(await page.locator("main").isHidden());
  const [tasks, key] = await page.locator(".sheet").allInnerTexts();
  const count = (text, pattern) => text.split(pattern).length - 1;
  assert.deepEqual([count(tasks, "Name:"), count(tasks, "My answer"), count(tasks, "slain")], [1, 6, 0]);
  assert.deepEqual([count(key, "can be slain in"), count(key, "cannot be slain")], [4, 2]);
  assert.equal(await pagesOf(page), 3);
  await page.keyboard.press("Shift");
  assert.ok(await page.locator("main").isVisible());
});

test("a worksheet has the chosen difficulty, and the swings' names", async () => {
  const page = await open('<monster-maker difficulty="hard" rules="2H; 2H:0 name=Axe"></monster-maker>');
  await holdPrint(page, "Print a worksheet");
  const [tasks, key] = await page.locator(".sheet").allInnerTexts();
  assert.equal(key.match(/slain in 1[0-6] swings/g).length, 3);
  assert.ok(tasks.includes("Axe – Cut 2 heads") && key.includes("Axe (Cut 2 heads)"));
});

test("a worksheet states each puzzle's own goal", async () => {
  const page = await open('<monster-maker rules="3H; 2H:0; goal=1H"></monster-maker>');
  await holdPrint(page, "Print a worksheet");
  const tasks = await page.locator(".sheet").first().locator("article").allInnerTexts();
  assert.deepEqual(
    tasks.map((task) => task.match(/You win by leaving (.*)\./)[1]),
    [...Array(5).fill("nothing"), "exactly 1 head"],
  );
});

test("the workshop says back what it read, and words of one's own get one question and no error", async () => {
  const page = await show("<monster-maker></monster-maker>");
  const [rules, read] = [page.locator("textarea").first(), page.getByRole("group", { name: "What was read" })];
  await rules.fill("parts=red/blue; 3 red; 1 red: 2 blue; 2 blue: 0");
  assert.match(await read.innerText(), /^Read as 1 kind: red \(plural: blue\)\. .*leaving nothing\. Take 1 red/);
  await rules.fill("10 leaves; 2 leavs: 0; 1 leaf: 0");
  await page.getByText("“leavs” is taken for “leaves”. Is there 1 kind: leaf/leaves?").waitFor();
  assert.deepEqual([await page.getByRole("alert").count(), await rules.getAttribute("aria-invalid")], [0, "false"]);
  assert.equal(await page.getByRole("combobox", { name: /leav/ }).count(), 0);
  await button(page, "Use these kinds").click();
  await says(page, "in 5 moves");
});
