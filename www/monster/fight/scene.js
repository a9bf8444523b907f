// The field where the knight meets the monster.

import { html, nothing, svg } from "lit-html";
import { hump, phase, pop } from "../../figure/motion.js";
import { moving } from "../../figure/sprites.js";
import { FLOWER } from "../art.js";
import { inWords, total } from "../parts.js";
import { aftermath, creature } from "./creature.js";
import { counts, puff } from "./effects.js";
import { knight } from "./knight.js";
import { BEATS, group, sprite } from "./swing.js";
import { table } from "./table.js";

/**
 * @typedef {import("../../../build/solver/core.js").Condition} Condition
 * @typedef {import("./swing.js").Swing} Swing
 */

const FIELD = svg`<g transform="translate(-28 -4)">
  <rect class="sky" x="-700" y="-200" width="1400" height="280" />
  <circle class="sun" cx="-190" cy="-152" r="21" />
  <path class="cloud" d="M-330-120a15 15 0 0 1 17-16 21 21 0 0 1 39 2q16 0 16 14zM236-92a12 12 0 0 1 14-13 17 17 0 0 1 31 2q13 0 13 11z" />
  <path class="far" d="M-700 0Q-520-90-400-20-300-84-190-18-80-60 40-14 190-88 310-22 480-96 700 0v80H-700z" />
  <path class="far" d="M262-26v-40h6v5h5v-5h6v5h5v-5h6v18h16v-10l8-13 8 13v40z" />
  <path class="near" d="M-700 26Q-380 8-120 30 160 14 700 28v52H-700z" />
  <path class="grass" d="M-290 58l-3-7M-286 58l2-9M-112 64l-3-7M-108 64l2-9M132 60l-3-7M136 60l2-9M280 54l-3-7M284 54l2-9" /></g>`;

const SHADOW = svg`<ellipse class="shadow" cx="6" cy="47" rx="84" ry="8" />`;

/**
 * A monster with nothing left sways, rolls on its back and goes up in a puff. A flower grows where it stood.
 * @param {Swing} swing
 */
function toppling(swing) {
  const { regrow, toppled, end } = BEATS;
  const topple = (/** @type {number} */ time) => {
    const [sway, fallen] = [hump(phase(time, regrow, regrow + 0.12)), phase(time, regrow + 0.1, toppled - 0.08)];
    const bounce = hump(phase(time, toppled - 0.08, toppled));
    const y = 4 * fallen - 26 * hump(fallen) - 8 * bounce;
    return { x: 66 * fallen, y, turn: 168 * fallen - 8 * sway, opacity: Number(time < toppled + 0.1) };
  };
  const bloom = swing.move((time) => ({ scale: pop(phase(time, toppled + 0.15, end)) }), { pivot: [0, 46] });
  return [
    sprite(SHADOW, swing.between(0, toppled)),
    sprite(svg`<g transform="translate(0 46) scale(1.7)">${FLOWER}</g>`, bloom),
    group(creature(swing, "flinching"), swing.move(topple, { pivot: [0, 4], isPassing: true })),
    puff(swing, [66, 0], 48, [toppled, toppled + 0.26]),
  ];
}

/**
 * @param {import("../parts.js").Words} say
 * @param {Swing} swing
 * @param {Condition | "hopeless"} condition after the swing
 * @param {unknown} [over] a layer to touch
 */
export function battlefield(say, swing, condition, over) {
  const isWon = condition === "dead";
  const isLost = !isWon && condition !== "alive";
  const mood = isWon ? "flinching" : isLost ? "smug" : "glaring";
  const gloating = swing.between(1);
  return html`<div class="field-of-battle" role="img" aria-label=${inWords(say, swing.after, swing.kinds)}>
    <div class="layers">
      ${sprite(FIELD)}
      ${isWon && total(swing.after) === 0 ? toppling(swing) : [sprite(SHADOW), creature(swing, mood)]}
      ${aftermath(say, swing)}${knight(swing, isWon ? "raised" : isLost ? "lowered" : "ready")}${over}
    </div>
    ${counts(say, swing)}
    ${isLost ? html`<p class="gloat ${moving(gloating)}" .move=${gloating}>${say("fight.gloat")}</p>` : nothing}
  </div>`;
}

/** @param {import("../parts.js").Rules} rules */
export const fieldFor = (rules) => (rules.puzzle.parts ? table(rules) : battlefield);
