// The map as squares of little monsters, which fill with their distances a ring at a time.

import { nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { blend, cssColor } from "../../figure/canvas.js";
import { phase, range } from "../../figure/motion.js";
import { layersOf } from "../../figure/sprites.js";
import { FLOWER, sketch } from "../art.js";
import { monsterOn, SIDE } from "./model.js";

/** @typedef {import("../parts.js").Parts} Parts */

const [SQUARE, LEFT] = [44, 34];
const FLOOR = SIDE * SQUARE;
const RAMP = [0xfff6cf, 0xd5eebd, 0xb1e2d6, 0xb4d2f0];
const { sprite } = layersOf([0, 0, LEFT + FLOOR, FLOOR + 32]);

/**
 * @param {Parts} monster
 * @returns {[number, number]}
 */
const centerOf = ({ heads = 0, tails = 0 }) => [LEFT + (heads + 0.5) * SQUARE, FLOOR - (tails + 0.5) * SQUARE];

/** @type {(square: number, drawing: unknown) => unknown} */
const on = (square, drawing) => svg`<g transform="translate(${centerOf(monsterOn(square))})">${drawing}</g>`;

/** @param {import("../parts.js").Words} say */
function ground(say) {
  const numbers = (/** @type {number} */ count) => {
    const [x, y] = centerOf({ heads: count, tails: count });
    return svg`<text x=${x} y=${FLOOR + 14}>${count}</text><text x=${LEFT - 9} y=${y + 4}>${count}</text>`;
  };
  return svg`${range(SIDE ** 2).map((square) => on(square, svg`<rect class="dry" x="-22" y="-22" width="44" height="44" />`))}
    <g font-size="13">${range(SIDE).map(numbers)}
      <text x=${LEFT + FLOOR / 2} y=${FLOOR + 29} font-weight="700">${say("kind.heads")}</text>
      <text transform="translate(11 ${FLOOR / 2}) rotate(-90)" font-weight="700">${say("kind.tails")}</text></g>`;
}

const dweller = (/** @type {number} */ square) =>
  on(
    square,
    square
      ? svg`<g transform="translate(0 13) scale(.115)">${sketch(monsterOn(square))}</g>`
      : svg`<g transform="translate(4 19) scale(.62)">${FLOWER}</g>`,
  );

/**
 * @param {Parts} from
 * @param {Parts} to
 */
function arrow(from, to) {
  const [[x, y], [toX, toY]] = [centerOf(from), centerOf(to)];
  const turn = Math.atan2(toY - y, toX - x);
  const barb = (/** @type {number} */ side) =>
    `M${toX} ${toY}l${-9 * Math.cos(turn + side)} ${-9 * Math.sin(turn + side)}`;
  return `M${x} ${y}L${toX} ${toY}${barb(0.5)}${barb(-0.5)}`;
}

/**
 * @param {import("./model.js").Flood} flood
 * @param {import("../parts.js").Words} say
 */
export function floodPicture({ rules, at, swings, distances, marked, flooded, routes }, say) {
  const furthest = Math.max(1, ...distances);
  const isKnown = (/** @type {number} */ square) => flooded || marked.includes(square) || distances[square] === 0;
  const after = (/** @type {number} */ turn) => ({
    cue: flooded || undefined,
    seconds: 4,
    pose: (/** @type {number} */ time) => ({ opacity: phase(time * (furthest + 2), turn - 3, turn - 2) }),
  });
  const ring = (/** @type {number} */ distance) => {
    const isLost = distance < 0;
    const fill = isLost ? nothing : cssColor(blend(RAMP, distance / furthest));
    const mark = svg`<rect class=${isLost ? "lost" : ""} fill=${fill} x="-21.5" y="-21.5" width="43" height="43" />
      <text class=${isLost ? "crossed" : "distance"} x="-11" y="-9" font-size="13" font-weight="800">${isLost ? "✕" : distance}</text>`;
    const squares = range(distances.length).filter((square) => distances[square] === distance && isKnown(square));
    return sprite(
      squares.map((square) => on(square, mark)),
      after(isLost ? furthest + 3 : distance),
    );
  };
  const [x, y] = centerOf(rules.puzzle.start);
  const shortest = svg`<path class="routes" d=${routes?.swings.map(([from, to]) => `M${centerOf(from)}L${centerOf(to)}`).join("") ?? ""} />
    <rect class="start" x=${x - 22} y=${y - 22} width="44" height="44" />`;
  const arrows = at === undefined ? "" : swings.map(([, to]) => arrow(monsterOn(at), to)).join("");
  return [
    sprite(guard([say], () => ground(say))),
    [...new Set(distances)].map(ring),
    routes && at === undefined ? sprite(shortest, after(furthest + 4)) : nothing,
    sprite(guard([], () => range(SIDE ** 2).map(dweller))),
    sprite(svg`<svg width=${LEFT + FLOOR} height=${FLOOR}><path class="arrows" d=${arrows} /></svg>`),
  ];
}
