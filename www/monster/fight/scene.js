// The field where the knight meets the monster.

import { html, nothing, svg } from "lit-html";
import { hump, mix, phase, pop } from "../../figure/motion.js";
import { FLOWER, MOST_DRAWN, monster, targets, vanishing } from "../art.js";
import { KINDS, total } from "../parts.js";

/**
 * @typedef {import("../../../build/all/core.js").Condition} Condition
 * @typedef {import("../art.js").Swing} Swing
 */

const FIELD = svg`
  <rect class="sky" x="-700" y="-200" width="1400" height="280" />
  <circle class="sun" cx="-190" cy="-152" r="21" />
  <path class="cloud" d="M-330-120a15 15 0 0 1 17-16 21 21 0 0 1 39 2q16 0 16 14zM236-92a12 12 0 0 1 14-13 17 17 0 0 1 31 2q13 0 13 11z" />
  <path class="far" d="M-700 0Q-520-90-400-20-300-84-190-18-80-60 40-14 190-88 310-22 480-96 700 0v80H-700z" />
  <path class="far" d="M262-26v-40h6v5h5v-5h6v5h5v-5h6v18h16v-10l8-13 8 13v40z" />
  <path class="near" d="M-700 26Q-380 8-120 30 160 14 700 28v52H-700z" />
  <path class="grass" d="M-290 58l-3-7M-286 58l2-9M-112 64l-3-7M-108 64l2-9M132 60l-3-7M136 60l2-9M280 54l-3-7M284 54l2-9" />`;

/**
 * @param {number} swordAngle
 * @param {number} x
 * @param {number} y
 */
function knight(swordAngle, x, y) {
  return svg`<ellipse class="shadow" cx=${x} cy="52" rx="22" ry="4" /><g transform="translate(${x} ${52 + y})">
    <path class="inked" fill="#e5484d" d="M-6-42Q-26-30-27-8q12 5 22-4zM-2-66q-4-16-22-11 8 3 7 12 7-5 11 2z" />
    <path class="inked" fill="#8f96ad" d="M-9-16v16h11l-3-4v-9h4v13h12l-4-5v-11z" />
    <path class="inked" fill="#3d7fe6" d="M-11-14l2-24q10-6 20 0l2 24z" /><path class="inked" fill="#f7cb2e" d="M-10-23h22v4h-22z" />
    <path class="inked" fill="#dfe3ee" d="M-12-52a14 14 0 0 1 28 0v9q-14 7-28 0z" /><path class="ink" d="M-1-57h17v8h-17q-4-4 0-8z" />
    <path stroke="#fff" stroke-width="2.5" d="M4-53h0M11-53h0" />
    <g transform="translate(4 -33) rotate(${swordAngle})">
      <path class="inked" fill="#f6f8fc" d="M20-3.500h38l8 3.5-8 3.500h-38z" /><path class="inked" fill="#f7cb2e" d="M17-9h4v18h-4z" />
      <rect class="inked" fill="#dfe3ee" x="-3" y="-4" width="20" height="8" rx="4" />
    </g></g>`;
}

/** @param {Swing} swing */
function slashes(swing) {
  const time = phase(swing.time, 0.1, 0.4);
  const slash = (/** @type {[number, number]} */ [x, y]) =>
    svg`<path class="slash" opacity=${Math.min(1, 2 * hump(time))} transform="translate(${x} ${y}) rotate(${(x < 0 ? -55 : 25) + 40 * time}) scale(${0.6 + 0.6 * time})" d="M-58 6Q0-30 58 6 0-14-58 6z" />`;
  return time > 0 && time < 1 ? targets(swing).map(slash) : nothing;
}

/**
 * Labels for the parts that are too many to draw.
 * @param {import("../parts.js").Words} say
 * @param {import("../parts.js").Parts} parts
 */
function crowdCounts(say, parts) {
  return KINDS.filter((kind) => (parts[kind] ?? 0) > MOST_DRAWN).map((kind, index) => {
    const text = say(kind, { count: parts[kind] ?? 0 });
    const width = text.length * 10.5 + 20;
    return svg`<g transform="translate(${210 - width / 2} ${-176 + index * 34})">
      <rect class="label" x=${-width / 2} y="-15" width=${width} height="30" rx="15" /><text y="6" font-size="18" font-weight="700">${text}</text></g>`;
  });
}

/**
 * @param {import("../parts.js").Words} say
 * @param {Swing} swing
 * @param {Condition | "hopeless"} condition after the swing
 * @param {string} label
 */
export function battlefield(say, swing, condition, label) {
  const { time } = swing;
  const isWon = condition === "dead";
  const isGone = isWon && total(swing.after) === 0;
  const ending = isWon ? phase(time, 0.6, 1) : 0;
  const lunge = hump(phase(time, 0, 0.5));
  const sword = -52 - 50 * hump(phase(time, 0, 0.16)) + 85 * hump(phase(time, 0.1, 0.55));
  const isBeaten = time === 1 && !isWon && condition !== "alive";
  return html`<svg class="field-of-battle" viewBox="-232 -200 452 276" role="img" aria-label=${label}>${svg`
    ${FIELD}<g transform="translate(28 4)">
      ${isGone ? svg`<g transform="translate(0 46) scale(${1.3 * pop(ending)})">${FLOWER}</g>` : nothing}
      ${
        isGone && ending > 0.5
          ? nothing
          : svg`<ellipse class="shadow" cx="6" cy="47" rx="84" ry="8" />${monster(swing, condition === "alive" ? "glaring" : isWon ? "flinching" : "smug")}`
      }
      ${isGone ? vanishing(ending) : nothing}${slashes(swing)}
    </g>
    ${knight(isBeaten ? 28 : mix(sword, -84, ending), -196 + 62 * lunge, -16 * lunge - 14 * hump(ending))}
    ${crowdCounts(say, time < 0.6 ? swing.before : swing.after)}`}</svg>`;
}
