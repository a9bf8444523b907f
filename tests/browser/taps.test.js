// Nothing moves under a finger.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ALL_TAGS, show } from "../support/browser.js";
import { PHONE } from "../support/lesson.js";

const STATES = [
  ...ALL_TAGS.map((tag) => `<${tag}>`),
  '<hat-line you="4" step="4">',
  '<hat-table mode="grow">',
  '<hat-table mode="check">',
  '<hat-team prisoners="4" grown>',
  '<hat-mosaic mode="halve" clues="0,1,2,3,5,6,7,8,9">',
  '<hat-row task="choose">',
  '<hat-game sees="all" speak="together" pass tried>',
  '<hat-listen tried="0,1">',
  '<monster-fight played="1,3,1,2,3">',
  '<monster-fight played="1" shown="3">',
  '<monster-search method="deepening">',
  '<monster-search method="breadth">',
  '<monster-flood marked="2,4,15">',
  '<monster-proof divisor="3">',
  '<hat-riddle step="2">',
  '<monster-ladder played="0,0">',
  '<monster-ladder rung="4" proving>',
];
/** The squares of a map and the prisoners of a line are all alike, so a few stand for the rest. */
const TAPPED =
  "button:not([aria-disabled], :is(.touchable, .square, .line-up, .plan) > :nth-child(n + 3), .file > :nth-child(n + 3) *)";

/** Runs in the page. Taps each control of a fresh copy of the figure, and lists what moved. */
async function tapEach([markup, tapped]) {
  const drawn = async () => {
    // A measured scene is drawn again once its width is known.
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    if (window.deep(document, "[aria-busy=true]").length > 0) await drawn();
  };
  const controls = () => window.deep(document, tapped).filter(window.isShown);
  const faults = controls().length > 0 ? [] : [`${markup} has nothing to tap`];
  for (const index of controls().keys()) {
    document.querySelector("main").innerHTML = markup;
    await new Promise((resolve) => document.addEventListener("ready", resolve, { once: true }));
    await drawn();
    const control = controls()[index];
    const name = control.textContent.trim().slice(0, 30);
    // A tab puts on another figure.
    if (control.matches(".choices *")) continue;
    window.movedControls();
    control.focus();
    control.click();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    faults.push(...window.movedControls().map((moved) => `${markup} ${name} moved ${moved}`));
    if (document.activeElement === document.body) faults.push(`${markup} ${name} lost the focus`);
    // These pages ask for reduced motion.
    const animations = document.querySelector("main > *").shadowRoot.getAnimations();
    faults.push(...animations.flatMap(({ animationName }) => animationName ?? []));
  }
  return faults;
}

test("no tap moves a control, loses the focus or starts an unwanted animation", async () => {
  const faults = [];
  for (const markup of STATES) {
    const page = await show(markup, PHONE);
    // A bar shows that Python is on its way, and Python itself is not needed.
    await page.route(/run-python/, () => {});
    faults.push(...(await page.evaluate(tapEach, [markup, TAPPED])));
  }
  assert.deepEqual(faults, []);
});
