// What a course platform is told of a pupil's progress. docs/lesson.md describes it.

/**
 * @typedef {import("../lesson/stage/progress.js").Progress} Progress
 * @typedef {import("../lesson/stage/progress.js").StepRecord} StepRecord
 * @typedef {import("../lesson/stage/script.js").Step} Step
 */

const LONGEST_RECORD = 4096;
/** Of the work in the other figures, only the ladder's scores are worth the platform's little room. */
export const CARRIED_WORK = ["scores"];

/** @type {(texts: StepRecord["work"], names: string[]) => StepRecord["work"] | undefined} */
function picked(texts, names) {
  const entries = Object.entries(texts).filter(([name]) => names.includes(name));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/**
 * Progress without the work in its figures, which is too long. The record that is sent has a heading, and
 * the work in the present step if there is room for it.
 * @param {Progress} progress
 * @param {Step[]} lesson
 * @param {object} [heading] the grade, the stamps and a serial number
 */
export function summary({ steps, ...rest }, lesson, heading) {
  const kept = lesson.flatMap(({ id }) => {
    const record = steps[id];
    if (!record) return [];
    const taken = lesson.flatMap(({ takes }) => takes.flatMap(([, from, name = ""]) => (from === id ? [name] : [])));
    const [result, work] = [picked(record.result, taken), picked(record.work, CARRIED_WORK)];
    return [[id, { goals: record.goals, aided: record.aided || undefined, result, work }]];
  });
  const short = { ...rest, ...heading, steps: Object.fromEntries(kept) };
  const present = lesson.find(({ id, hasProgram }) => id === rest.step && !hasProgram)?.id ?? "";
  if (!heading || !steps[present]) return JSON.stringify(short);
  const { taken, work, answer, helped } = steps[present];
  const long = JSON.stringify({
    ...short,
    steps: { ...short.steps, [present]: { ...short.steps[present], taken, work, answer, helped } },
  });
  return long.length <= LONGEST_RECORD ? long : JSON.stringify(short);
}
