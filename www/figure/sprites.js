// Pictures in layers. Each is drawn once, at rest, and then the browser slides it into place with
// no layout or painting. So paper and saved pictures never catch anything half done.

import { html } from "lit-html";

/**
 * @typedef {[left: number, top: number, width: number, height: number]} Box
 * @typedef {{x?: number | string, y?: number, turn?: number, scale?: number, wide?: number, tall?: number, opacity?: number}} Pose
 *   how far from rest, in the picture's own units. `x` may be a CSS length instead.
 * @typedef {object} Move
 * @property {unknown} cue the move is made whenever this changes to something other than undefined
 * @property {number} seconds
 * @property {(time: number) => Pose} pose from time 0 to 1
 * @property {[number, number]} [pivot]
 * @property {boolean} [isPassing] it is unseen at rest
 * @property {number[]} [stills] the times that are shown to a reader who wants less motion
 * @property {Box} [box] without one, the units are hundredths of the element
 * @typedef {ReturnType<typeof happening>} Happening
 */

/**
 * The classes of an element that has this as its `move` property.
 * @param {Move | undefined} move
 */
export const moving = (move) => `layer ${move?.cue === undefined ? "" : "moves"} ${move?.isPassing ? "passing" : ""}`;

/**
 * The makers of layers for a picture with this view box. They fill an element of class `layers`.
 * @param {Box} box
 */
export function layersOf(box) {
  return {
    /** @type {(drawing: unknown, move?: Move) => unknown} */
    sprite: (drawing, move) =>
      html`<svg class="sprite ${moving(move)}" viewBox=${box.join(" ")} aria-hidden="true" .move=${move && { ...move, box }}>${drawing}</svg>`,
    /** Sprites that move together. @type {(sprites: unknown, move?: Move) => unknown} */
    group: (sprites, move) =>
      html`<div class="sprite ${moving(move)}" .move=${move && { ...move, box }}>${sprites}</div>`,
  };
}

/**
 * Makes the moves of one turn or swing, so that they keep time with each other. They count it from 0 to `length`.
 * @param {{cue: unknown, seconds: number, length?: number, stills?: number[]}} timing
 */
export function happening({ cue, seconds, length = 1, stills }) {
  const shared = { cue, seconds, stills: stills?.map((time) => time / length) };
  /** @type {(pose: Move["pose"], more?: Partial<Move>) => Move} */
  const move = (pose, more) => ({ ...shared, pose: (time) => pose(time * length), ...more });
  /** Seen from one time until another. With no end, it stays. @param {number} from */
  const between = (from, until = Infinity) =>
    move((time) => ({ opacity: Number(time >= from && time < until) }), { isPassing: until < Infinity });
  return { cue, move, between };
}

/** For what is simply there. */
export const AT_REST = happening({ cue: undefined, seconds: 1 });
