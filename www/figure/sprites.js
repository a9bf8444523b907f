// Pictures in layers. Each is drawn once, at rest, and then the browser slides it into place with
// no layout or painting. So paper and saved pictures never catch anything half done.

import { html } from "lit-html";
import { range } from "./motion.js";

const KEYFRAMES = 20;

/**
 * @typedef {[left: number, top: number, width: number, height: number]} Box
 * @typedef {{x?: number, y?: number, turn?: number, scale?: number, wide?: number, tall?: number, opacity?: number}} Pose
 *   how far from rest, in the picture's own units
 * @typedef {object} Move
 * @property {unknown} cue the move is made whenever this changes
 * @property {number} seconds
 * @property {(time: number) => Pose} pose from time 0 to 1
 * @property {[number, number]} [pivot]
 * @property {boolean} [isPassing] it is unseen at rest
 */

/**
 * The makers of layers for a picture with this view box. They fill an element of class `layers`.
 * @param {Box} box
 */
export function layersOf(box) {
  const classes = (/** @type {Move | undefined} */ move) =>
    `sprite ${move ? "moves" : ""} ${move?.isPassing ? "passing" : ""}`;
  return {
    /** @type {(drawing: unknown, move?: Move) => unknown} */
    sprite: (drawing, move) =>
      html`<svg class=${classes(move)} viewBox=${box.join(" ")} aria-hidden="true" .move=${move && { ...move, box }}>${drawing}</svg>`,
    /** Sprites that move together. @type {(sprites: unknown, move?: Move) => unknown} */
    group: (sprites, move) => html`<div class=${classes(move)} .move=${move && { ...move, box }}>${sprites}</div>`,
  };
}

/**
 * Only what the move changes, since the browser works out each part again for every frame.
 * @param {Move & {box: Box}} move
 */
function keyframes({ pose, pivot = [0, 0], box: [left, top, width, height] }) {
  const poses = range(KEYFRAMES + 1).map((index) => pose(index / KEYFRAMES));
  const has = (/** @type {(keyof Pose)[]} */ ...names) => poses.some((pose) => names.some((name) => name in pose));
  const [slides, turns, fades] = [has("x", "y"), has("turn", "scale", "wide", "tall"), has("opacity")];
  const share = (/** @type {number} */ x, /** @type {number} */ y) =>
    `translate(${(100 * x) / width}%, ${(100 * y) / height}%)`;
  const [across, down] = [pivot[0] - left, pivot[1] - top];
  return poses.map(({ x = 0, y = 0, turn = 0, scale = 1, wide = scale, tall = scale, opacity = 1 }) => {
    const transform = turns
      ? `${share(across + x, down + y)} rotate(${turn}deg) scale(${wide}, ${tall}) ${share(-across, -down)}`
      : share(x, y);
    return { ...((slides || turns) && { transform }), ...(fades && { opacity }) };
  });
}

/**
 * A running animation costs something in every frame, so the stillness at each end of a move is left out.
 * @param {Element} sprite
 * @param {Move & {box: Box}} move
 * @param {number} pace
 */
function animate(sprite, move, pace) {
  const frames = keyframes(move);
  const changes = frames.map(({ transform, opacity }, index) => {
    const before = frames[index - 1];
    return before !== undefined && (before.transform !== transform || before.opacity !== opacity);
  });
  const [first, last] = [changes.indexOf(true) - 1, changes.lastIndexOf(true)];
  if (last < 0) return undefined;
  const interval = (1000 * move.seconds) / pace / KEYFRAMES;
  const timing = { delay: first * interval, duration: (last - first) * interval };
  return sprite.animate(frames.slice(first, last + 1), { ...timing, fill: "backwards" });
}

/** @type {WeakMap<Element, {cue: unknown, animation?: Animation}>} */
const made = new WeakMap();

/**
 * Makes the moves whose cues have changed.
 * @param {ParentNode} scene
 * @param {number | undefined} pace without one, they are skipped
 * @returns {Element[]} their sprites
 */
export function makeMoves(scene, pace) {
  return [...scene.querySelectorAll(".sprite")].filter((sprite) => {
    /** @type {(Move & {box: Box}) | undefined} */
    const move = Reflect.get(sprite, "move");
    if (made.get(sprite)?.cue === move?.cue) return false;
    made.get(sprite)?.animation?.cancel();
    const animation = move && pace ? animate(sprite, move, pace) : undefined;
    made.set(sprite, { cue: move?.cue, animation });
    return true;
  });
}

/**
 * In place of their moves, for a reader who wants less motion.
 * @param {Element[]} sprites
 */
export function crossFade(sprites) {
  for (const sprite of sprites) if (!sprite.matches(".passing")) sprite.animate({ opacity: [0.35, 1] }, 250);
}
