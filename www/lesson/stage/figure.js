// Joins a step's figure to the reader's progress. What is recorded follows from how the figure stands.

import { stepRecord } from "./progress.js";

/**
 * @typedef {import("./progress.js").Progress} Progress
 * @typedef {import("./script.js").Step} Step
 * @typedef {import("../../figure/types.js").Standing} Standing
 */

/** @type {(one: object | undefined, other: object | undefined) => boolean} */
const isSame = (one = {}, other = {}) =>
  JSON.stringify(Object.entries(one).sort()) === JSON.stringify(Object.entries(other).sort());

/**
 * What a step's figure opens with.
 * @param {Progress} progress
 * @param {Step} step
 */
function openingOf({ steps }, { id, takes }) {
  const results = takes.map(([name, from = "", source = ""]) => [name, steps[from]?.result[source] ?? null]);
  const taken = /** @type {import("./progress.js").Texts} */ (Object.fromEntries(results));
  // Work that was done with another table means nothing with this one.
  return { taken, work: (isSame(steps[id]?.taken, taken) && steps[id]?.work) || {} };
}

/**
 * @param {Progress} progress
 * @param {Step} step
 * @param {Standing} standing
 * @param {import("./progress.js").Texts} taken
 */
function record(progress, step, { goals, changed, isHelped, finish }, taken) {
  const reached = step.goals.filter((goal) => goals.includes(goal));
  const lastGoal = step.goals.at(-1) ?? "";
  const before = progress.steps[step.id] ?? stepRecord({});
  progress.steps[step.id] = {
    goals: [...new Set([...before.goals, ...reached])],
    aided: before.aided || (isHelped && !before.goals.includes(lastGoal)),
    taken,
    work: changed,
    result: reached.includes(lastGoal) ? changed : before.result,
  };
  const count = finish && step.best && !isHelped ? Reflect.get(finish, step.best) : undefined;
  if (count !== undefined) progress.bestFight = Math.min(count, progress.bestFight ?? count);
}

/**
 * Call it before the figure is in the page, so that it opens with the reader's work in it.
 * @param {import("../../figure/types.js").Resumed} figure
 * @param {Step} step
 * @param {import("./store.js").Store} store
 * @param {{show(standing: Standing): void, restart(): void}} stage
 * @returns {() => boolean} whether the figure still agrees with the progress, which another tab may change
 */
export function joinUp(figure, step, store, stage) {
  let opening = openingOf(store.progress, step);
  const { taken, work } = opening;
  for (const [name, text] of Object.entries(taken)) if (text !== null) figure.setAttribute(name, text);
  const preferred = step.preference && store.progress.coding ? { [step.preference]: store.progress.coding } : {};
  figure.resumed = isSame(work, {}) ? preferred : work;

  const isCurrent = () => JSON.stringify(opening) === JSON.stringify(openingOf(store.progress, step));
  let isChanged = false;
  figure.addEventListener("change", () => {
    isChanged = true;
  });
  figure.addEventListener("standing", (event) => {
    const standing = /** @type {CustomEvent<Standing>} */ (event).detail;
    store.update((progress) => {
      // Two tabs that each stored the same animation would keep restarting each other.
      if (store.isFollowing && !standing.isTouched) return;
      // A goal can come without a change, when Rust finishes its work.
      if (!isChanged && !(standing.goals.length > 0 && isCurrent())) return;
      record(progress, step, standing, taken);
      if (step.preference) progress.coding = standing.texts[step.preference];
      [opening, isChanged] = [openingOf(progress, step), false];
    });
    stage.show(standing);
  });
  // The figure drops damaged work by itself, so what is left is a damaged result that it took.
  figure.addEventListener("invalid", (event) => {
    const { field } = /** @type {CustomEvent<{field: string}>} */ (event).detail;
    const [, source] = step.takes.find(([name = ""]) => name === field && taken[name] !== null) ?? [];
    if (!source) return;
    store.update(({ steps }) => Object.assign(steps[source] ?? {}, { result: {} }));
    stage.restart();
  });
  return isCurrent;
}
