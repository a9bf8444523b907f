// Where an address, "Next" and "Back" lead.

import { isDone } from "./replies.js";
import { steps, stepsOn } from "./script.js";

/**
 * @typedef {import("./script.js").Step} Step
 * @typedef {import("./progress.js").Progress} Progress
 */

/** @param {string | undefined} name of a step or a chapter */
export const stepCalled = (name = "") =>
  steps.find(({ id, chapter, formerIds }) => id === name || chapter === name || formerIds.includes(name));

const MAIN = stepsOn("main");
export const [TITLE, DOORS] = /** @type {[Step, Step]} */ ([steps[0], stepCalled("doors")]);

/**
 * Side steps and later chapters end at the doors. From there, the main path goes on where the reader left it.
 * @param {Step} step
 * @param {Progress} progress
 * @returns {{back: Step | undefined, next: Step}}
 */
export function around(step, progress) {
  if (step === DOORS) {
    const furthest = Math.max(
      0,
      MAIN.findLastIndex((other) => isDone(progress, other)),
    );
    return { back: MAIN[furthest], next: MAIN[furthest + 1] ?? TITLE };
  }
  const [path, place] = [stepsOn(step.path), steps.indexOf(step)];
  const back = path.findLast((other) => steps.indexOf(other) < place);
  const next = path.find((other) => steps.indexOf(other) > place);
  return { back: back ?? (step === TITLE ? undefined : DOORS), next: step.isSide ? DOORS : (next ?? DOORS) };
}
