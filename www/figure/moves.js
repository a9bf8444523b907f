// Hands the moves of a picture's layers to the browser.

import { range, wantsLessMotion } from "./motion.js";

/**
 * @typedef {import("./sprites.js").Move} Move
 * @typedef {import("./sprites.js").Pose} Pose
 * @typedef {Keyframe & {offset: number, transform?: string, opacity?: number}} Frame
 */

const POSES_A_SECOND = 30;
const FADE_SECONDS = 0.2;

/**
 * Only what the move changes, since the browser works out each part again for every frame.
 * @param {Move} move
 * @param {number[]} times
 * @returns {Frame[]}
 */
function framesAt({ pose, pivot = [0, 0], box: [left, top, width, height] = [0, 0, 100, 100] }, times) {
  const poses = times.map(pose);
  const has = (/** @type {(keyof Pose)[]} */ ...names) => poses.some((pose) => names.some((name) => name in pose));
  const [slides, turns, fades] = [has("x", "y"), has("turn", "scale", "wide", "tall"), has("opacity")];
  const slide = (/** @type {number | string} */ x, /** @type {number} */ y) =>
    `translate(${typeof x === "string" ? x : `${(100 * x) / width}%`}, ${(100 * y) / height}%)`;
  const [across, down] = [pivot[0] - left, pivot[1] - top];
  const [there, back] = [slide(across, down), slide(-across, -down)];
  return poses.map(({ x = 0, y = 0, turn = 0, scale = 1, wide = scale, tall = scale, opacity = 1 }, index) => ({
    offset: times[index] ?? 0,
    ...(slides && { transform: slide(x, y) }),
    ...(turns && { transform: `${slide(x, y)} ${there} rotate(${turn}deg) scale(${wide}, ${tall}) ${back}` }),
    ...(fades && { opacity }),
  }));
}

/** @param {Move} move */
function flowing(move) {
  const count = Math.ceil(move.seconds * POSES_A_SECOND);
  const times = range(count + 1).map((index) => index / count);
  // Two drawings that change places would otherwise both be ghosts for a moment.
  return framesAt(move, times).map((frame, index, frames) => {
    const isSwitch = Math.abs((frames[index + 1]?.opacity ?? 0.5) - (frame.opacity ?? 0.5)) === 1;
    return isSwitch ? { ...frame, easing: "step-end" } : frame;
  });
}

/**
 * Each still fades into the next. What has changed its place fades out of the old one, and into the new.
 * @param {Move} move
 * @param {number[]} stills
 * @returns {Frame[]}
 */
function crossFading(move, stills) {
  const frames = framesAt(move, [0, ...stills, 1]).map((frame) => ({ opacity: 1, ...frame }));
  return frames.flatMap((frame, index) => {
    const before = frames[index - 1];
    if (!before) return [frame];
    const fade = Math.min(FADE_SECONDS / move.seconds, (frame.offset - before.offset) / 2);
    const unseen = { opacity: 0, offset: frame.offset - fade / 2 };
    const swap = before.transform === frame.transform ? [] : [before, frame].map((one) => ({ ...one, ...unseen }));
    return [{ ...before, offset: frame.offset - fade }, ...swap, frame];
  });
}

/**
 * A running animation costs something in every frame, so the stillness at each end of a move is left out.
 * @param {Element} layer
 * @param {Frame[]} all
 * @param {number} milliseconds
 */
function animate(layer, all, milliseconds) {
  const differs = (/** @type {Frame} */ frame, /** @type {Frame | undefined} */ other) =>
    other !== undefined && (other.transform !== frame.transform || other.opacity !== frame.opacity);
  const frames = all.filter((frame, index) => differs(frame, all[index - 1]) || differs(frame, all[index + 1]));
  const [from, to] = [frames[0]?.offset, frames.at(-1)?.offset];
  if (from === undefined || to === undefined) return undefined;
  return layer.animate(
    frames.map((frame) => ({ ...frame, offset: (frame.offset - from) / (to - from) })),
    { delay: from * milliseconds, duration: (to - from) * milliseconds, fill: "backwards" },
  );
}

/**
 * @param {Element} layer
 * @param {Move} move
 * @param {number} pace
 */
function make(layer, move, pace) {
  const milliseconds = (1000 * move.seconds) / pace;
  if (!wantsLessMotion()) return animate(layer, flowing(move), milliseconds);
  if (move.stills) return animate(layer, crossFading(move, move.stills), milliseconds);
  return move.isPassing ? undefined : layer.animate({ opacity: [0.35, 1] }, 1000 * FADE_SECONDS);
}

/**
 * The whole of a move, for a film, whatever the reader's own wish for motion.
 * @param {Element} layer
 * @param {Move} move
 */
export const inFull = (layer, move) => animate(layer, flowing(move), 1000 * move.seconds);

/** @type {WeakMap<Element, {cue: unknown, animation?: Animation}>} */
const made = new WeakMap();

/**
 * Makes the moves whose cues have changed.
 * @param {ParentNode} figure
 * @param {number | undefined} pace without one, they are skipped
 */
export function makeMoves(figure, pace) {
  for (const layer of figure.querySelectorAll(".layer")) {
    /** @type {Move | undefined} */
    const move = Reflect.get(layer, "move");
    if (made.get(layer)?.cue === move?.cue) continue;
    made.get(layer)?.animation?.cancel();
    const animation = move?.cue !== undefined && pace ? make(layer, move, pace) : undefined;
    made.set(layer, { cue: move?.cue, animation });
  }
}
