// What a course platform is told of a pupil's progress. docs/lesson.md describes it.

import { mended } from "../lesson/stage/progress.js";
import { bestScores } from "../monster/ladder/scores.js";

/**
 * @typedef {import("../lesson/stage/progress.js").Progress} Progress
 * @typedef {import("../lesson/stage/progress.js").StepRecord} StepRecord
 * @typedef {import("../lesson/stage/script.js").Step} Step
 */

const LONGEST_RECORD = 4096;
/** Of the work in the other figures, only the ladder's scores are worth the platform's little room. */
const CARRIED_WORK = ["scores"];

/** @type {(texts: StepRecord["work"], names: string[]) => StepRecord["work"] | undefined} */
function picked(texts, names) {
  const entries = Object.entries(texts).filter(([name]) => names.includes(name));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/**
 * Progress without the work in its figures, which is too long. The record that is sent has a grade, and
 * the work in the present step if there is room for it.
 * @param {Progress} progress
 * @param {Step[]} lesson
 * @param {import("./grade.js").Grade} [grade]
 */
export function summary({ steps, ...rest }, lesson, grade) {
  const kept = lesson.flatMap(({ id }) => {
    const record = steps[id];
    if (!record) return [];
    const taken = lesson.flatMap(({ takes }) => takes.flatMap(([, from, name = ""]) => (from === id ? [name] : [])));
    const [result, work] = [picked(record.result, taken), picked(record.work, CARRIED_WORK)];
    return [[id, { goals: record.goals, aided: record.aided || undefined, result, work }]];
  });
  const short = { ...rest, grade, steps: Object.fromEntries(kept) };
  const present = lesson.find(({ id, hasProgram }) => id === rest.step && !hasProgram)?.id ?? "";
  if (!grade || !steps[present]) return JSON.stringify(short);
  const { taken, work, answer, helped } = steps[present];
  const long = JSON.stringify({
    ...short,
    steps: { ...short.steps, [present]: { ...short.steps[present], taken, work, answer, helped } },
  });
  return long.length <= LONGEST_RECORD ? long : JSON.stringify(short);
}

/**
 * The platform says what has been achieved, and the device adds the work that the platform has not got. Work
 * that reached a goal is dropped if the platform has forgotten the goal, as on a new attempt. Programs are always kept.
 * @param {Progress} platform
 * @param {Progress} device
 * @param {Step[]} lesson
 * @returns {Progress}
 */
export function merged(platform, device, lesson) {
  const steps = { ...platform.steps };
  for (const [id, own] of Object.entries(device.steps)) {
    const { goals = [], aided = false, result = {}, work = {} } = platform.steps[id] ?? {};
    const isCarried = Object.keys(work).some((name) => !CARRIED_WORK.includes(name));
    const hasProgram = lesson.some((step) => step.id === id && step.hasProgram);
    if (!isCarried && (hasProgram || own.goals.every((goal) => goals.includes(goal))))
      steps[id] = { ...own, goals, aided, result, work: { ...own.work, ...work } };
  }
  return { ...platform, steps };
}

/**
 * The device has news that the platform refused. Nothing that either has achieved is lost.
 * @param {Progress} platform
 * @param {Progress} device
 * @returns {Progress}
 */
export function withUnsent(platform, device) {
  const steps = { ...platform.steps };
  for (const [id, own] of Object.entries(device.steps)) {
    const { goals = [], aided = false, result = {}, work = {} } = platform.steps[id] ?? {};
    steps[id] = {
      ...own,
      work: work.scores ? { ...own.work, scores: bestScores(own.work.scores ?? "", work.scores) } : own.work,
      goals: [...new Set([...goals, ...own.goals])],
      aided: aided || own.aided,
      result: { ...result, ...own.result },
    };
  }
  const rank = (/** @type {Progress} */ { bestFight = Infinity, bestHelped }) => bestFight + (bestHelped ? 0.5 : 0);
  const { bestFight, bestHelped } = rank(platform) < rank(device) ? platform : device;
  return mended({ ...platform, ...device, bestFight, bestHelped, bets: { ...platform.bets, ...device.bets }, steps });
}
