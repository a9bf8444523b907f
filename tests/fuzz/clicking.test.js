import assert from "node:assert/strict";
import { test } from "node:test";
import { ALL_TAGS, LOADER, open } from "../support/browser.js";
import { mutated, pick, random, rounds } from "./rounds.js";

/** Runs in the page: uses one control of one figure, chosen by `dice`. */
async function meddle([tag, dice, typed]) {
  const figure = document.querySelector(tag);
  const controlsIn = (root) => [
    ...root.querySelectorAll("button, select, summary, input, textarea:not([readonly]), .cells, .tiles"),
    ...[...root.querySelectorAll("[data-inner]")].flatMap((inner) => controlsIn(inner.shadowRoot)),
  ];
  const controls = controlsIn(figure.shadowRoot).filter(
    (control) =>
      control.checkVisibility({ visibilityProperty: true }) && !/Download|Picture|Print/.test(control.textContent),
  );
  const control = controls[Math.floor(dice[0] * controls.length)];
  const between = (low, high) => Math.round(low + dice[1] ** 2 * (high - low));
  if (control.matches("select")) control.selectedIndex = between(0, control.length - 1);
  else if (control.matches("[type=range], [type=number]"))
    control.value = between(Number(control.min), Number(control.max));
  else if (control.matches("textarea")) control.value = typed;
  else if (control.matches("input:not([type=checkbox])")) control.value = dice[2] < 0.8 ? between(0, 9) : typed;
  else {
    const box = control.getBoundingClientRect();
    control.dispatchEvent(
      new MouseEvent("click", {
        bubbles: true,
        clientX: box.x + dice[1] * box.width,
        clientY: box.y + dice[2] * box.height,
      }),
    );
  }
  if (control.matches("select, textarea, input:not([type=checkbox])"))
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type));
  if (dice[3] < 0.02) figure.parentElement.prepend(figure);
  await new Promise(dice[3] < 0.3 ? requestAnimationFrame : (resolve) => setTimeout(resolve));
  const html = figure.shadowRoot.innerHTML;
  return {
    isWorking: html.includes('role="status"') && !/NaN|undefined|Infinity|\[object/.test(html),
    state: figure.cloneNode().outerHTML,
    used: control.outerHTML.replace(/<!--.*?-->/g, "").slice(0, 300),
  };
}

test("no sequence of clicks breaks a figure", async (context) => {
  const page = await open(ALL_TAGS.map((tag) => `<${tag} speed="4"></${tag}>`).join(""), {
    head: LOADER,
    reducedMotion: "no-preference",
  });
  let tag;
  for (const round of rounds(context, 1500)) {
    if (round % 30 === 0) {
      tag = ALL_TAGS[(round / 30) % ALL_TAGS.length];
      await page
        .locator(tag)
        .first()
        .evaluate((figure) => figure.scrollIntoView());
    }
    const typed = mutated(pick(["3H3T; 1H:1H; 2H:0; 1T:2T; 2T:1H", "9H2W; 5H:2H; 1W:3L; 2L:0; limit=20"]));
    const { isWorking, state, used } = await page.evaluate(meddle, [
      `main > ${tag}`,
      [random(), random(), random(), random()],
      typed,
    ]);
    assert.ok(isWorking, `round ${round}: ${state} after ${used}`);
  }
});
