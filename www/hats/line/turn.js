// When each thing happens in a turn: looking, counting, the word, the hat and the face.

import { clamp } from "../../figure/motion.js";
import { happening } from "../../figure/sprites.js";

/**
 * @typedef {import("./model.js").Line} Line
 * @typedef {import("../../../build/line/core.js").Clue} Clue
 * @typedef {Clue & {where: "behind" | "in-view" | "ahead"}} Tick all the clues out of view on one side make one
 * @typedef {NonNullable<ReturnType<typeof turnOf>>} Turn
 */

/** A longer line is seen through a window that follows the speaker. */
const MOST_SHOWN_WHOLE = 12;
const WINDOW = 10;
/** A longer line is played in leaps. */
const MOST_PLAYED_WHOLE = 30;
const LEAPS = 14;

/** In seconds: to look, for each clue, to stop on the answer, and to speak and be judged. */
const PACES = {
  first: { look: 0.7, tick: 0.45, stop: 0.45, speak: 1.3 },
  second: { look: 0.45, tick: 0.36, stop: 0.35, speak: 1 },
  later: { look: 0.2, tick: 0.15, stop: 0.2, speak: 0.75 },
  hurried: { look: 0.05, tick: 0.05, stop: 0.1, speak: 0.6 },
  unexplained: { look: 0.1, tick: 0, stop: 0, speak: 0.9 },
};

/**
 * The positions in view: from `first`, and up to `end`.
 * @param {Line} line
 */
export function windowOn({ prisoners, step, you }) {
  const shown = prisoners > MOST_SHOWN_WHOLE ? WINDOW : prisoners;
  const latest = you === step ? you : step - 1;
  const first = clamp(Math.floor((latest - 1) / 5) * 5, 0, prisoners - shown);
  return { first, end: first + shown };
}

/**
 * The step that playing goes on to.
 * @param {Line} line
 */
export function nextStep({ step, prisoners, last }) {
  const isLeaping = prisoners > MOST_PLAYED_WHOLE && step >= 2;
  return Math.min(last, step + (isLeaping ? Math.ceil(prisoners / LEAPS) : 1));
}

/**
 * @param {Clue[]} clues
 * @param {{first: number, end: number}} window
 * @returns {Tick[]}
 */
function ticksOf(clues, { first, end }) {
  /** @type {Tick[]} */
  const ticks = [];
  for (const clue of clues) {
    const where = clue.position < first ? "behind" : clue.position < end ? "in-view" : "ahead";
    const joined = where !== "in-view" && ticks.at(-1)?.where === where ? ticks.pop() : undefined;
    ticks.push({ ...clue, worth: clue.worth + (joined?.worth ?? 0), where });
  }
  return ticks;
}

/** @param {Line} line */
function paceOf({ reasoning, step, prisoners }) {
  if (!reasoning) return PACES.unexplained;
  return [PACES.first, PACES.second][step - 1] ?? (prisoners > MOST_SHOWN_WHOLE ? PACES.hurried : PACES.later);
}

/**
 * The turn that brought the line to its step. Times are in seconds.
 * @param {Line} line
 */
export function turnOf(line) {
  const { step, prisoners, reasoning } = line;
  if (step === 0) return undefined;
  const { look, tick, stop, speak } = paceOf(line);
  const ticks = ticksOf(reasoning?.clues ?? [], windowOn(line)).map((one, index) => ({
    ...one,
    from: look + index * tick,
    until: look + (index + 0.7) * tick,
  }));
  const counted = look + ticks.length * tick;
  const word = counted + stop;
  const beats = { look, counted, word, lift: word + 0.33 * speak, face: word + 0.62 * speak, end: word + speak };
  const stills = [look, ...ticks.map(({ until }) => until), beats.lift, beats.face];
  return {
    position: step - 1,
    ticks,
    beats,
    isLast: step === prisoners,
    happening: happening({ cue: step, seconds: beats.end, length: beats.end, stills }),
  };
}
