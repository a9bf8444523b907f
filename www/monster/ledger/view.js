import { html, nothing, svg } from "lit-html";
import { stepper } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { range } from "../../figure/motion.js";
import { sentences } from "../../figure/words.js";
import { TOKENS } from "../art.js";
import { inOwnWords } from "../own-names/index.js";
import { token } from "../own-names/tokens.js";
import { identity, inWords, runInWords, total, variationsInWords } from "../parts.js";
import { verdictInWords } from "../verdict/index.js";
import { goals } from "./model.js";

/**
 * @typedef {import("./model.js").Counting} Counting
 * @typedef {import("../../figure/types.js").Words} Words
 */

const [FEWEST_PLACES, MOST_PLACES] = [9, 30];

/**
 * @param {unknown} drawing of one part
 * @param {number} gained
 * @param {number} lost
 */
function tally(drawing, gained, lost) {
  const places = Math.max(gained, lost);
  const part = (/** @type {number} */ index) => svg`<g transform="translate(${32 + 62 * index} 34)">
    ${index < gained ? svg`<g opacity=${index < lost ? 0.35 : 1}>${drawing}</g>` : svg`<circle class="missing" r="24" />`}
    ${index < lost ? svg`<path class="struck" d="M-22 24L22-24" />` : nothing}</g>`;
  const length = (/** @type {number} */ count) => (470 * count) / places;
  const asBar = () => svg`<g transform="translate(32 34)">${drawing}</g>
    <rect class="pile" x="80" y="14" width=${length(gained)} height="40" rx="8" /><path class="struck" d="M80 34h${length(lost)}" />`;
  const width = 62 * (places > MOST_PLACES ? FEWEST_PLACES : Math.max(FEWEST_PLACES, places)) + 2;
  return html`<svg viewBox="0 0 ${width} 68" preserveAspectRatio="xMinYMid" aria-hidden="true">
    ${places > MOST_PLACES ? asBar() : range(places).map(part)}</svg>`;
}

/**
 * All that there ever are of one kind, with those that are cut struck out.
 * @param {Counting} counting
 * @param {Words} say
 * @param {import("../parts.js").Kind} kind
 */
function account({ rules, ledger }, say, kind) {
  const [gained = 0, left = 0] = [ledger.gained[kind], ledger.left[kind]];
  const lost = gained - left;
  const { parts, goals, until } = rules.puzzle;
  const isSettled = goals || until ? ledger.isBalanced : left === 0;
  return html`<div class="account ${isSettled ? "settled" : ""}">
    <p><b>${say(`kind.${kind}`)}</b><span>${say.number(gained)} − ${say.number(lost)} = <b>${say.number(left)}</b></span></p>
    ${tally(parts ? svg`<g transform="scale(1.4)">${token(say, rules, kind)}</g>` : TOKENS[kind], gained, lost)}
  </div>`;
}

/**
 * @param {Counting} counting
 * @param {Words} say
 */
function victory({ ledger, best, isBest, isClassic }, say) {
  const count = ledger.swings;
  if (isClassic) return say(isBest ? "ledger.balanced" : "ledger.long", { count });
  return sentences(
    say("ledger.wins", { count }),
    total(ledger.spared) > 0 && say("ledger.spared", { parts: inWords(say, ledger.spared) }),
    isBest ? say("ledger.best") : (best?.swings ?? count) < count && say("ledger.fewer"),
  );
}

/**
 * @param {Counting} counting
 * @param {Words} say
 */
function narrate(counting, say) {
  const { rules, ledger, order, solved, isShort, hasBalanced, isClassic } = counting;
  const { left, swings: count } = ledger;
  const part = (/** @type {number} */ sign) =>
    inWords(say, Object.fromEntries(rules.kinds.map((kind) => [kind, Math.max(0, sign * (left[kind] ?? 0))])));
  const isOverdrawn = rules.kinds.some((kind) => (left[kind] ?? 0) < 0);
  if (solved) return verdictInWords(say, rules, solved);
  if (order === "wins") return victory(counting, say);
  if (ledger.isBalanced) return say(`ledger.${order}`);
  if (isShort && hasBalanced) return say("ledger.short", { count, parts: part(isOverdrawn ? -1 : 1) });
  if (isOverdrawn) return say("ledger.overdrawn", { count, parts: part(-1) });
  if (count === 0) return say(isClassic ? "ledger.start" : "ledger.start.any");
  return say("ledger.left", { count, parts: part(1) });
}

/**
 * @param {Counting} counting
 * @param {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} given
 */
export function view(counting, given) {
  const ui = inOwnWords(given, counting.rules);
  const { say, send } = ui;
  const { rules, uses, mostUses, changes, hasBalanced, isBest, isClassic } = counting;
  const dial = (/** @type {(typeof changes)[number]} */ [move, change]) => {
    const effects = rules.kinds.flatMap((kind) => {
      const count = change[kind] ?? 0;
      return count ? [`${count > 0 ? "+" : "−"}${say(kind, { count: Math.abs(count) })}`] : [];
    });
    const label = `${runInWords(say, rules, { moves: [move], times: 1 })} (${effects.join(", ") || "±0"})`;
    return stepper(say, label, uses[move] ?? 0, [0, mostUses], (times) => send({ type: "use", move, times }));
  };
  const nudge = isClassic ? say(hasBalanced ? "ledger.nudge.short" : "ledger.nudge") : undefined;
  const variations = variationsInWords(say, rules);
  return {
    ...identity(rules, isClassic),
    scene: html`<div class="stack">${rules.kinds.map((kind) => account(counting, say, kind))}
      ${variations ? html`<p class="note">${variations}</p>` : nothing}</div>`,
    controls: html`<div class="dials">${changes.map(dial)}</div>`,
    ...helped(ui, { status: narrate(counting, say), nudge, isDone: isClassic ? goals(counting).short : isBest }),
  };
}
