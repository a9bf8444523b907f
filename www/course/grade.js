// A pupil's grade, which only ever goes up.

/**
 * @typedef {import("../lesson/stage/progress.js").Progress} Progress
 * @typedef {import("../lesson/stage/script.js").Step} Step
 * @typedef {{score: number, status: string, hasSeenCard: boolean}} Grade
 */

const SCORED_CHAPTERS = ["hats", "monster"];
const SCORE_TO_COMPLETE = 50;
/** The steps that were scored in format 1. Two of them had two goals. */
const SCORED_IN_FORMAT_1 = {
  steps: `line hat-bet friends plan three fourth ten clues shrink count pattern listening morning
    fight monster-bet tree runaway deeper twins map counting dragon proof`.split(/\s+/),
  goals: 25,
};

/**
 * The best that the platform, its record or the device says.
 * @param {{version?: number, grade?: Partial<Grade>, steps?: Record<string, {goals?: string[]}>} | undefined} recorded
 * @param {{score: string, status: string}} platform
 * @param {Partial<Grade>} [device]
 * @returns {Grade}
 */
export function gradeIn(recorded, platform, device) {
  const { steps, goals } = SCORED_IN_FORMAT_1;
  const reached = recorded?.version === 1 ? steps.flatMap((id) => recorded.steps?.[id]?.goals ?? []) : [];
  const scores = [platform.score, recorded?.grade?.score, device?.score, Math.round((100 * reached.length) / goals)];
  const status = [platform.status, recorded?.grade?.status, device?.status].find(
    (status) => status === "completed" || status === "passed",
  );
  return {
    score: Math.min(100, Math.max(...scores.map((score) => Number(score) || 0))),
    status: status ?? "incomplete",
    hasSeenCard: Boolean(recorded?.grade?.hasSeenCard || device?.hasSeenCard),
  };
}

/**
 * The score is the percentage of the first two chapters' goals, side doors aside. The card and half of it complete the course.
 * @param {Grade} grade
 * @param {Progress} progress
 * @param {Step[]} lesson
 * @returns {Grade}
 */
export function raised(grade, { step, steps }, lesson) {
  const scored = lesson.filter(({ chapter, isSide }) => SCORED_CHAPTERS.includes(chapter) && !isSide);
  const reached = scored.flatMap(({ id, goals }) => goals.map((goal) => steps[id]?.goals.includes(goal)));
  const isAtEnd = step === lesson.findLast(({ path, isSide }) => path === "main" && !isSide)?.id;
  const score = Math.max(grade.score, Math.round((100 * reached.filter(Boolean).length) / reached.length));
  const hasSeenCard = grade.hasSeenCard || isAtEnd;
  const completes = hasSeenCard && score >= SCORE_TO_COMPLETE && grade.status === "incomplete";
  return { score, status: completes ? "completed" : grade.status, hasSeenCard };
}
