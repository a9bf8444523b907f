import { html } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { range } from "../../figure/motion.js";
import { sentences } from "../../figure/words.js";
import { inWords, total } from "../parts.js";
import { monsterOn, SIDE } from "./model.js";
import { floodPicture } from "./picture.js";

/**
 * @typedef {import("./model.js").Flood} Flood
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 * @typedef {import("../../figure/types.js").Words} Words
 */

/** @type {Record<string, number>} */
const KEYS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: SIDE, ArrowDown: -SIDE };

/**
 * A square, with no more than the picture shows of it.
 * @param {Flood} flood
 * @param {Words} say
 * @param {number} square
 */
function described({ rules, distances, marked, flooded }, say, square) {
  const [monster, count = 0] = [inWords(say, monsterOn(square), rules.kinds), distances[square]];
  if (!flooded && !marked.includes(square) && count !== 0) return monster;
  return say(count < 0 ? "flood.hopeless" : count === 0 ? "flood.dead" : "flood.away", { monster, count });
}

/**
 * @param {Flood} flood
 * @param {Ui} ui
 */
function narrate(flood, { say, waiting }) {
  const { rules, at, swings, distances, marked, ring, sought, flooded, routes } = flood;
  if (distances.length === 0 || (flooded && !routes)) return waiting();
  if (routes)
    return at === undefined ? say("flood.flooded", { count: BigInt(routes.ways) }) : `${described(flood, say, at)}.`;
  if (!ring) return say("flood.ready");
  const task = say(ring === 1 ? "flood.first" : "flood.second", { count: sought.length });
  if (at === undefined || distances[at] === 0) return task;
  if (marked.includes(at)) return sentences(say("flood.right"), task);
  return say(swings.length === 0 ? "flood.stuck" : ring === 1 ? "flood.wrong.first" : "flood.wrong.second", {
    monster: inWords(say, monsterOn(at), rules.kinds),
  });
}

/**
 * The swings, for thinking backwards with.
 * @param {Flood} flood
 * @param {Words} say
 */
function reminder({ rules }, say) {
  const swing = (/** @type {(typeof rules.puzzle.moves)[number]} */ { cut, grow = {} }) =>
    html`<span class="note">${inWords(say, cut)} → ${total(grow) ? inWords(say, grow) : 0}</span>`;
  return html`<p class="reminder">${rules.puzzle.moves.map(swing)}</p>`;
}

/**
 * The arrow keys go from square to square, so that Tab need not.
 * @param {KeyboardEvent} event
 * @param {number} square
 */
function moveFocus(event, square) {
  const [by, { parentElement }] = [KEYS[event.key], /** @type {Element} */ (event.target)];
  if (!by) return;
  event.preventDefault();
  /** @type {HTMLElement | null | undefined} */ (parentElement?.querySelector(`[value="${square + by}"]`))?.focus();
}

/**
 * @param {Flood} flood
 * @param {Ui} ui
 */
export function view(flood, ui) {
  const { say, send } = ui;
  const { at = 0, distances, ring, flooded } = flood;
  const square = (
    /** @type {number} */ square,
  ) => html`<button type="button" value=${square} tabindex=${square === at ? 0 : -1}
    aria-label=${described(flood, say, square)} @click=${() => send({ type: "touch", square })}
    @keydown=${(/** @type {KeyboardEvent} */ event) => moveFocus(event, square)}></button>`;
  const rows = range(SIDE).map((row) => range(SIDE).map((column) => square(row * SIDE + column)));
  const letIn = button(say("flood.go"), () => send({ type: "flood" }, { focus: "[value='0']" }), {
    icon: "play",
    primary: true,
    off: flooded,
  });
  return {
    scene: html`<div class="layers chart">${floodPicture(flood, say)}
      <div class="touchable" role="group" aria-label=${say("flood.squares")}>${rows.reverse()}</div>
    </div>`,
    controls: flooded || (distances.length > 0 && !ring) ? buttons(letIn) : reminder(flood, say),
    ...helped(ui, flood, {
      status: narrate(flood, ui),
      nudge: say(ring === 1 ? "flood.nudge.first" : "flood.nudge.second"),
      isDone: flooded,
    }),
  };
}
