import { html, nothing, svg } from "lit-html";
import { stepper } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { range } from "../../figure/motion.js";
import { TOKENS } from "../art.js";
import { cutInWords, inWords } from "../parts.js";
import { goals } from "./model.js";

/**
 * @typedef {import("./model.js").Counting} Counting
 * @typedef {import("../../figure/types.js").Words} Words
 */

const KINDS = /** @type {const} */ (["heads", "tails"]);
const FEWEST_PLACES = 9;

/**
 * All that there ever are of one kind, with those that are cut struck out.
 * @param {Counting} counting
 * @param {Words} say
 * @param {(typeof KINDS)[number]} kind
 */
function account({ ledger }, say, kind) {
  const [gained = 0, lost = 0, left = 0] = [ledger.gained[kind], ledger.lost[kind], ledger.left[kind]];
  const tokens = Math.max(gained, lost);
  const token = (/** @type {number} */ index) => svg`<g transform="translate(${32 + 62 * index} 34)">
    ${index < gained ? svg`<g opacity=${index < lost ? 0.35 : 1}>${TOKENS[kind]}</g>` : svg`<circle class="missing" r="24" />`}
    ${index < lost ? svg`<path class="struck" d="M-22 24L22-24" />` : nothing}</g>`;
  return html`<div class="account ${left === 0 ? "settled" : ""}">
    <p><b>${say(`kind.${kind}`)}</b><span>${gained} − ${lost} = <b>${say.number(left)}</b></span></p>
    <svg viewBox="0 0 ${62 * Math.max(FEWEST_PLACES, tokens) + 2} 68" preserveAspectRatio="xMinYMid" aria-hidden="true">${range(tokens).map(token)}</svg>
  </div>`;
}

/**
 * @param {Counting} counting
 * @param {Words} say
 */
function narrate({ ledger: { left, swings: count, isBalanced }, isBest, isShort, hasBalanced }, say) {
  const part = (/** @type {number} */ sign) =>
    inWords(say, Object.fromEntries(KINDS.map((kind) => [kind, Math.max(0, sign * (left[kind] ?? 0))])));
  const isOverdrawn = KINDS.some((kind) => (left[kind] ?? 0) < 0);
  if (isBalanced) return say(isBest ? "ledger.balanced" : "ledger.long", { count });
  if (isShort && hasBalanced) return say("ledger.short", { count, parts: part(isOverdrawn ? -1 : 1) });
  if (isOverdrawn) return say("ledger.overdrawn", { count, parts: part(-1) });
  return say(count ? "ledger.left" : "ledger.start", { count, parts: part(1) });
}

/**
 * @param {Counting} counting
 * @param {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} ui
 */
export function view(counting, ui) {
  const { say, send } = ui;
  const { rules, uses, mostUses, changes, hasBalanced } = counting;
  const dial = (/** @type {(typeof changes)[number]} */ [move, change]) => {
    const effects = KINDS.flatMap((kind) => {
      const count = change[kind] ?? 0;
      return count ? [`${count > 0 ? "+" : "−"}${say(kind, { count: Math.abs(count) })}`] : [];
    });
    const label = `${cutInWords(say, rules.puzzle.moves[move])} (${effects.join(", ")})`;
    return stepper(say, label, uses[move] ?? 0, [0, mostUses], (times) => send({ type: "use", move, times }));
  };
  const nudge = say(hasBalanced ? "ledger.nudge.short" : "ledger.nudge");
  return {
    scene: html`<div class="stack">${KINDS.map((kind) => account(counting, say, kind))}</div>`,
    controls: html`<div class="dials">${changes.map(dial)}</div>`,
    ...helped(ui, { status: narrate(counting, say), nudge, isDone: goals(counting).short }),
  };
}
