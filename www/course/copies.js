// A pupil's progress is in two copies, at the platform and on their device. Either may be the newer.

import { fields } from "../figure/saved.js";
import { mended } from "../lesson/stage/progress.js";
import { bestScores } from "../monster/ladder/scores.js";
import { CARRIED_WORK } from "./record.js";

/**
 * @typedef {import("../lesson/stage/progress.js").Progress} Progress
 * @typedef {import("../lesson/stage/progress.js").StepRecord} StepRecord
 * @typedef {import("../lesson/stage/script.js").Step} Step
 * @typedef {object} Stamps times in milliseconds, or 0 in a copy from before there were any
 * @property {number} begun tells one attempt from another
 * @property {number} changed
 * @property {number} erased
 * @typedef {Stamps & {progress: Progress}} Copy
 */

/** @type {(stored: unknown) => Stamps} */
export function stampsIn(stored) {
  const { begun, changed, erased } = fields(stored);
  return { begun: Number(begun) || 0, changed: Number(changed) || 0, erased: Number(erased) || 0 };
}

/**
 * What a device keeps when its achievements are gone: programs, and work that reached no goal.
 * @param {Progress} progress
 * @param {Step[]} lesson
 */
export function withoutAchievements({ steps }, lesson) {
  const kept = lesson.flatMap(({ id, hasProgram }) => {
    const record = steps[id];
    if (!record || !(hasProgram || (record.goals.length === 0 && !record.work.scores))) return [];
    return [[id, { ...record, goals: [], aided: false, result: {} }]];
  });
  return mended({ steps: Object.fromEntries(kept) });
}

/**
 * @param {StepRecord} platform
 * @param {StepRecord} device
 * @param {boolean} isDeviceNewer
 * @returns {StepRecord}
 */
function mergedStep(platform, device, isDeviceNewer) {
  const [older, newer] = isDeviceNewer ? [platform, device] : [device, platform];
  // The platform has the work of one step at most.
  const isCarried = platform.answer || Object.keys(platform.work).some((name) => !CARRIED_WORK.includes(name));
  const { taken, work, answer, helped } = isCarried && !isDeviceNewer ? platform : device;
  const hasScores = platform.work.scores || device.work.scores;
  return {
    ...device,
    ...{ taken, answer, helped },
    work: hasScores ? { ...work, scores: bestScores(device.work.scores ?? "", platform.work.scores ?? "") } : work,
    goals: [...new Set([...platform.goals, ...device.goals])],
    aided: platform.aided || device.aided,
    result: { ...older.result, ...newer.result },
  };
}

/**
 * The goals and best scores of both, unless one was erased after the other last changed, and the newer one's work.
 * @param {Copy} platform
 * @param {Copy} device
 * @param {Step[]} lesson
 * @returns {Progress}
 */
export function merged(platform, device, lesson) {
  const isDeviceNewer = device.changed > platform.changed;
  const unerased = (/** @type {Copy} */ copy, /** @type {Copy} */ other) =>
    other.erased > copy.changed ? withoutAchievements(copy.progress, lesson) : copy.progress;
  const [theirs, ours] = [unerased(platform, device), unerased(device, platform)];
  const steps = { ...theirs.steps };
  for (const [id, own] of Object.entries(ours.steps)) {
    const recorded = theirs.steps[id];
    steps[id] = recorded ? mergedStep(recorded, own, isDeviceNewer) : own;
  }
  const rank = (/** @type {Progress} */ { bestFight = Infinity, bestHelped }) => bestFight + (bestHelped ? 0.5 : 0);
  const { bestFight, bestHelped } = rank(theirs) < rank(ours) ? theirs : ours;
  const [older, newer] = isDeviceNewer ? [theirs, ours] : [ours, theirs];
  return mended({ ...older, ...newer, bestFight, bestHelped, bets: { ...older.bets, ...newer.bets }, steps });
}
