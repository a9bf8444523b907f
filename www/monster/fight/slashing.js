// Cutting the monster itself: a slash takes every part that it crosses, and a tap the nearest.

import { html, nothing, svg } from "lit-html";
import { mix, range } from "../../figure/motion.js";
import { following } from "../../figure/stroke.js";
import { MOST_DRAWN, pose, spineOf, tipOf } from "../art.js";
import { KINDS } from "../parts.js";
import { FIELD_BOX } from "./creature.js";

/**
 * @typedef {import("../parts.js").Parts} Parts
 * @typedef {import("../../figure/stroke.js").Point} Point
 * @typedef {{kind: import("../parts.js").Kind, index: number}} Limb
 */

/** How near a part's middle each has to come, in the picture's units. */
const REACH = { slash: 8, tap: 28 };

/** @type {(monster: Parts, limb: Limb) => import("../art.js").Pose} */
const poseOf = (monster, { kind, index }) => pose(kind, index, monster[kind] ?? 0);

/** @type {(surface: Element, points: Point[]) => Point[]} */
function inPicture(surface, points) {
  const { x, y, width } = surface.getBoundingClientRect();
  const [left, top, wide] = FIELD_BOX;
  return points.map(([across, down]) => [left + ((across - x) * wide) / width, top + ((down - y) * wide) / width]);
}

/** A quick hand leaves wide gaps between its points. @type {(points: Point[]) => Point[]} */
const filledIn = (points) =>
  points.flatMap(([x, y], index) => {
    const [toX, toY] = points[index + 1] ?? [x, y];
    const count = 1 + Math.ceil(Math.hypot(toX - x, toY - y) / (REACH.slash / 2));
    return range(count).map((part) => /** @type {Point} */ ([mix(x, toX, part / count), mix(y, toY, part / count)]));
  });

/**
 * The parts that some points come near, the nearest first.
 * @param {Parts} monster
 * @param {Point[]} points
 * @param {number} reach
 */
function limbsNear(monster, points, reach) {
  const limbs = KINDS.flatMap((kind) => range(monster[kind] ?? 0).map((index) => ({ kind, index })));
  const gap = (/** @type {Point} */ [x, y]) =>
    points.reduce((least, [otherX, otherY]) => Math.min(least, Math.hypot(otherX - x, otherY - y)), Infinity);
  return limbs
    .map((limb) => ({ limb, gap: Math.min(...spineOf(limb.kind, poseOf(monster, limb)).map(gap)) }))
    .filter(({ gap }) => gap <= reach)
    .sort((one, other) => one.gap - other.gap)
    .map(({ limb }) => limb);
}

/**
 * A layer over the field. A crowd has no parts that could be told apart.
 * @param {Parts} monster
 * @param {Limb[]} marked
 * @param {{slash(limbs: Limb[]): void, slashCrowd(): void, tap(limb: Limb | undefined): void}} on
 */
export function slashable(monster, marked, on) {
  const isCrowd = KINDS.some((kind) => (monster[kind] ?? 0) > MOST_DRAWN);
  const press = following({
    draw: (surface, points) =>
      surface.querySelector("polyline")?.setAttribute("points", inPicture(surface, points).join(" ")),
    stroke: (surface, points) =>
      isCrowd ? on.slashCrowd() : on.slash(limbsNear(monster, filledIn(inPicture(surface, points)), REACH.slash)),
    tap: (surface, point) => isCrowd || on.tap(limbsNear(monster, inPicture(surface, [point]), REACH.tap)[0]),
  });
  const ring = (/** @type {Limb} */ limb) => {
    const [x, y] = tipOf(poseOf(monster, limb));
    return svg`<circle class="marked" cx=${limb.kind === "heads" ? x - 8 : x} cy=${y - 3} r="33" />`;
  };
  return html`<div class="slashable" @pointerdown=${press}>
    <svg viewBox=${FIELD_BOX.join(" ")}>
      <rect x="-700" y="-204" width="1400" height="276" />${marked.map(ring)}<polyline />
    </svg>
    ${monster.tails && !isCrowd ? html`<div class="around-tails"></div>` : nothing}
  </div>`;
}
