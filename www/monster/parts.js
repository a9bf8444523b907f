// Monsters and swings, in words.

/**
 * @typedef {import("../../build/all/core.js").Parts} Parts
 * @typedef {import("../../build/all/core.js").Move} Move
 * @typedef {import("../../build/all/core.js").Rules} Rules
 * @typedef {import("../figure/words.js").Words} Words
 * @typedef {import("../../build/all/core.js").Solved} Solved
 * @typedef {(typeof KINDS)[number]} Kind
 */

export const KINDS = /** @type {const} */ (["heads", "tails", "wings", "legs"]);

/** @param {Parts} parts */
export const kindsIn = (parts) => KINDS.filter((kind) => parts[kind]);

/**
 * A figure goes by its monster's title. Its link has the rules in their written form, which blog editors leave alone.
 * @param {Rules} rules
 * @param {boolean} isClassic no rules were given
 */
export const identity = ({ puzzle, text }, isClassic) => ({
  name: puzzle.title,
  link: isClassic ? undefined : { rules: text },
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
 * "cut 2 tails, 500 times"
 * @param {Words} say
 * @param {Rules} rules
 * @param {import("../../build/all/core.js").Run} run
 */
export function runInWords(say, rules, { moves, times }) {
  const swings = moves.map((index) => {
    const words = cutInWords(say, rules.puzzle.moves[index]);
    return rules.labels[index]?.includes(":") ? `${words} (${rules.labels[index]})` : words;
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
