// A reader who does what each step of the lesson asks, knowing only what the page tells them.

import { button, says, settled } from "./browser.js";

export const PHONE = { width: 390, height: 700 };
export const LAPTOP = { width: 1280, height: 720 };

const otherThan = (color) => (color === "red" ? "blue" : "red");
const occurrences = (text, pattern) => text.match(new RegExp(pattern, "g"))?.length ?? 0;
const prisoners = (page) => page.locator(".file .unseen").allTextContents();

/** The word for a row. `even` is the reader's word for an even number of blue hats. */
const wordFor = (blues, even) => (blues % 2 ? otherThan(even) : even);

const status = (page) => page.getByRole("status").first().innerText();

async function fillTable({ page, press, even }) {
  for (const row of await page.locator(".lines button:not([aria-disabled])").all()) {
    const [hats] = (await row.textContent()).split(":");
    while (!(await row.textContent()).includes(`“${wordFor(occurrences(hats, "blue"), even)}”`)) await press(row);
  }
}

/** The one line on the card, as a function of every word heard and hat seen. */
export async function readCard(page) {
  const card = (await page.locator(".rule-card").innerText()).replace(/\s+/g, " ");
  const [, color, odd, even] = card.match(
    /count (?:every|the) (\w+) (?:that you see or hear|hats). Odd: say (\w+). Even: say (\w+)./i,
  );
  return (known) => (known.filter((one) => one === color).length % 2 ? odd : even);
}

export const wordByCard = async (page) =>
  (await readCard(page))((await prisoners(page)).join().match(/(?<=said )(red|blue)|(red|blue)(?= hat)/g));

/** The reader's hat, in the last row that has the signal. The row starts with prisoner 2, and they are prisoner 5. */
export async function hatByRows(page) {
  await says(page, "down to two rows");
  const [, signal] = (await status(page)).match(/signal was “(\w+)”/);
  const row = page.locator(".last-rows p", { has: page.locator(".chip", { hasText: signal }) });
  return (await row.getByRole("img").getAttribute("aria-label")).match(/red|blue/g)[3];
}

export const signalOfRow = async (page, even) => wordFor(occurrences((await prisoners(page)).join(), "blue hat"), even);

/** Answers so many times, with the button between them. */
async function inARow(press, count, onward, answer) {
  for (let round = 0; round < count; round++) {
    if (round > 0) await press(onward);
    await press(`Say “${await answer()}”`);
  }
}

export async function searchWith({ page, press }, limit) {
  await page.getByRole("slider").fill(`${limit - 1}`);
  await press("Search");
  await page.getByRole("button", { name: "Search", disabled: false }).waitFor();
}

const DOWNHILL = "34 35 36 44 52 60 40 20 00".split(" ");

/** Each is given `{page, press, choose, even, counts}`. `press` takes a button, or its name. */
export const PLAYS = {
  async line({ page, press }) {
    await press(/^Play/);
    await says(page, "Your turn");
    await press("Say “red”");
  },
  "hat-bet": ({ press }) => press(/^6$/),
  async friends(reader) {
    for (const name of ["Say “blue”", "Add a friend"]) await reader.press(name);
    await fillTable(reader);
  },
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
  async ten({ page, press }) {
    await press("512");
    await press("Take my place");
    await press(`Say “${await hatByRows(page)}”`);
  },
  async row({ page, press, even, counts }) {
    for (const name of ["Shuffle", "Prisoner 2", "Prisoner 5", "Prisoner 7", `How many ${counts}`]) await press(name);
    await press((even === "red") === (counts === "blue") ? "Even ones" : "Odd ones");
    await inARow(press, 3, "Another row", () => signalOfRow(page, even));
  },
  listening: ({ page, press }) =>
    inARow(press, 4, "Try new hats", async () => {
      if ((await status(page)).includes("no trying on")) return wordByCard(page);
      await press("Try on blue");
      return (await status(page)).includes("they did say") ? "blue" : "red";
    }),
  async slip({ press }) {
    for (const name of ["All the rest", "Prisoner 5"]) await press(name);
  },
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
  async tree({ press }) {
    for (const name of [/^8$/, "About 50", "About 200"]) await press(name);
  },
  async runaway({ page, press }) {
    await press("He wins");
    await says(page, /Swing ([5-9]|\d\d)/);
    await press("Stop");
  },
  async deeper(reader) {
    for (const limit of [12, 8]) await searchWith(reader, limit);
    await reader.press("9 is the fewest");
  },
  async twins({ page, press }) {
    for (const twin of await page.getByRole("button", { name: /^1 head and 4 tails/ }).all()) await press(twin);
    await press("Search on");
  },
  async map({ press }) {
    for (const square of ["2 heads and 0 tails", "4 heads and 0 tails", "1 head and 2 tails"]) await press(square);
    await press("Let it flood");
    for (const [heads, tails] of DOWNHILL) await press(new RegExp(`^${heads} heads? and ${tails} tail`));
  },
  async counting({ press }) {
    for (const swing of ["Cut 1 tail", "Cut 2 tails", "Cut 2 heads"]) {
      for (const _ of [1, 2, 3]) await press(new RegExp(`^${swing}.*one more`));
    }
    for (const swing of ["Cut 2 tails", "Cut 1 tail", "Cut 1 tail"]) await press(new RegExp(`^${swing}.*one fewer`));
  },
  async dragon({ press }) {
    for (const heads of [17, 17, 17, 17, 17, 17, 5, 17]) await press(`Cut ${heads} heads`);
  },
  async proof({ press }) {
    for (const name of ["Divide by 2", "Divide by 3", "No, never"]) await press(name);
  },
  async trick({ page, press }) {
    for (const name of ["Row 1, column 2", "Let him add", "Row 3, column 4"]) await press(name);
    await says(page, "Row 3, column 4!");
    for (const name of ["Be the guard", /^Count the/]) await press(name);
    const counts = (await page.locator(".square b").allTextContents()).map((count) => count % 2);
    const oddOneOut = (line) => 1 + line.findIndex((one) => line.filter((other) => other === one).length === 1);
    await press(`Row ${oddOneOut(counts.slice(0, 6))}, column ${oddOneOut(counts.slice(6))}`);
  },
};

export const STEPS = [...Object.keys(PLAYS), "end"];
export const SIDE_DOORS = ["slip", "colours", "runaway", "counting"];

/** Waits for a step to be on stage. Its animations are hurried, except the one that has to be caught. */
export async function arrived(page, step) {
  await page.locator(`main[data-step="${step}"]`).waitFor();
  await settled(page);
  if (step !== "runaway")
    await page.locator(".play > :first-child").evaluate((figure) => figure.setAttribute("speed", 30));
}

export const isEarned = (page) => page.locator("#next.ready").waitFor();
