// What a course platform is told of a pupil's progress. docs/lesson.md describes it.

/**
 * @typedef {import("../lesson/stage/progress.js").Progress} Progress
 * @typedef {import("../lesson/stage/progress.js").StepRecord} StepRecord
 * @typedef {import("../lesson/stage/script.js").Step} Step
 */

const SCORED_CHAPTERS = ["hats", "monster"];
/** Of the work in a figure, only the ladder's scores are worth the platform's little room. */
const CARRIED_WORK = ["scores"];

/** @type {(texts: StepRecord["work"], names: string[]) => StepRecord["work"] | undefined} */
function picked(texts, names) {
  const entries = Object.entries(texts).filter(([name]) => names.includes(name));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/**
 * Progress without the work in its figures, which is too long.
 * @param {Progress} progress
 * @param {Step[]} lesson
 */
export function summary({ steps, ...rest }, lesson) {
  const kept = lesson.flatMap(({ id }) => {
    const record = steps[id];
    if (!record) return [];
    const taken = lesson.flatMap(({ takes }) => takes.flatMap(([, from, name = ""]) => (from === id ? [name] : [])));
    const [result, work] = [picked(record.result, taken), picked(record.work, CARRIED_WORK)];
    return [[id, { goals: record.goals, aided: record.aided || undefined, result, work }]];
  });
  return JSON.stringify({ ...rest, steps: Object.fromEntries(kept) });
}

/**
 * The platform says what has been achieved, and the device adds the work. Work that reached a goal
 * is dropped if the platform has forgotten the goal, as on a new attempt. Programs are always kept.
 * @param {Progress} platform
 * @param {Progress} device
 * @returns {Progress}
 */
export function merged(platform, device) {
  const steps = { ...platform.steps };
  for (const [id, own] of Object.entries(device.steps)) {
    const { goals = [], aided = false, result = {}, work = {} } = platform.steps[id] ?? {};
    if ("code" in own.work || own.goals.every((goal) => goals.includes(goal)))
      steps[id] = { goals, aided, taken: own.taken, result, work: { ...own.work, ...work } };
  }
  return { ...platform, steps };
}

/**
 * The percentage of the first two chapters' goals, side doors aside.
 * @param {Progress} progress
 * @param {Step[]} lesson
 */
export function score({ steps }, lesson) {
  const scored = lesson.filter(({ chapter, isSide }) => SCORED_CHAPTERS.includes(chapter) && !isSide);
  const reached = scored.flatMap(({ id, goals }) => goals.map((goal) => steps[id]?.goals.includes(goal)));
  return Math.round((100 * reached.filter(Boolean).length) / reached.length);
}
