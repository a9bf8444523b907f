// Monsters and swings, in words.

import { only } from "../figure/saved.js";
import { sentences } from "../figure/words.js";

/**
 * @typedef {import("../../build/solver/core.js").Parts} Parts
 * @typedef {import("../../build/solver/core.js").Move} Move
 * @typedef {import("../../build/solver/core.js").Rules} Rules
 * @typedef {import("../figure/words.js").Words} Words
 * @typedef {import("../../build/solver/core.js").Solved} Solved
 * @typedef {(typeof KINDS)[number]} Kind
 */

export const KINDS = /** @type {const} */ (["heads", "tails", "wings", "legs"]);

/** @param {Parts} parts */
export const kindsIn = (parts) => KINDS.filter((kind) => parts[kind]);

/**
 * A figure goes by its monster's title. Its link has the rules in their written form, which blog editors leave alone,
 * and no fight that is out of sight behind the solution.
 * @param {Rules} rules
 * @param {boolean} isClassic no rules were given
 * @returns {Pick<import("../figure/types.js").Drawing, "name" | "link">}
 */
export const identity = ({ puzzle, text }, isClassic) => ({
  name: puzzle.title,
  link: (shared) => ({
    ...only(shared, (name) => name !== "played" || !("shown" in shared)),
    ...(!isClassic && { rules: text }),
  }),
});

/**
 * "1 head and 3 tails"
 * @param {Words} say
 * @param {Parts} parts
 * @param {Kind[]} kinds
 */
export function inWords(say, parts, kinds = kindsIn(parts)) {
  return say.and(kinds.map((kind) => say(kind, { count: parts[kind] ?? 0 }))) || say("nothing");
}

/** @param {Parts} parts */
export const total = (parts) => KINDS.reduce((sum, kind) => sum + (parts[kind] ?? 0), 0);

/** The fractions that have a word of their own. @type {Record<string, "share.half" | "share.third" | "share.quarter">} */
const FRACTIONS = { "1/2": "share.half", "1/3": "share.third", "1/4": "share.quarter" };

/**
 * "half the heads and 1 tail"
 * @param {Words} say
 * @param {Parts} counts
 * @param {import("../../build/solver/core.js").Shares} shares
 * @param {"share.all" | "share.same"} whole the word for a share of 1
 */
function amountInWords(say, counts, shares, whole) {
  const shared = KINDS.flatMap((kind) => {
    if (!shares[kind]) return [];
    const [times, over] = shares[kind];
    const fraction = `${times}/${over}`;
    const key = over > 1 ? (FRACTIONS[fraction] ?? "share.fraction") : times > 1 ? "share.times" : whole;
    return say(key, { fraction, times, kind: say(`kind.${kind}`) });
  });
  return say.and([...shared, ...kindsIn(counts).map((kind) => inWords(say, counts, [kind]))]);
}

/**
 * "Cut 2 tails"
 * @param {Words} say
 * @param {Move | undefined} move
 */
export function cutInWords(say, move) {
  const words = say("cut", { parts: amountInWords(say, move?.cut ?? {}, move?.cutShare ?? {}, "share.all") });
  // In German, the share comes first.
  return move?.cutShare ? words.charAt(0).toUpperCase() + words.slice(1) : words;
}

/**
 * "1 head grows back"
 * @param {Words} say
 * @param {Move} move
 */
export function growthInWords(say, { grow = {}, growShare }) {
  const parts = amountInWords(say, grow, growShare ?? {}, "share.same");
  return parts ? say("grows", { count: growShare ? 2 : total(grow), parts }) : say("grows.nothing");
}

/**
 * "Cut 2 tails, 500 times", or "Axe (Cut 2 tails)" for a swing with a name.
 * @param {Words} say
 * @param {Rules} rules
 * @param {import("../../build/solver/core.js").Run} run
 */
export function runInWords(say, rules, { moves, times }) {
  const swings = moves.map((index) => {
    const [move, label] = [rules.puzzle.moves[index], rules.labels[index]];
    // A label has a colon where another swing cuts the same.
    const [first, ...others] = [move?.name, cutInWords(say, move), label?.includes(":") && label].filter(Boolean);
    return others.length > 0 ? `${first} (${others.join(", ")})` : first;
  });
  const values = { swings: swings.join(" → "), count: times };
  return times === 1 ? values.swings : say(moves.length > 1 ? "run.lap" : "run", values);
}

/**
 * "there are no tails left"
 * @param {Words} say
 * @param {import("../../build/solver/core.js").Until} until
 */
export function conditionInWords(say, until) {
  const kind = KINDS.find((kind) => until.endsWith(`-${kind}`));
  if (!kind) return say(/** @type {"until.stuck"} */ (`until.${until}`));
  return say(until.startsWith("no-") ? "until.no" : "until.only", { kind: say(`kind.${kind}`) });
}

/**
 * The rules that differ from the classic ones.
 * @param {Words} say
 * @param {Rules} rules
 */
export function variationsInWords(say, { puzzle: { dies, overcut, limit, goals, until } }) {
  const conditions = until && say.or(until.map((condition) => conditionInWords(say, condition)));
  return sentences(
    goals && say("rule.goals", { goals: say.or(goals.map((goal) => inWords(say, goal))) }),
    conditions && say(goals ? "rule.until.too" : "rule.until", { conditions }),
    dies === "on-last-cut" && say("rule.last-cut"),
    overcut && say("rule.overcut"),
    limit !== undefined && say("rule.limit", { count: limit }),
  );
}

/**
 * On paper, no button says why a swing cannot be made.
 * @param {Words} say
 * @param {Rules} rules
 */
export function wholeSharesInWords(say, { puzzle: { moves } }) {
  const shares = moves.flatMap(({ cutShare, growShare }) =>
    [cutShare, growShare].flatMap((some) => Object.values(some ?? {})),
  );
  return shares.some((share) => (share?.[1] ?? 1) > 1) ? say("rule.whole") : "";
}

/**
 * Why a monster is invincible.
 * @param {Words} say
 * @param {Rules} rules
 */
export const stuckInWords = (say, { puzzle }) => say(puzzle.limit === undefined ? "proof.stuck" : "proof.stuck.limit");
