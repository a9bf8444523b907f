// Every figure, clicked, typed in and dragged across at random, while it animates.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ALL_TAGS, LOADER, open } from "../support/browser.js";
import { mutated, pick, random, rounds } from "./rounds.js";

const ROUNDS_ON_A_FIGURE = 45;
const RULES = ["3H3T; 1H:1H; 2H:0; 1T:2T; 2T:1H", "9H2W; 5H:2H; 1W:3L; 2L:0; limit=20"];

/** Runs in the page: uses one control of a figure, chosen by `dice`. */
async function meddle(figure, [dice, typed]) {
  const controls = window
    .deep(figure, "button, select, summary, input, textarea:not([readonly]), .cells, .tiles")
    .filter((control) => window.isShown(control) && !control.getRootNode().host.closest("[inert]"))
    .filter((control) => !/Download|Picture|Print|Full screen/.test(control.textContent));
  const control = controls[Math.floor(dice[0] * controls.length)];
  const between = (low, high) => Math.round(low + dice[1] ** 2 * (high - low));
  const isBox = control.matches("select, textarea, input:not([type=checkbox])");
  if (control.matches("select")) control.selectedIndex = between(0, control.length - 1);
  else if (control.matches("[type=range], [type=number]"))
    control.value = between(Number(control.min), Number(control.max));
  else if (isBox) control.value = control.matches("input") && dice[2] < 0.8 ? between(0, 9) : typed;
  else {
    const { x, y, width, height } = control.getBoundingClientRect();
    const place = { clientX: x + dice[1] * width, clientY: y + dice[2] * height };
    control.dispatchEvent(new MouseEvent("click", { bubbles: true, ...place }));
  }
  if (isBox) for (const type of ["input", "change"]) control.dispatchEvent(new Event(type));
  if (dice[3] < 0.02) figure.parentElement.prepend(figure);
  await new Promise(dice[3] < 0.3 ? requestAnimationFrame : (resolve) => setTimeout(resolve));
  return isBox ? "typed" : "clicked";
}

async function drag(page, figure) {
  await figure.evaluate((figure) => figure.shadowRoot.querySelector(".scene").scrollIntoView({ block: "nearest" }));
  const { x, y, width, height } = await figure.locator(".scene").first().boundingBox();
  const somewhere = () => [x + random() * width, y + random() * Math.min(height, 400)];
  await page.mouse.move(...somewhere());
  await page.mouse.down();
  await page.mouse.move(...somewhere(), { steps: 3 });
  await page.mouse.up();
  return "dragged";
}

test("no sequence of clicks, typing and drags breaks a figure", async (context) => {
  const markup = ALL_TAGS.map((tag) => `<${tag} speed="4"></${tag}>`).join("");
  const page = await open(markup, { head: LOADER, reducedMotion: "no-preference" });
  // Nothing here waits for a program's result.
  await page.route(/run-python/, (route) => route.abort());
  const done = new Set();
  for (const round of rounds(context, ROUNDS_ON_A_FIGURE * ALL_TAGS.length)) {
    const tag = ALL_TAGS[Math.floor(round / ROUNDS_ON_A_FIGURE) % ALL_TAGS.length];
    const figure = page.locator(`main > ${tag}`);
    const dice = [random(), random(), random(), random()];
    const did =
      round % 15 === 0 ? await drag(page, figure) : await figure.evaluate(meddle, [dice, mutated(pick(RULES))]);
    done.add(did);
    const fault = await figure.evaluate(({ shadowRoot: { innerHTML }, outerHTML }) => {
      const isWorking = innerHTML.includes('role="status"') && !/NaN|undefined|Infinity|\[object/.test(innerHTML);
      return isWorking ? undefined : outerHTML;
    });
    assert.equal(fault, undefined, `round ${round}, ${did}`);
  }
  assert.deepEqual([...done].sort(), ["clicked", "dragged", "typed"]);
});
