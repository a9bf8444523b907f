// The monster taking a swing: what is cut tumbles away, stumps are left, and new parts sprout.

import { nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { clamp, hump, mix, phase, pop } from "../../figure/motion.js";
import { MOST_IN_FULL, middleOf, pose, tipOf } from "../anatomy.js";
import { BODY, limbs, severed, stems, stump, tips } from "../art.js";
import { change, puff, ring } from "./effects.js";
import { BEATS, centerOf, fatesOf, group, sprite } from "./swing.js";

/**
 * @typedef {import("../parts.js").Kind} Kind
 * @typedef {import("../art.js").Mood} Mood
 * @typedef {import("./swing.js").Swing} Swing
 * @typedef {import("./swing.js").Limb} Limb
 * @typedef {import("../anatomy.js").Point} Point
 */

/** More than this tumble away as one. */
const MOST_FALLING_APART = 4;
const { hit, fall, fallen: gone, regrow } = BEATS;

/** @type {(kind: Kind, index: number) => Point} */
const rootOf = (kind, index) => [pose(kind, index).x, pose(kind, index).y];

/**
 * They fly off in an arc, and go up in a puff.
 * @param {Swing} swing
 * @param {Limb[]} pieces
 */
function tumbling(swing, pieces) {
  const middle = centerOf(pieces.map(({ kind, index }) => middleOf(kind, index)));
  const [x, y] = middle;
  // Into the open: up, and away from the other parts.
  const [way, drift, drop] = x < 20 ? [-1, -42, clamp(-165 - y, -44, 30)] : [1, Math.min(30, 150 - x), -66];
  const spin = pieces.length > 1 ? 25 : 130;
  const tumble = (/** @type {number} */ time) => {
    const flown = clamp((time - fall) / (gone - fall), 0, 1);
    const opacity = Number(time >= hit && time < gone);
    return { x: drift * flown, y: drop * flown - 28 * hump(flown), turn: spin * way * flown, opacity };
  };
  return [
    sprite(severed(pieces), swing.move(tumble, { pivot: middle, isPassing: true })),
    puff(swing, [x + drift, y + drop], Math.min(34, 17 + 3 * pieces.length), [gone - 0.07, gone + 0.1]),
  ];
}

/**
 * A part that moves over into a gap. Its stem swings across, and its head keeps its size.
 * @param {Swing} swing
 * @param {Kind} kind
 * @param {{from: number, to: number}} places
 * @param {Mood} mood
 */
function shuffled(swing, kind, { from, to }, mood) {
  const [old, now] = [pose(kind, from), pose(kind, to)];
  const [tipX, tipY] = tipOf(now);
  const partWay = (/** @type {number} */ time) => {
    const between = (/** @type {keyof typeof now} */ key) => mix(old[key], now[key], phase(time, regrow, 1));
    return {
      angle: between("angle"),
      length: between("length"),
      size: between("size"),
      x: between("x"),
      y: between("y"),
    };
  };
  const swingOver = (/** @type {number} */ time) => {
    const { x, y, angle, length } = partWay(time);
    const opacity = Number(time >= regrow);
    return { x: x - now.x, y: y - now.y, turn: angle - now.angle, scale: length / now.length, opacity };
  };
  const follow = (/** @type {number} */ time) => {
    const [x, y] = tipOf(partWay(time));
    return { x: x - tipX, y: y - tipY, scale: partWay(time).size / now.size, opacity: Number(time >= regrow) };
  };
  return [
    sprite(limbs(kind, [from], "glaring"), swing.between(0, regrow)),
    sprite(stems(kind, [to]), swing.move(swingOver, { pivot: [now.x, now.y] })),
    sprite(tips(kind, [to], mood), swing.move(follow, { pivot: [tipX, tipY] })),
  ];
}

/**
 * The parts that are cut, whole until the blow, and then their stumps.
 * @param {Swing} swing
 * @param {Kind} kind
 * @param {Limb[]} fallen
 */
function doomed(swing, kind, fallen) {
  const [first] = fallen;
  if (!first) return nothing;
  const sink = (/** @type {number} */ time) => ({
    scale: 1 - 0.7 * phase(time, regrow - 0.03, regrow + 0.07),
    opacity: Number(time >= hit && time < regrow + 0.07),
  });
  const places = fallen.map(({ index }) => index);
  return [
    sprite(limbs(kind, places, "glaring"), swing.between(0, hit)),
    sprite(fallen.map(stump), swing.move(sink, { pivot: rootOf(kind, first.index), isPassing: true })),
  ];
}

/**
 * The heads that stay screw up their eyes at the blow.
 * @param {Swing} swing
 * @param {number[]} heads
 * @param {Mood} mood
 */
function wincing(swing, heads, mood) {
  const inFull = heads.filter((index) => index < MOST_IN_FULL);
  if (swing.cue === undefined || inFull.length === 0) return nothing;
  return [
    mood === "glaring" ? nothing : sprite(tips("heads", inFull, "glaring"), swing.between(0, hit)),
    sprite(tips("heads", inFull, "flinching"), swing.between(hit, regrow + 0.08)),
  ];
}

/**
 * @param {Swing} swing
 * @param {Kind} kind
 * @param {Mood} mood
 */
function allOf(swing, kind, mood) {
  const { fallen, still, shuffling, sprouting } = fatesOf(swing, kind);
  const sprout = (/** @type {number} */ time) => {
    const grown = phase(time, regrow, 1);
    return { scale: pop(grown) + 0.35 * grown * hump(grown) };
  };
  const unless = (/** @type {unknown[]} */ list, /** @type {() => unknown} */ draw) => (list.length ? draw() : nothing);
  const kept = (/** @type {() => unknown} */ draw) => unless(still, () => sprite(guard([still.join(), mood], draw)));
  return [
    kept(() => stems(kind, still)),
    doomed(swing, kind, fallen),
    unless(sprouting, () =>
      sprite(limbs(kind, sprouting, mood), swing.move(sprout, { pivot: rootOf(kind, sprouting[0] ?? 0) })),
    ),
    shuffling.map((places) => shuffled(swing, kind, places, mood)),
    kept(() => tips(kind, still, mood)),
    kind === "heads" ? wincing(swing, still, mood) : nothing,
  ];
}

/**
 * @param {Swing} swing
 * @param {Mood} mood once the swing is over
 */
export function creature(swing, mood) {
  const recoil = (/** @type {number} */ time) => {
    const shock = hump(phase(time, fall, fall + 0.13));
    return { wide: 1 + 0.035 * shock, tall: 1 - 0.06 * shock };
  };
  const all = (/** @type {Kind} */ kind) => allOf(swing, kind, mood);
  return group(
    [all("wings"), all("tails"), all("heads"), sprite(BODY), all("legs")],
    swing.move(recoil, { pivot: [0, 46] }),
  );
}

/**
 * What is in front of the monster: the marks on what will be cut, the pieces, and how many go and come.
 * @param {import("../parts.js").Words} say
 * @param {Swing} swing
 */
export function aftermath(say, swing) {
  return swing.kinds.map((kind) => {
    const { fallen, sprouting } = fatesOf(swing, kind);
    const [lost, grown] = [fallen.map(({ index }) => index), sprouting];
    const near = (/** @type {number[]} */ places) => centerOf(places.map((index) => middleOf(kind, index)));
    const [x, y] = near(lost);
    const pieces = fallen.length > MOST_FALLING_APART ? [fallen] : fallen.map((limb) => [limb]);
    const marks = svg`${lost.map((index) => ring(kind, index))}`;
    return [
      lost.length > 0 ? sprite(marks, swing.between(0, BEATS.strike)) : nothing,
      pieces.map((some) => tumbling(swing, some)),
      change(say, swing, kind, { cutAt: x < 20 ? [x + 44, y - 34] : [x - 66, y - 4], grownAt: near(grown) }),
    ];
  });
}
