// The knight: he crouches, leaps to the parts, cuts through them, holds still, and hops back.

import { nothing, svg } from "lit-html";
import { clamp, hump, mix, phase, pop } from "../../figure/motion.js";
import { across, along, curveOf, pose } from "../anatomy.js";
import { BEATS, centerOf, cutPoint, fatesOf, group, sprite } from "./swing.js";

/**
 * @typedef {import("./swing.js").Swing} Swing
 * @typedef {import("../anatomy.js").Point} Point
 * @typedef {import("../anatomy.js").Curve} Curve
 */

/** The reader, still in their stripes and scarf. */
const KNIGHT = svg`<g transform="translate(-224 48)">
  <path class="inked" fill="#9a55e0" d="M-6-42Q-26-30-27-8q12 5 22-4zM-2-66q-4-16-22-11 8 3 7 12 7-5 11 2z" />
  <path class="inked" fill="#8f96ad" d="M-9-16v16h11l-3-4v-9h4v13h12l-4-5v-11z" />
  <path class="inked" fill="#f4f1ea" d="M-11-14l2-24q10-6 20 0l2 24z" /><path stroke="#5d5875" stroke-width="3" d="M-8-28h18M-8-20h19" />
  <path class="inked" fill="#9a55e0" d="M-11-43h25v6q-12 6-25 0z" />
  <path class="inked" fill="#dfe3ee" d="M-12-52a14 14 0 0 1 28 0v9q-14 7-28 0z" /><path class="ink" d="M-1-57h17v8h-17q-4-4 0-8z" />
  <path stroke="#fff" stroke-width="2.5" d="M4-53h0M11-53h0" /></g>`;
const SWORD = svg`<path class="inked" fill="#f6f8fc" d="M20-4h48l10 4-10 4H20z" /><path class="inked" fill="#f7cb2e" d="M17-9h4v18h-4z" />
  <rect class="inked" fill="#dfe3ee" x="-3" y="-4" width="20" height="8" rx="4" />`;
const SPARK = "m0-26l6 17 17-9-10 16 15 9-18 1 2 19-12-15-13 13 4-18-18-4 17-7-7-16 14 9z";
/** @type {Point} */
const SHOULDER = [-220, 15];
/** From the shoulder to the part of the blade that cuts. */
const REACH = 56;
/** How far a stroke goes before the first part, and after the last. */
const OVERSHOOT = 36;
const SWORD_ANGLES = { ready: -68, raised: -84, lowered: 24, drawnBack: -135, biting: -42, through: 36 };

/**
 * The stroke that passes through all the parts that are cut: downwards, or else away from the knight.
 * @param {Swing} swing
 * @returns {Curve | undefined}
 */
export function strokeOf(swing) {
  const fallen = swing.kinds.flatMap((kind) => fatesOf(swing, kind).fallen);
  const [first] = fallen;
  if (!first) return undefined;
  const points = fallen.map(cutPoint);
  const extent = (/** @type {0 | 1} */ axis) =>
    Math.max(...points.map((point) => point[axis])) - Math.min(...points.map((point) => point[axis]));
  const [acrossX, acrossY] = across(curveOf(first.kind, pose(first.kind, first.index)), first.at);
  const isFlat = points.length > 1 ? extent(0) > 1.5 * extent(1) : Math.abs(acrossX) > 1.5 * Math.abs(acrossY);
  const axis = isFlat ? 0 : 1;
  points.sort((one, other) => one[axis] - other[axis]);
  const [[fromX, fromY] = [0, 0], [toX, toY] = [0, 0]] = [points[0], points.at(-1)];
  const gap = Math.hypot(toX - fromX, toY - fromY);
  const flip = Math.sign(isFlat ? acrossX : acrossY);
  const [stepX, stepY] = gap > 0 ? [(toX - fromX) / gap, (toY - fromY) / gap] : [flip * acrossX, flip * acrossY];
  /** @type {[Point, Point]} */
  const [start, end] = [
    [fromX - OVERSHOOT * stepX, fromY - OVERSHOOT * stepY],
    [toX + OVERSHOOT * stepX, toY + OVERSHOOT * stepY],
  ];
  const middle = centerOf(points.length > 2 ? points.slice(1, -1) : points);
  const bent = (/** @type {number} */ share, /** @type {0 | 1} */ axis) =>
    mix(start[axis], end[axis], share) + (4 / 3) * (middle[axis] - (start[axis] + end[axis]) / 2);
  return [start, [bent(1 / 3, 0), bent(1 / 3, 1)], [bent(2 / 3, 0), bent(2 / 3, 1)], end];
}

/**
 * Where the knight is, from his place at rest, and the angle of his sword.
 * @param {Curve} stroke
 * @param {number} time
 * @param {number} rest the sword's angle once the swing is over
 */
export function stanceAt(stroke, time, rest) {
  const { ready, drawnBack, biting, through } = SWORD_ANGLES;
  const cut = clamp((time - BEATS.strike) / (BEATS.hit - BEATS.strike), 0, 1);
  // What is high up he cuts from below, and what is low from above.
  const tilt = clamp(0.9 * (along(stroke, 0.5)[1] + 90), -64, 0) + clamp(along(stroke, 0.5)[1], 0, 30);
  const [[bladeX, bladeY], cutting] = [along(stroke, cut), mix(biting, through, cut) + tilt];
  const turn = (cutting * Math.PI) / 180;
  const [x, y] = [bladeX - REACH * Math.cos(turn) - SHOULDER[0], bladeY - REACH * Math.sin(turn) - SHOULDER[1]];
  const [out, home] = [phase(time, BEATS.leap, BEATS.strike), phase(time, BEATS.fall, BEATS.fallen + 0.04)];
  // He clears the monster on his way to its tails, and never leaves the picture.
  const height = clamp(Math.min(170 + y / 2, 2 * (175 + y)), 0, x / 1.4 - 50);
  const woundUp = mix(ready, drawnBack, phase(time, 0, BEATS.leap + 0.05));
  const swung = mix(woundUp, cutting, phase(time, BEATS.strike - 0.05, BEATS.strike));
  return {
    x: x * (out - home),
    y: Math.min(16, y) * (out - home) - height * (hump(out) + hump(home)),
    angle: mix(mix(swung, ready, home), rest, phase(time, BEATS.told, BEATS.told + 0.1)),
  };
}

/**
 * The streak that the blade leaves, and the spark where it lands.
 * @param {Swing} swing
 * @param {Curve} stroke
 */
function streak(swing, stroke) {
  const [start, one, other, end] = stroke;
  const [outX, outY] = across(stroke, 0.5);
  const moved = (/** @type {Point} */ [x, y], /** @type {number} */ by) => [x + by * outX, y + by * outY];
  const outline = `M${start}C${moved(one, 3)} ${moved(other, 9)} ${end}C${moved(other, -20)} ${moved(one, -11)} ${start}`;
  const flash = (/** @type {number} */ time) => ({
    scale: clamp((time - BEATS.strike) / (BEATS.hit - BEATS.strike), 0, 1),
    opacity: 1 - phase(time, BEATS.fall, BEATS.fall + 0.06),
  });
  const middle = along(stroke, 0.5);
  const burst = (/** @type {number} */ time) => ({
    scale: pop(phase(time, BEATS.hit - 0.04, BEATS.hit + 0.01)),
    opacity: Number(time < BEATS.fall),
  });
  return [
    sprite(svg`<path class="slash" d=${outline} />`, swing.move(flash, { pivot: start, isPassing: true })),
    sprite(svg`<path class="spark" d="M${middle}${SPARK}" />`, swing.move(burst, { pivot: middle, isPassing: true })),
  ];
}

/**
 * @param {Swing} swing
 * @param {"ready" | "raised" | "lowered"} guard how he holds his sword once the swing is over
 */
export function knight(swing, guard) {
  const [stroke, rest] = [strokeOf(swing), SWORD_ANGLES[guard]];
  const sword = svg`<g transform="translate(${SHOULDER}) rotate(${rest})">${SWORD}</g>`;
  const travel = (/** @type {number} */ time) => {
    const { x, y } = stroke ? stanceAt(stroke, time, rest) : { x: 0, y: 0 };
    const crouch = hump(phase(time, 0, BEATS.leap + 0.03)) + hump(phase(time, BEATS.fallen + 0.02, BEATS.regrow));
    const cheer = guard === "raised" ? hump(phase(time, BEATS.toppled + 0.1, BEATS.end)) : 0;
    const lean = phase(time, BEATS.strike - 0.04, BEATS.hit) - phase(time, BEATS.fall, BEATS.fallen);
    return { x, y: y - 24 * cheer + 5 * crouch, tall: 1 - 0.16 * crouch, wide: 1 + 0.1 * crouch, turn: 8 * lean };
  };
  const wield = (/** @type {number} */ time) => ({ turn: stroke ? stanceAt(stroke, time, rest).angle - rest : 0 });
  return [
    stroke ? streak(swing, stroke) : nothing,
    group(
      [sprite(KNIGHT), sprite(sword, swing.move(wield, { pivot: SHOULDER }))],
      swing.move(travel, { pivot: SHOULDER }),
    ),
  ];
}
