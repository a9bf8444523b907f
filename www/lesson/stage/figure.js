// Joins a step's figure to the reader's progress. What is recorded follows from how the figure stands.

import { isSame, savedIn } from "../../figure/saved.js";
import { stepRecord } from "./progress.js";

/**
 * @typedef {import("./progress.js").Progress} Progress
 * @typedef {import("./script.js").Step} Step
 * @typedef {import("../../figure/types.js").Standing} Standing
 */

/**
 * What a step's figure opens with.
 * @param {Progress} progress
 * @param {Step} step
 */
function openingOf({ steps }, { id, takes }) {
  const results = takes.map(([name, from = "", source = ""]) => [name, steps[from]?.result[source] ?? null]);
  const taken = /** @type {import("./progress.js").Edits} */ (Object.fromEntries(results));
  // Work that was done with another table means nothing with this one.
  return { taken, saved: savedIn(isSame(steps[id]?.taken ?? {}, taken) && steps[id]) };
}

/**
 * Fewer swings beat more, and then no help beats help.
 * @param {Progress} progress
 * @param {number} swings
 * @param {boolean} isHelped
 */
function recordFight(progress, swings, isHelped) {
  const { bestFight = Infinity } = progress;
  if (swings > bestFight || (swings === bestFight && isHelped)) return;
  Object.assign(progress, { bestFight: swings, bestHelped: isHelped || undefined });
}

/**
 * @param {Progress} progress
 * @param {Step} step
 * @param {Standing} standing
 * @param {import("./progress.js").Edits} taken
 */
function record(progress, step, { goals, saved, finish }, taken) {
  const { work, answer, helped = false } = saved;
  const reached = step.goals.filter((goal) => goals.includes(goal));
  const lastGoal = step.goals.at(-1) ?? "";
  const before = progress.steps[step.id] ?? stepRecord({});
  const wasDone = before.goals.includes(lastGoal);
  // The answer lets the lesson go on, but never takes the place of what the reader found.
  const isResult = reached.includes(lastGoal) && !(answer && wasDone);
  progress.steps[step.id] = {
    goals: [...new Set([...before.goals, ...reached])],
    aided: before.aided || (helped && !wasDone),
    taken,
    result: isResult ? { ...work, ...answer } : before.result,
    ...saved,
  };
  if (finish && step.best && !answer) recordFight(progress, Reflect.get(finish, step.best), helped);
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
  const [{ taken, saved }, { bestFight }] = [opening, store.progress];
  for (const [name, text] of Object.entries(taken)) if (text !== null) figure.setAttribute(name, text);
  if (step.startsFrom && bestFight) figure.setAttribute(step.startsFrom, `${bestFight}`);
  const preferred = step.preference && store.progress.coding ? { [step.preference]: store.progress.coding } : {};
  figure.resumed = isSame(saved.work, {}) && !saved.answer && !saved.past ? { ...saved, work: preferred } : saved;

  const isCurrent = () => JSON.stringify(opening) === JSON.stringify(openingOf(store.progress, step));
  /** The attempt when the figure was last drawn. @type {string | undefined} */
  let last;
  figure.addEventListener("standing", (event) => {
    const standing = /** @type {CustomEvent<Standing>} */ (event).detail;
    const isChanged = last !== undefined && last !== JSON.stringify(standing.saved);
    last = JSON.stringify(standing.saved);
    store.update((progress) => {
      // Two tabs that each stored the same animation would keep restarting each other.
      if (store.isFollowing && !standing.isTouched) return;
      // A goal can come without a change, when a job ends.
      if (!isChanged && !(standing.goals.length > 0 && isCurrent())) return;
      record(progress, step, standing, taken);
      if (step.preference) progress.coding = standing.shared[step.preference];
      opening = openingOf(progress, step);
    });
    stage.show(standing);
  });
  // The figure drops damaged work by itself, so what is left is a damaged result that it took.
  figure.addEventListener("invalid", (event) => {
    const { field } = /** @type {CustomEvent<{field: string}>} */ (event).detail;
    if (field === step.startsFrom) return figure.removeAttribute(field);
    const [, source] = step.takes.find(([name = ""]) => name === field && taken[name] !== null) ?? [];
    if (!source) return;
    store.update(({ steps }) => Object.assign(steps[source] ?? {}, { result: {} }));
    stage.restart();
  });
  return isCurrent;
}
