// Monsters and swings, in the notation and in words.

/**
 * @typedef {import("../figure/core.js").Parts} Parts
 * @typedef {import("../figure/core.js").Move} Move
 * @typedef {import("../figure/core.js").Rules} Rules
 * @typedef {import("../words/words.js").Words} Words
 * @typedef {(typeof KINDS)[number]} Kind
 */

export const KINDS = /** @type {const} */ (["heads", "tails", "wings", "legs"]);

/** @param {Kind} kind */
export const letterOf = (kind) => kind.charAt(0).toUpperCase();

/** @param {Rules} rules */
export const kindsOf = (rules) => KINDS.filter((_, index) => rules.kinds.includes(index));

/** @param {Parts} parts */
export const kindsIn = (parts) => KINDS.filter((kind) => parts[kind]);

/**
 * "1H0T". Without `kinds`, what is zero is left out.
 * @param {Parts} parts
 * @param {Kind[]} kinds
 */
export const short = (parts, kinds = kindsIn(parts)) =>
  kinds.map((kind) => `${parts[kind] ?? 0}${letterOf(kind)}`).join("") || "0";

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

/**
 * "Cut 2 tails"
 * @param {Words} say
 * @param {Move | undefined} move
 */
export const cutInWords = (say, move) => say("cut", { parts: inWords(say, move?.cut ?? {}) });

/**
 * "1 head grows back"
 * @param {Words} say
 * @param {Parts} grow
 */
export const growthInWords = (say, grow = {}) =>
  total(grow) ? say("grows", { count: total(grow), parts: inWords(say, grow) }) : say("grows.nothing");

/**
 * "2T", or "2T:1H" when another move cuts the same.
 * @param {Rules} rules
 * @param {number} index
 */
export function moveLabel({ puzzle: { moves } }, index) {
  const { cut = {}, grow = {} } = moves[index] ?? {};
  return moves.filter((other) => short(other.cut) === short(cut)).length > 1
    ? `${short(cut)}:${short(grow)}`
    : short(cut);
}

/**
 * "cut 2 tails, 500 times"
 * @param {Words} say
 * @param {Rules} rules
 * @param {import("../figure/core.js").Run} run
 */
export function runInWords(say, rules, { moves, times }) {
  const swings = moves.map((index) => {
    const words = cutInWords(say, rules.puzzle.moves[index]);
    return moveLabel(rules, index).includes(":") ? `${words} (${moveLabel(rules, index)})` : words;
  });
  return times === 1 ? swings.join(" → ") : say("run", { swings: swings.join(" → "), count: times });
}

/**
 * The rules that differ from the classic ones.
 * @param {Words} say
 * @param {Rules} rules
 */
export function variationsInWords(say, { puzzle: { dies, overcut, limit, goals } }) {
  return [
    goals && say("rule.goals", { goals: say.or(goals.map((goal) => inWords(say, goal))) }),
    dies === "on-last-cut" && say("rule.last-cut"),
    overcut && say("rule.overcut"),
    limit !== undefined && say("rule.limit", { count: limit }),
  ]
    .filter(Boolean)
    .join(" ");
}
