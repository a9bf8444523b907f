// What a reader may do, and what must then hold, in any figure or step.
//
// `model` is what the reader has been led to expect. `real` is `{tab, step}`, with a step only in the lesson.

import assert from "node:assert/strict";
import fc from "fast-check";
import { HOME } from "../support/browser.js";
import { Tab } from "./tab.js";

const CONTROLS = "button:not([data-help]), summary, select";

const recordOf = ({ tab, step }) =>
  tab.page.evaluate((id) => JSON.parse(localStorage.getItem("hats-and-hydras.lesson")).steps[id], step.id);

async function checkStep(model, real, { goals, story, bet }) {
  const { step } = real;
  const record = (await recordOf(real)) ?? { goals: [] };
  const reached = step.goals.filter((goal) => goals.includes(goal) || bet);
  assert.equal(story, reached.at(-1), "the words follow from the figure");
  for (const goal of [...model.goals, ...reached]) assert.ok(record.goals.includes(goal), `the goal ${goal} is kept`);
  if (goals.includes(step.goals.at(-1))) assert.deepEqual(record.result, record.work, "later steps get this result");
  if (model.isAided) assert.equal(record.aided, true, "help earns no unaided credit");
  model.goals = record.goals;
}

/** What holds whenever the figure is at rest. */
async function check(model, real) {
  await real.tab.rest();
  const seen = await real.tab.look();
  assert.ok(seen.isDrawn, "it is still drawn");
  assert.equal(seen.junk, undefined);
  assert.equal(seen.rawKey, undefined, "every message has its words");
  assert.doesNotMatch(seen.status, /…$/, "nothing is left half way");
  if (real.step) await checkStep(model, real, seen);
  return seen;
}

const kept = ({ attributes, story, bet }) => ({ attributes, story, bet });

async function press(model, real, dice, selector = CONTROLS) {
  const before = await real.tab.statusUnderNudge();
  const control = await real.tab.control(selector, dice);
  if (!control) return;
  await real.tab.press(control, dice);
  assert.ok((await check(model, real)).hasFocus, "the keyboard keeps its place");
  // A nudge may stay while the reader counts or types, which brings no new message.
  const after = await real.tab.statusUnderNudge();
  if (before !== null && after !== null) assert.equal(after, before, "a nudge hides no later message");
}

async function comeBack(model, real, leave) {
  const before = await check(model, real);
  await leave(real.tab.page);
  assert.deepEqual(kept(await check(model, real)), kept(before));
}

async function help(model, real, dice, selector = "[data-help]") {
  if (!(await real.tab.control(selector, dice))) return;
  const before = await real.tab.sharedWithoutHelp();
  model.isAided ||= Boolean(real.step) && !model.goals.includes(real.step.goals.at(-1));
  await press(model, real, dice, selector);
  assert.deepEqual(await real.tab.sharedWithoutHelp(), before, "help replaces no work, and can be hidden");
}

const ACTS = {
  press,
  help,

  async "nudge, and go on"(model, real, dice) {
    await real.tab.missTwice();
    await help(model, real, dice, "[data-help=hints]");
    await press(model, real, dice);
    // The misses were not the reader's, and are not kept.
    await real.tab.page.reload();
    await check(model, real);
  },

  async "double tap"(model, real, dice) {
    const control = await real.tab.control("button:not([data-help]), summary", dice);
    if (!control) return;
    const { isHeardTwice, repeats } = await real.tab.tapTwice(control);
    assert.ok(!isHeardTwice || repeats, "a double tap counts once");
    await check(model, real);
  },

  reload: (model, real) => comeBack(model, real, (page) => page.reload()),

  leave: (model, real) =>
    comeBack(model, real, async (page) => {
      await page.goto(`${HOME}#${real.step?.id === "fight" ? "line" : "fight"}`);
      await page.goBack();
      if (real.step) await page.locator(`main[data-step="${real.step.id}"]`).waitFor();
    }),

  async "reload half way"(model, real, dice) {
    const control = await real.tab.control(CONTROLS, dice);
    if (!control) return;
    await real.tab.page.evaluate(() =>
      window.deep(document, "[speed]").map((figure) => figure.removeAttribute("speed")),
    );
    await real.tab.press(control, dice);
    await real.tab.page.reload();
    await check(model, real);
  },

  async "second tab"(model, real, dice) {
    const before = await check(model, real);
    const other = { ...real, tab: new Tab(await real.tab.page.context().newPage()) };
    await other.tab.page.goto(real.tab.page.url());
    assert.deepEqual(kept(await check(model, other)), kept(before));
    await press(model, other, dice);
    const there = await other.tab.look();
    await other.tab.page.close();
    // A figure by itself is kept in each tab's own address.
    const expected = kept(real.step ? there : before);
    await real.tab.page.evaluate(() => dispatchEvent(new Event("focus")));
    assert.deepEqual(kept(await check(model, real)), expected);
  },
};

const command = (name, dice) => ({
  check: () => true,
  run: (model, real) => ACTS[name](model, real, dice),
  toString: () => `${name} ${dice}`,
});

const MOST_COMMANDS = 12;
/** So that even a short run tries each figure's help and saving. */
const ALWAYS_LAST = [command("help", 0), command("reload", 0)];

/** Presses are the commonest, so that the rest have work to lose. */
const NAMES = [...Object.keys(ACTS), "press", "press", "press", "press", "help"];

/**
 * Plays random commands from a fresh start, and shrinks a run that fails.
 * FUZZ_SEED chooses the runs, and FUZZ_RUNS says how many there are.
 */
export function assertRulesHold(name, start) {
  const seed = [...name].reduce(
    (sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1e9,
    Number(process.env.FUZZ_SEED ?? 1),
  );
  const commands = fc.commands(
    NAMES.map((act) => fc.nat(60).map((dice) => command(act, dice))),
    { maxCommands: MOST_COMMANDS, size: "max" },
  );
  const run = async (random) => {
    const real = await start();
    try {
      await real.tab.rest();
      await fc.asyncModelRun(() => ({ model: { goals: [], isAided: false }, real }), [...random, ...ALWAYS_LAST]);
    } finally {
      await real.tab.page.context().close();
    }
  };
  return fc.assert(fc.asyncProperty(commands, run), {
    seed,
    numRuns: Number(process.env.FUZZ_RUNS ?? 1),
    unbiased: true,
    includeErrorInReport: true,
  });
}
