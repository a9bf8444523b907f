import { range } from "../../figure/motion.js";
import { orProblem } from "../../figure/problem.js";
import { AID, choice, flag, list, local, notation, number, toNumber, work } from "../../figure/schema.js";
import { refusal } from "../attributes.js";
import { LETTERS } from "../colors.js";
import { readStreak, streakAttributes } from "../signal/streak.js";

/**
 * @typedef {ReturnType<typeof read>} HatGame
 * @typedef {HatGame["posed"]} Posed
 * @typedef {{type: "row", key: string, say: number | null} | {type: "answer", word: number | null}
 *   | {type: "pose", changes: Partial<Posed>} | {type: "people", people: number} | {type: "touch", who: number}
 *   | {type: "try" | "deal" | "play" | "make" | "show"}} Action
 */

const GAME = ["people", "colors", "stock", "sees", "speak", "right", "pass"];
export const SILENCE = "-";
export const MOST_DRAWN = 10;

export const needs = ["rust-game"];
export const attributes = {
  /** The reader writes a plan (the default), sees the best plan acted out, or poses a game and is told its worth. */
  mode: choice(["play", "follow", "make"]),
  /** By default, as many as `sees` has, or 3. */
  people: number(),
  /** Any number of hats in each of 2 (the default) to 8 colours. */
  colors: number(),
  /** In place of `colors`, how many hats there are of each: `3,2`. */
  stock: list(toNumber),
  /** `ahead` (the default), `all`, `neighbours` (a ring), or whom each person sees, counting from 0: `1,2; 2; -; -`. */
  sees: notation(),
  /** From the back, for all to hear (the default), or all at once. */
  speak: choice(["in-turn", "together"]),
  /** A deal is won when so many name their own hat. Without it, a plan is worth its worst deal. */
  right: number(),
  /** A person may stay silent, and one wrong word loses the deal. */
  pass: flag(),
  /** Chooses the hats. */
  seed: number(),
  plan: work(list(String, ...GAME)),
  tried: work(flag(...GAME, "plan")),
  answer: work(choice([...LETTERS, SILENCE], ...GAME, "seed")),
  ...streakAttributes(...GAME),
  ...AID,
  /** In the maker, whose sight is being changed. */
  watcher: local(/** @type {number | undefined} */ (undefined), "people", "mode"),
  refusal: refusal(...GAME, "mode"),
};

/** @param {import("../../figure/saved.js").Texts} texts */
export const puzzle = (texts) => JSON.stringify(GAME.map((name) => texts[name]));

/** @param {HatGame} game */
export const isMaking = ({ mode }) => mode === "make";

/** @param {number[][]} sees */
export const writtenSight = (sees) => sees.map((seen) => seen.join() || SILENCE).join(";");

/** @param {number | null | undefined} word */
const letterOf = (word) => LETTERS[word ?? -1] ?? SILENCE;

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  // The maker shows its best plan as a player would see it.
  const mode = given.mode === "make" && given.shown ? "play" : (given.mode ?? "play");
  const { people, colors, stock, sees, speak, right, pass, plan = [], seed = 1, refusal } = given;
  const posed = { people, colors, stock, sees, speak, right, pass };
  const game = rust.now("game_view", { game: posed, plan });
  const best = rust.later("game_solve", posed);
  const isFollowing = mode === "follow" || (mode === "play" && !game.own && given.shown);
  const turn = isFollowing && best ? rust.now("game_turn", { game: posed, plan: best.solved.plan, seed }) : undefined;
  // A Hamming code is the one rule that is a puzzle to follow.
  const isAsked =
    turn !== undefined &&
    best?.solved.plan.rule.kind === "hamming" &&
    !best.solved.plan.rule.members &&
    game.people <= MOST_DRAWN;
  const answer = isAsked ? given.answer : undefined;
  const streak = readStreak(given, answer === undefined ? undefined : answer === letterOf(turn?.deal.said[turn.you]));
  const isTried = given.tried && mode === "play";
  return {
    ...game,
    watcher: given.watcher ?? undefined,
    isMakersAnswer: mode !== (given.mode ?? "play"),
    ownWord: answer === undefined || answer === SILENCE ? null : LETTERS.indexOf(answer),
    ...{ mode, posed, plan, seed, best, turn, answer, streak, refusal, isFollowing, isAsked, isTried },
  };
}

/**
 * @param {HatGame} game
 * @param {Action} action
 * @param {import("../../figure/types.js").Rust} rust
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update(game, action, rust) {
  const { posed, plan, colors, own, best, turn, seed, answer, streak, isAsked, isTried } = game;
  const rightWord = letterOf(turn?.deal.said[turn.you]);
  switch (action.type) {
    case "row": {
      const next = action.say === null ? 0 : action.say + 1 < colors ? action.say + 1 : posed.pass ? null : 0;
      return {
        ...(game.isMakersAnswer && { mode: "play" }),
        plan: [...plan.filter((entry) => !entry.startsWith(`${action.key}=`)), `${action.key}=${letterOf(next)}`],
      };
    }
    case "try":
      return own && best ? { tried: true, missed: !isTried && own.worth < best.solved.best } : {};
    case "answer": {
      const said = letterOf(action.word);
      return isAsked && !answer ? { answer: said, missed: said !== rightWord } : {};
    }
    case "deal":
      return { seed: seed + 1, streak: streak.length || null };
    case "people": {
      const { people } = action;
      const sees = posed.sees && rust.now("game_regrouped", { sees: posed.sees, people }).sees;
      const right = posed.right && Math.min(posed.right, people);
      return update(game, { type: "pose", changes: { people, sees, right } }, rust);
    }
    case "touch": {
      const { people, watcher, sees } = game;
      if (watcher === undefined || !sees) return { watcher: action.who };
      if (watcher === action.who) return { watcher: null };
      const seen = range(people).filter((other) => sees[watcher]?.includes(other) !== (other === action.who));
      return update(game, { type: "pose", changes: { people, sees: writtenSight(sees.with(watcher, seen)) } }, rust);
    }
    case "pose": {
      const { problem } = orProblem(() => rust.now("game_view", { game: { ...posed, ...action.changes }, plan: [] }));
      return problem ? { refusal: { ...problem } } : { ...action.changes, refusal: null };
    }
    case "play":
    case "make":
      return { mode: action.type, shown: false };
    case "show":
      if (isAsked) return { answer: rightWord, streak: streak.rounds - 1 };
      return own && best ? { plan: best.entries, tried: true } : {};
  }
}

/** @param {HatGame} game */
export const goals = ({ mode, people, deals, right, own, best, streak, isAsked, isTried }) => ({
  best: isTried && own && best && own.worth >= best.solved.best,
  followed: isAsked && streak.isComplete,
  certain:
    mode === "make" &&
    best &&
    (right === null ? best.solved.best === people : right === people && best.solved.best === deals),
});
