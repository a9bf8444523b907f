// The field where the knight meets the monster.

import { html, nothing, svg } from "lit-html";
import { hump, phase, pop } from "../../figure/motion.js";
import { FLOWER, MOST_DRAWN } from "../art.js";
import { KINDS, total } from "../parts.js";
import { creature, during, group, puff, sprite, targets } from "./creature.js";

/**
 * @typedef {import("../../../build/solver/core.js").Condition} Condition
 * @typedef {import("./creature.js").Swing} Swing
 */

const FIELD = svg`<g transform="translate(-28 -4)">
  <rect class="sky" x="-700" y="-200" width="1400" height="280" />
  <circle class="sun" cx="-190" cy="-152" r="21" />
  <path class="cloud" d="M-330-120a15 15 0 0 1 17-16 21 21 0 0 1 39 2q16 0 16 14zM236-92a12 12 0 0 1 14-13 17 17 0 0 1 31 2q13 0 13 11z" />
  <path class="far" d="M-700 0Q-520-90-400-20-300-84-190-18-80-60 40-14 190-88 310-22 480-96 700 0v80H-700z" />
  <path class="far" d="M262-26v-40h6v5h5v-5h6v5h5v-5h6v18h16v-10l8-13 8 13v40z" />
  <path class="near" d="M-700 26Q-380 8-120 30 160 14 700 28v52H-700z" />
  <path class="grass" d="M-290 58l-3-7M-286 58l2-9M-112 64l-3-7M-108 64l2-9M132 60l-3-7M136 60l2-9M280 54l-3-7M284 54l2-9" /></g>`;

/** The reader, still in their stripes and scarf. */
const KNIGHT = svg`<g transform="translate(-224 48)">
  <path class="inked" fill="#9a55e0" d="M-6-42Q-26-30-27-8q12 5 22-4zM-2-66q-4-16-22-11 8 3 7 12 7-5 11 2z" />
  <path class="inked" fill="#8f96ad" d="M-9-16v16h11l-3-4v-9h4v13h12l-4-5v-11z" />
  <path class="inked" fill="#f4f1ea" d="M-11-14l2-24q10-6 20 0l2 24z" /><path stroke="#5d5875" stroke-width="3" d="M-8-28h18M-8-20h19" />
  <path class="inked" fill="#9a55e0" d="M-11-43h25v6q-12 6-25 0z" />
  <path class="inked" fill="#dfe3ee" d="M-12-52a14 14 0 0 1 28 0v9q-14 7-28 0z" /><path class="ink" d="M-1-57h17v8h-17q-4-4 0-8z" />
  <path stroke="#fff" stroke-width="2.5" d="M4-53h0M11-53h0" /></g>`;
/** @type {[number, number]} */
const SHOULDER = [-220, 15];
const SWORD_ANGLES = { ready: -52, raised: -84, lowered: 28 };

/**
 * @param {Swing} swing
 * @param {keyof typeof SWORD_ANGLES} stance once the swing is over
 */
function knight(swing, stance) {
  const angle = SWORD_ANGLES[stance];
  const sword = svg`<g transform="translate(${SHOULDER}) rotate(${angle})">
    <path class="inked" fill="#f6f8fc" d="M20-3.500h38l8 3.5-8 3.500h-38z" /><path class="inked" fill="#f7cb2e" d="M17-9h4v18h-4z" />
    <rect class="inked" fill="#dfe3ee" x="-3" y="-4" width="20" height="8" rx="4" /></g>`;
  const strike = (/** @type {number} */ time) => {
    const swung = 85 * hump(phase(time, 0.1, 0.55)) - 50 * hump(phase(time, 0, 0.16));
    return { turn: swung + (SWORD_ANGLES.ready - angle) * (1 - phase(time, 0.6, 1)) };
  };
  const lunge = (/** @type {number} */ time) => {
    const [forward, cheer] = [hump(phase(time, 0, 0.5)), stance === "raised" ? hump(phase(time, 0.6, 1)) : 0];
    return { x: 62 * forward, y: -16 * forward - 14 * cheer };
  };
  return group([sprite(KNIGHT), sprite(sword, during(swing, strike, { pivot: SHOULDER }))], during(swing, lunge));
}

/** @param {Swing} swing */
function slashes(swing) {
  const sweep = (/** @type {number} */ time) => {
    const part = phase(time, 0.1, 0.4);
    return { opacity: Math.min(1, 2 * hump(part)), turn: 40 * part, scale: 0.6 + 0.6 * part };
  };
  return targets(swing).map((pivot) =>
    sprite(
      svg`<path class="slash" transform="translate(${pivot}) rotate(${pivot[0] < 0 ? -55 : 25})" d="M-58 6Q0-30 58 6 0-14-58 6z" />`,
      during(swing, sweep, { pivot, isPassing: true }),
    ),
  );
}

/**
 * A monster with nothing left goes up in a puff, and leaves a flower.
 * @param {Swing} swing
 */
function vanishing(swing) {
  const fade = during(swing, (time) => ({ opacity: Number(time < 0.8) }), { isPassing: true });
  const bloom = during(swing, (time) => ({ scale: pop(phase(time, 0.7, 1)) }), { pivot: [0, 46] });
  return [
    sprite(svg`<g transform="translate(0 46) scale(1.3)">${FLOWER}</g>`, bloom),
    group(creature(swing, "flinching"), fade),
    puff(swing, [0, 0], 62, [0.6, 1]),
  ];
}

/**
 * The swing that brings a fight to one of its beats.
 * @param {import("../../../build/solver/core.js").FightView["beats"]} beats
 * @param {number} step
 * @param {number} seconds
 * @param {unknown} [cue]
 * @returns {Swing}
 */
export function swingTo(beats, step, seconds, cue = step) {
  const now = /** @type {(typeof beats)[number]} */ (beats[step]);
  const before = (beats[step - 1] ?? now).monster;
  return { before, left: now.left, after: now.monster, cue: step ? cue : undefined, seconds };
}

/**
 * @param {import("../parts.js").Words} say
 * @param {Swing} swing
 * @param {Condition | "hopeless"} condition after the swing
 * @param {string} label
 * @param {unknown} [over] a layer to touch
 */
export function battlefield(say, swing, condition, label, over) {
  const isWon = condition === "dead";
  const isLost = !isWon && condition !== "alive";
  const mood = isWon ? "flinching" : isLost ? "smug" : "glaring";
  const crowded = KINDS.filter((kind) => (swing.after[kind] ?? 0) > MOST_DRAWN);
  const shadow = svg`<ellipse class="shadow" cx="6" cy="47" rx="84" ry="8" />`;
  return html`<div class="field-of-battle" role="img" aria-label=${label}>
    <div class="layers">
      ${sprite(FIELD)}
      ${isWon && total(swing.after) === 0 ? vanishing(swing) : [sprite(shadow), creature(swing, mood)]}
      ${slashes(swing)}${knight(swing, isWon ? "raised" : isLost ? "lowered" : "ready")}${over}
    </div>
    <p class="counts">${crowded.map((kind) => html`<b>${say(kind, { count: swing.after[kind] ?? 0 })}</b>`)}</p>
    ${isLost ? html`<p class="gloat">${say("fight.gloat")}</p>` : nothing}
  </div>`;
}
