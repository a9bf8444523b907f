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

/** Runs in the page. */
async function openLink(link) {
  const ready = new Promise((resolve) => addEventListener("ready", ({ target }) => resolve(target), { once: true }));
  location.hash = link;
  const isReady = await Promise.race([ready, new Promise((resolve) => setTimeout(resolve, 10_000))]);
  await new Promise((resolve) => setTimeout(resolve, 5));
  const figure = document.querySelector("main > :last-child");
  return {
    narration: isReady && figure.shadowRoot.textContent,
    isRefused: Boolean(document.querySelector("main > [role=alert]")),
    offersHelp: window.deep(figure, "[data-help]").length > 0,
  };
}

test("a sound link opens, and a damaged one opens a working figure with its help still hidden", async (context) => {
  const page = await newPage();
  await page.goto(`${HOME}embed.html`);
  for (const link of links) assert.equal((await page.evaluate(openLink, link)).isRefused, false, link);

  const outcomes = { opened: 0, refused: 0 };
  for (const round of rounds(context, 150)) {
    // Each differs from the one before, so that the page hears of it.
    const link = `${damagedLink()}&hide=hints,solution${"&".repeat(round % 2)}`;
    const { narration, isRefused, offersHelp } = await page.evaluate(openLink, link);
    assert.ok(narration !== undefined && !/NaN|undefined|\[object/.test(narration), `${link}: ${narration}`);
    assert.ok(!offersHelp, link);
    outcomes[isRefused ? "refused" : "opened"]++;
  }
  const least = (outcomes.opened + outcomes.refused) / 5;
  assert.ok(outcomes.opened > least && outcomes.refused > least, JSON.stringify(outcomes));
});
