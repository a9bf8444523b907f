// The monster taking a swing: what is cut falls, what is kept makes room, and the rest sprouts.

import { nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { hump, mix, phase, pop, range } from "../../figure/motion.js";
import { layersOf } from "../../figure/sprites.js";
import { BODY, backToFront, crowd, drawn, flinch, limb, MOST_DRAWN, pose, tipOf } from "../art.js";
import { KINDS } from "../parts.js";

/**
 * @typedef {import("../parts.js").Parts} Parts
 * @typedef {import("../parts.js").Kind} Kind
 * @typedef {import("../../figure/sprites.js").Move} Move
 * @typedef {object} Swing The sword strikes until 0.3 of its time, parts fall until 0.6, and the rest is regrowth.
 * @property {Parts} before
 * @property {Parts} left after the cut, before the regrowth
 * @property {Parts} after
 * @property {import("./slashing.js").Limb[]} [aimed] the very parts that were cut, if the reader chose them
 * @property {unknown} cue there is none for a monster at rest
 * @property {number} seconds
 */

/** More limbs than this shift so little that they need no move. */
const MOST_MAKING_ROOM = 4;

/** @type {import("../../figure/sprites.js").Box} */
export const FIELD_BOX = [-260, -204, 452, 276];
export const { sprite, group } = layersOf(FIELD_BOX);

/**
 * @param {Swing} swing
 * @param {Move["pose"]} pose
 * @param {Partial<Move>} [more]
 */
export const during = ({ cue, seconds }, pose, more) => ({ cue, seconds, pose, ...more });

/**
 * @param {Kind} kind
 * @param {Swing} swing
 */
function counts(kind, swing) {
  const [before = 0, left = 0, after = 0] = [swing.before[kind], swing.left[kind], swing.after[kind]];
  const [had, has] = [drawn(before), drawn(after)];
  // In a crowd, a few falling and a few sprouting stand for all that do, or more for a large share.
  const share = Math.ceil((had * left) / before) || 0;
  const inCrowd = Math.min(left, share, had - Math.min(3, before - left), has - Math.min(3, after - left));
  const kept = Math.max(0, Math.max(before, after) > MOST_DRAWN ? inCrowd : left);
  const aimed = swing.aimed?.flatMap((limb) => (limb.kind === kind ? [limb.index] : []));
  const fallen = aimed?.length === had - kept ? aimed : range(had).slice(kept);
  const middle = pose(kind, fallen.reduce((sum, index) => sum + index, 0) / fallen.length, had);
  return { had, has, kept, fallen, middle };
}

/**
 * @param {Swing} swing
 * @param {[number, number]} center
 * @param {number} size
 * @param {[number, number]} when
 */
export function puff(swing, center, size, when) {
  const [x, y] = center;
  const cloud = (/** @type {number} */ index) =>
    svg`<circle cx=${x + size * Math.cos(index * 0.9)} cy=${y + size * Math.sin(index * 0.9)} r=${size * (index % 2 ? 0.5 : 0.7)} />`;
  const billow = (/** @type {number} */ time) => {
    const part = phase(time, ...when);
    return { scale: 0.3 + part, opacity: Math.min(1, 2 * hump(part)) };
  };
  return sprite(
    svg`<g class="puff">${range(7).map(cloud)}</g>`,
    during(swing, billow, { pivot: center, isPassing: true }),
  );
}

/** @type {(kind: Kind) => Move["pose"]} */
const falling = (kind) => (time) => {
  const fallen = phase(time, 0.22, 0.6);
  return { y: 34 * fallen ** 2, turn: (kind === "heads" ? -22 : 22) * fallen, opacity: 1 - fallen ** 2 };
};

/**
 * @param {Kind} kind
 * @param {Swing} swing
 * @param {import("../art.js").Mood} mood
 */
function limbs(kind, swing, mood) {
  const { had, has, kept, fallen, middle } = counts(kind, swing);
  const survivors = range(had).filter((index) => !fallen.includes(index));
  const standing = backToFront(has).map((index) => {
    // New parts sprout where the old ones were cut. If too few do, the others close up.
    const was = has < had ? survivors[index] : survivors.find((survivor) => survivor === index);
    const [from, to] = [pose(kind, was ?? index, had), pose(kind, index, has)];
    const settle = (/** @type {number} */ time) => {
      const grown = phase(time, 0.6, 1);
      if (was === undefined) return { scale: pop(grown) };
      const [x, y, turn] = [from.x - to.x, from.y - to.y, from.angle - to.angle].map((gap) => gap * (1 - grown));
      return { x, y, turn, scale: mix(from.length / to.length, 1, grown) };
    };
    const isStill = was === index && (had === has || kept > MOST_MAKING_ROOM);
    const drawing = guard([index, has, mood], () => svg`<g data-part=${kind}>${limb(kind, index, has, mood)}</g>`);
    return sprite(drawing, isStill ? undefined : during(swing, settle, { pivot: [to.x, to.y] }));
  });
  if (had === kept) return [standing];
  const cut = fallen.map((index) => limb(kind, index, had, "flinching"));
  return [
    standing,
    sprite(cut, during(swing, falling(kind), { pivot: [middle.x, middle.y], isPassing: true })),
    puff(swing, tipOf(middle), 20 + 7 * cut.length, [0.3, 0.7]),
  ];
}

/**
 * @param {Kind} kind
 * @param {Swing} swing
 */
function crowds(kind, swing) {
  const [before = 0, left = 0, after = 0] = [swing.before[kind], swing.left[kind], swing.after[kind]];
  if (Math.max(before, after) <= MOST_DRAWN) return nothing;
  const packed = (/** @type {number} */ count, from = 0, to = 1) =>
    guard([count, from, to], () => crowd(kind, count, [from, to]));
  const leave = (/** @type {number} */ time) => ({ opacity: 1 - phase(time, 0.65, 0.85) });
  const arrive = (/** @type {number} */ time) => ({
    opacity: phase(time, 0.6, 0.75),
    scale: mix(0.8, 1, pop(phase(time, 0.6, 1))),
  });
  if (before === after && before === left) return sprite(packed(after));
  return [
    sprite(packed(before, 0, left / before), during(swing, leave, { isPassing: true })),
    sprite(packed(before, left / before), during(swing, falling(kind), { isPassing: true })),
    sprite(packed(after), during(swing, arrive)),
  ];
}

/**
 * The heads screw up their eyes when something else is cut.
 * @param {Swing} swing
 */
function wince(swing) {
  const { had, has, kept } = counts("heads", swing);
  if (!swing.cue || kept !== had || kept !== has || has > MOST_MAKING_ROOM) return nothing;
  const hurt = during(swing, (time) => ({ opacity: Number(time > 0.2 && time < 0.7) }), { isPassing: true });
  return sprite(
    backToFront(has).map((index) => flinch(index, has)),
    hurt,
  );
}

/**
 * Where the sword should strike.
 * @param {Swing} swing
 */
export function targets(swing) {
  return KINDS.flatMap((kind) => {
    const { had, kept, middle } = counts(kind, swing);
    return had > kept ? [tipOf({ ...middle, length: kind === "legs" ? 8 : 72 })] : [];
  });
}

/**
 * @param {Swing} swing
 * @param {import("../art.js").Mood} mood once the swing is over
 */
export function creature(swing, mood) {
  const all = (/** @type {Kind} */ kind) => limbs(kind, swing, mood);
  const pieces = [crowds("heads", swing), crowds("tails", swing), all("wings"), all("tails"), all("heads")];
  return [pieces, wince(swing), sprite(BODY), all("legs")];
}
