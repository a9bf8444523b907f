// A reader who does what each step of the lesson asks, knowing only what the page tells them.

import { button, says, settled } from "./browser.js";

export const PHONE = { width: 390, height: 700 };
export const LAPTOP = { width: 1280, height: 720 };

const otherThan = (color) => (color === "red" ? "blue" : "red");
const occurrences = (text, pattern) => text.match(new RegExp(pattern, "g"))?.length ?? 0;
const prisoners = (page) => page.locator(".file .unseen").allTextContents();

/** The word for a row. `even` is the reader's word for an even number of blue hats. */
const wordFor = (blues, even) => (blues % 2 ? otherThan(even) : even);

async function fillTable({ page, press, even }) {
  for (const row of await page.locator(".lines button:not([aria-disabled])").all()) {
    const [hats] = (await row.textContent()).split(":");
    while (!(await row.textContent()).includes(`“${wordFor(occurrences(hats, "blue"), even)}”`)) await press(row);
  }
}

async function followCard({ page, press }) {
  const card = (await page.locator(".rule-card").innerText()).replace(/\s+/g, " ");
  const [, color, odd, even, same, other] = card.match(
    /Count the (\w+) hats. odd → (\w+) even → (\w+) .* Yes: you are (\w+). No: (\w+)/,
  );
  const [first, ...rest] = await prisoners(page);
  const count = occurrences(rest.join(), `said ${color}|${color} hat`);
  for (let counted = 0; counted < count; counted++) await press(/^Count: one more/);
  const signal = count % 2 ? odd : even;
  await press(`Say “${first.startsWith("You") ? signal : first.includes(`said ${signal}`) ? same : other}”`);
  await says(page, /(9|10) of 10 go free|you freed the other 9/);
}

/** Each is given `{page, press, choose, even, counts}`. `press` takes a button, or its name. */
export const PLAYS = {
  async line({ page, press }) {
    await press(/^Play/);
    await says(page, "Your turn");
    await press("Say “red”");
  },
  "hat-bet": ({ press }) => press(/^6$/),
  friends: fillTable,
  async plan({ page, press, choose }) {
    await press("Try it");
    await says(page, "saves 0 for certain");
    await choose("Teams of", "2");
    await choose("Each leader", "the hat just ahead");
    await choose("The rest of the team", "repeat the leader’s word");
    await press("Try it");
  },
  three: fillTable,
  async fourth(reader) {
    await reader.press("Let them join");
    await fillTable(reader);
  },
  async ten({ press }) {
    for (let prisoners = 4; prisoners < 10; prisoners++) await press("Add a prisoner");
  },
  async clues({ page, press }) {
    for (let clue = 0; clue < 9; clue++) await press("Use a clue");
    const hats = (await page.locator(".last-rows [role=img]").getAttribute("aria-label")).match(/red|blue/g);
    // The row starts with prisoner 2, and the reader is prisoner 5.
    await press(`Say “${hats[3]}”`);
  },
  async shrink({ page, press }) {
    await press("First hat");
    await says(page, "A clash!");
    await press("Reds first");
  },
  count: ({ press, counts }) => press(`Count the ${counts}`),
  async pattern({ page, press, even, counts }) {
    while ((await page.getByRole("status").innerText()).includes("Which signal")) {
      await press(`Say “${wordFor(occurrences((await prisoners(page)).join(), "blue hat"), even)}”`);
    }
    await press((even === "red") === (counts === "blue") ? /^even$/ : /^odd$/);
  },
  async listening({ page, press }) {
    await press("Try on red");
    await press("Try on blue");
    const agrees = (await page.getByRole("status").innerText()).includes("they did say");
    await press(`Say “${agrees ? "blue" : "red"}”`);
  },
  async morning(reader) {
    for (let deal = 0; deal < 4; deal++) {
      if (deal > 0) await reader.press("Take another place");
      await followCard(reader);
    }
  },
  slip: ({ press }) => press("Prisoner 5"),
  async colours({ page, press }) {
    for (const [name, wanted] of [
      [/^red/, "0"],
      [/^blue/, "1"],
      [/^green/, "2"],
      [/^Divide/, "3"],
    ]) {
      while (!(await button(page, name).innerText()).endsWith(wanted)) await press(name);
    }
  },
  async fight({ press }) {
    await press("Cut 1 head");
    for (const swing of ["Cut 1 tail", "Cut 2 tails", "Cut 2 heads"]) for (const _ of [1, 2, 3]) await press(swing);
  },
  "monster-bet": ({ press }) => press(/^8$/),
  async tree({ page, press }) {
    const closed = page.locator(".touchable [aria-expanded=false]");
    while ((await closed.count()) > 0) await press(closed.first());
    await press("About 50");
  },
  async runaway({ page, press }) {
    await press("Start");
    await says(page, /Swing ([5-9]|\d\d)/);
    await press("Stop");
  },
  async deeper({ page, press }) {
    for (let limit = 2; limit <= 9; limit++) {
      await press(/one more/);
      await says(page, new RegExp(`Limit ${limit}: |A win`));
    }
  },
  async twins({ page, press }) {
    for (const twin of await page.getByRole("button", { name: /^1 head and 4 tails/ }).all()) await press(twin);
    await press("Search on");
  },
  async map({ press }) {
    for (const square of ["2 heads and 0 tails", "4 heads and 0 tails", "1 head and 2 tails"]) await press(square);
    await press("Let it flood");
  },
  async counting({ press }) {
    for (const swing of ["Cut 1 tail", "Cut 2 tails", "Cut 2 heads"]) {
      for (const _ of [1, 2, 3]) await press(new RegExp(`^${swing}.*one more`));
    }
    for (const swing of ["Cut 2 tails", "Cut 1 tail", "Cut 1 tail"]) await press(new RegExp(`^${swing}.*one fewer`));
  },
  async dragon({ press }) {
    for (const heads of [17, 17, 17, 17, 17, 17, 5, 20]) await press(`Cut ${heads} heads`);
  },
  async proof({ press }) {
    for (const name of ["Divide by 2", "Divide by 3", "No, never"]) await press(name);
  },
};

export const STEPS = [...Object.keys(PLAYS), "end"];

/** Waits for a step to be on stage. Its animations are hurried, except the one that has to be caught. */
export async function arrived(page, step) {
  await page.locator(`main[data-step="${step}"]`).waitFor();
  await settled(page);
  if (step !== "runaway")
    await page.locator(".play > :first-child").evaluate((figure) => figure.setAttribute("speed", 30));
}

export const isEarned = (page) => page.locator("#next.ready").waitFor();
