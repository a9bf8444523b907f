// A puzzle with names of its own is played with tokens on a table.

import { html, nothing, svg } from "lit-html";
import { hump, phase, range } from "../../figure/motion.js";
import { token } from "../own-names/tokens.js";
import { inWords } from "../parts.js";
import { change, counts, puff } from "./effects.js";
import { BEATS, centerOf, FIELD_BOX, keptOf, sprite } from "./swing.js";

/**
 * @typedef {import("../parts.js").Words} Words
 * @typedef {import("../parts.js").Rules} Rules
 * @typedef {import("../parts.js").Kind} Kind
 */

const [FLOOR, ROWS, PITCH] = [30, 5, 40];
/** By the number of kinds. */
const COLUMNS = [0, 8, 5, 3, 2];

/**
 * One kind's tokens during a move: some are marked, lifted off and gone in a puff, and then some drop in.
 * @param {Words} say
 * @param {Rules} rules
 * @param {Kind} kind
 * @param {import("./swing.js").Swing} swing
 */
function heap(say, rules, kind, swing) {
  const [[left, , width], { kinds }] = [FIELD_BOX, rules];
  const [middle, columns = 1] = [left + (width * (kinds.indexOf(kind) + 0.5)) / kinds.length, COLUMNS[kinds.length]];
  const shown = (count = 0) => Math.min(columns * ROWS, count);
  const [had, kept, has] = [shown(swing.before[kind]), keptOf(swing, kind, shown), shown(swing.after[kind])];
  /** @type {(from: number, to: number) => import("../anatomy.js").Point[]} */
  const places = (from, to) =>
    range(to - from).map((offset) => {
      const [column, row] = [(from + offset) % columns, Math.floor((from + offset) / columns)];
      return [middle + PITCH * (column - (columns - 1) / 2), FLOOR - 20 - 38 * row];
    });
  const drawing = token(say, rules, kind);
  const tokens = (/** @type {number[][]} */ places) =>
    places.map((place) => svg`<g data-part=${kind} transform="translate(${place})">${drawing}</g>`);
  const [taken, added] = [places(kept, had), places(kept, has)];
  const [[x, y], { hit, fallen, regrow }] = [centerOf(taken), BEATS];
  const lift = (/** @type {number} */ time) => ({
    y: 4 * hump(phase(time, 0.15, hit)) - 62 * phase(time, hit - 0.05, fallen - 0.06),
    opacity: Number(time < fallen),
  });
  const drop = (/** @type {number} */ time) => ({
    y: -70 * (1 - phase(time, regrow - 0.04, 0.9) ** 2) - 9 * hump(phase(time, 0.89, 1)),
    opacity: phase(time, regrow - 0.04, regrow),
  });
  const taking = () => [
    sprite(tokens(taken), swing.move(lift, { isPassing: true })),
    sprite(
      taken.map(([x, y]) => svg`<circle class="marked" cx=${x} cy=${y} r="22" />`),
      swing.between(0, hit - 0.05),
    ),
    puff(swing, [x, y - 62], Math.min(50, 10 + 9 * taken.length), [fallen - 0.07, fallen + 0.1]),
  ];
  return [
    sprite(tokens(places(0, kept))),
    taken.length > 0 ? taking() : nothing,
    sprite(tokens(added), swing.move(drop)),
    (swing.after[kind] ?? 0) > has ? sprite(svg`<text x=${middle} y="-172" font-size="22">⋮</text>`) : nothing,
    change(say, swing, kind, { cutAt: [x, y - 62], grownAt: centerOf(added) }),
  ];
}

/**
 * In place of the field of battle.
 * @param {Rules} rules
 * @returns {typeof import("./scene.js").battlefield}
 */
export const table = (rules) => (say, swing, condition) => {
  const cloth = (/** @type {string} */ sky) => svg`<rect class=${sky} x="-700" y="-220" width="1400" height="300" />
    <rect class="near" x="-700" y=${FLOOR} width="1400" height="60" />`;
  return html`<div class="field-of-battle" role="img" aria-label=${inWords(say, swing.after, swing.kinds)}>
    <div class="layers with-heaps">
      ${sprite(cloth("sky"))}${condition === "dead" ? sprite(cloth("won"), swing.between(1)) : nothing}
      ${rules.kinds.map((kind) => heap(say, rules, kind, swing))}${counts(say, swing)}
    </div></div>`;
};
