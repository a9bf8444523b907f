// Progress in earlier formats. Whatever was finished then is finished now.

import { fromPockets, isPocket } from "../../embed/pockets.js";
import { only } from "../../figure/saved.js";
import { bestScores } from "../../monster/ladder/scores.js";

/** @typedef {import("./progress.js").StepRecord} StepRecord */

/** @type {StepRecord} */
const UNTOUCHED = { goals: [], aided: false, taken: {}, work: {}, result: {} };
const HELP = ["misses", "nudged", "shown"];

/** @param {StepRecord} record */
const isDone = ({ goals }) => goals.length > 0;
/** @param {StepRecord} record */
const hasWork = ({ work }) => Object.keys(work).length > 0;
/** @param {StepRecord} record */
const helpIn = ({ work }) => Object.fromEntries(Object.entries(work).filter(([name]) => HELP.includes(name)));

/**
 * "Ten" and "The clues" are one story: six steps of doubling, and then eight clues.
 * @param {StepRecord} ten
 * @param {StepRecord} clues
 * @returns {StepRecord}
 */
function joinedTen(ten, clues) {
  const { seed = null, answer = null, clues: used } = clues.work;
  /** @type {StepRecord["work"]} */
  const doubling = ten.work.prisoners ? { step: `${Number(ten.work.prisoners) - 4}` } : {};
  /** @type {StepRecord["work"]} */
  const halving = used || answer ? { step: `${answer ? 14 : 6 + Math.min(8, `${used}`.split(",").length)}` } : {};
  const answered = {
    ...(seed && { seed }),
    ...(answer && { answer }),
    ...(isDone(clues) && hasWork(clues) && { streak: "2" }),
  };
  return {
    goals: isDone(clues) ? ["doubled", "freed"] : ten.goals,
    aided: ten.aided || clues.aided,
    taken: hasWork(clues) ? clues.taken : ten.taken,
    work: { ...helpIn(ten), ...helpIn(clues), ...doubling, ...halving, ...answered },
    result: {},
  };
}

/**
 * "Shrink it" and "One number" found what "One row" does.
 * @param {StepRecord} shrink
 * @param {StepRecord} count
 * @returns {StepRecord}
 */
function joinedRow(shrink, count) {
  const [aided, colour] = [shrink.aided || count.aided, count.result.summary ?? "reds"];
  if (!isDone(count))
    return {
      ...shrink,
      aided,
      goals: isDone(shrink) ? ["explored"] : [],
      work: isDone(shrink) ? { task: "choose" } : {},
      result: {},
    };
  const work = { task: "call", count: colour, streak: "3" };
  return {
    goals: ["explored", "called"],
    aided,
    taken: count.taken,
    work: hasWork(count) ? work : {},
    result: { count: colour },
  };
}

/** Format 1 was for a lesson with other steps. @param {Record<string, StepRecord>} steps */
export function fromFormat1({ clues, shrink, count, ...steps }) {
  const { ten, listening, dragon } = steps;
  if (ten || clues) steps.ten = joinedTen(ten ?? UNTOUCHED, clues ?? UNTOUCHED);
  if (shrink || count) steps.row = joinedRow(shrink ?? UNTOUCHED, count ?? UNTOUCHED);
  // One right answer finished it, where three now do.
  if (listening && isDone(listening) && hasWork(listening)) listening.work.streak = "2";
  if (dragon && isDone(dragon)) dragon.goals = ["stuck"];
  return steps;
}

/**
 * Three steps have been folded into their neighbours, and three others have other goals.
 * @param {Record<string, StepRecord>} old
 */
function withFewerSteps({ pattern, morning, "monster-bet": bet, ...steps }) {
  /** @type {(id: string, goals: string[], from?: StepRecord) => void} */
  const credit = (id, goals, from) => {
    const record = steps[id] ?? { ...UNTOUCHED, taken: from?.taken ?? {} };
    const isNew = goals.some((goal) => !record.goals.includes(goal));
    const aided = record.aided || (isNew && Boolean(from?.aided));
    steps[id] = { ...record, goals: [...new Set([...record.goals, ...goals])], aided };
  };
  const has = (/** @type {string} */ id, /** @type {string} */ goal) => steps[id]?.goals.includes(goal);
  if (pattern && isDone(pattern)) credit("row", ["explored", "called"], pattern);
  if (morning && isDone(morning)) credit("listening", ["freed"], morning);
  if (bet && isDone(bet)) credit("tree", ["bet"]);
  if (has("friends", "works")) credit("friends", ["joined"]);
  if (has("map", "flooded")) credit("map", ["walked"]);
  if (has("dragon", "stuck")) credit("dragon", ["tried"]);
  return steps;
}

/** Format 2 had more steps and no history, and Endless had a ladder of its own. @param {Record<string, StepRecord>} old */
export function fromFormat2(old) {
  const records = Object.entries(old).map(([id, record]) => {
    const result = only(record.result, (name, text) => !isPocket(name, text));
    return /** @type {const} */ ([id, { ...record, result, ...fromPockets(record.work, id === "tree") }]);
  });
  /** @type {Record<string, StepRecord>} */
  const steps = withFewerSteps(Object.fromEntries(records));
  const { ladder = UNTOUCHED, endless } = steps;
  if (endless?.work.scores)
    steps.ladder = {
      ...ladder,
      work: { ...ladder.work, scores: bestScores(ladder.work.scores ?? "", endless.work.scores) },
    };
  return steps;
}
