import assert from "node:assert/strict";
import { test } from "node:test";
import { HOME, newPage } from "../support/browser.js";
import { PINNED } from "../support/links.js";
import { mutated, pick, random, rounds } from "./rounds.js";

const links = PINNED.map(({ link }) => link);

function damagedLink() {
  if (random() < 0.2) return mutated(pick(links));
  const keys = new URLSearchParams(pick(links));
  const key = pick([...keys.keys()].slice(2));
  if (random() < 0.15) keys.delete(key);
  else keys.set(key, mutated(keys.get(key)));
  return String(keys);
}

test("any link opens a working figure", async (context) => {
  const page = await newPage();
  await page.goto(`${HOME}embed.html`);
  for (const round of rounds(context, 150)) {
    const link = damagedLink();
    const narration = await page.evaluate(
      async ([link, round]) => {
        const ready = new Promise((resolve) =>
          addEventListener("ready", ({ target }) => resolve(target), { once: true }),
        );
        location.hash = link + "&".repeat(round % 2);
        const figure = await Promise.race([ready, new Promise((resolve) => setTimeout(resolve, 10_000))]);
        await new Promise((resolve) => setTimeout(resolve, 5));
        return figure && document.querySelector("main > :last-child").shadowRoot.textContent;
      },
      [link, round],
    );
    assert.ok(narration !== undefined && !/NaN|undefined|\[object/.test(narration), `${link}: ${narration}`);
  }
});
