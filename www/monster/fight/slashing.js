// Cutting the monster itself: a slash takes every part that it crosses, and a tap the nearest.

import { html, nothing } from "lit-html";
import { mix, range } from "../../figure/motion.js";
import { following, unlessItScrolls } from "../../figure/stroke.js";
import { MOST_IN_FULL, spineOf } from "../anatomy.js";
import { inWords, KINDS } from "../parts.js";
import { ring } from "./effects.js";
import { FIELD_BOX } from "./swing.js";

/**
 * @typedef {import("../parts.js").Parts} Parts
 * @typedef {import("../anatomy.js").Point} Point
 * @typedef {import("./aim.js").Aim} Aim
 */

/** How near a part's middle each has to come, in the picture's units. */
const REACH = { slash: 8, tap: 28 };

/** @type {(places: import("../../figure/pointer.js").Place[]) => Point[]} */
function inPicture(places) {
  const [left, top, width, height] = FIELD_BOX;
  return places.map(([across, down]) => [left + across * width, top + down * height]);
}

/** A quick hand leaves wide gaps between its points. @type {(points: Point[]) => Point[]} */
const filledIn = (points) =>
  points.flatMap(([x, y], index) => {
    const [toX, toY] = points[index + 1] ?? [x, y];
    const count = 1 + Math.ceil(Math.hypot(toX - x, toY - y) / (REACH.slash / 2));
    return range(count).map((part) => /** @type {Point} */ ([mix(x, toX, part / count), mix(y, toY, part / count)]));
  });

/**
 * The parts that some points come near, the nearest first, each with where that is.
 * @param {Parts} monster
 * @param {Point[]} points
 * @param {number} reach
 * @returns {import("./swing.js").Limb[]}
 */
function limbsNear(monster, points, reach) {
  const gapTo = (/** @type {Point} */ [x, y]) =>
    points.reduce((least, [otherX, otherY]) => Math.min(least, Math.hypot(otherX - x, otherY - y)), Infinity);
  const nearestFirst = (/** @type {{gap: number}} */ one, /** @type {{gap: number}} */ other) => one.gap - other.gap;
  const approaches = KINDS.flatMap((kind) =>
    range(monster[kind] ?? 0).flatMap((index) => {
      const spine = spineOf(kind, index).map(({ point, at }) => ({ limb: { kind, index, at }, gap: gapTo(point) }));
      return spine.sort(nearestFirst).slice(0, 1);
    }),
  );
  return approaches
    .filter(({ gap }) => gap <= reach)
    .sort(nearestFirst)
    .map(({ limb }) => limb);
}

/**
 * A layer over the field. A crowd has no parts that could be told apart.
 * @param {{now: import("./swing.js").FightView["beats"][number], aim: Aim | undefined}} fight
 * @param {(action: import("./aim.js").Aiming) => void} send
 */
export function slashable({ now: { monster, condition }, aim }, send) {
  if (condition !== "alive") return nothing;
  const isCrowd = KINDS.some((kind) => (monster[kind] ?? 0) > MOST_IN_FULL);
  const press = following({
    draw: (surface, places) => surface.querySelector("polyline")?.setAttribute("points", inPicture(places).join(" ")),
    stroke: (_, places) =>
      isCrowd
        ? send({ type: "aim", how: "slash-crowd", limbs: [] })
        : send({ type: "aim", how: "slash", limbs: limbsNear(monster, filledIn(inPicture(places)), REACH.slash) }),
    tap: (_, place) =>
      isCrowd ||
      send({ type: "aim", how: "tap", limbs: limbsNear(monster, inPicture([place]), REACH.tap).slice(0, 1) }),
  });
  const marked = aim && aim.state !== "cut" ? aim.limbs : [];
  return html`<div class="slashable" @pointerdown=${press} @touchmove=${unlessItScrolls}>
    <svg viewBox=${FIELD_BOX.join(" ")}>
      <rect x="-700" y="-204" width="1400" height="276" />${marked.map(({ kind, index }) => ring(kind, index))}<polyline />
    </svg>
    ${monster.tails && !isCrowd ? html`<div class="around-tails"></div>` : nothing}
  </div>`;
}

/**
 * Why a slash or a touch has not cut anything.
 * @param {import("../parts.js").Words} say
 * @param {Aim | undefined} aim
 */
export const aimInWords = (say, aim) =>
  aim && aim.state !== "cut" ? say(`fight.aim.${aim.state}`, { parts: inWords(say, aim.parts) }) : undefined;
