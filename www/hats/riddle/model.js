import { range } from "../../figure/motion.js";
import { badInput } from "../../figure/problem.js";
import { aidIn, choice, flag, list, local, number, text, toNumber, within } from "../../figure/schema.js";
import { asLetters, LETTERS } from "../colors.js";
import { edit } from "./edit.js";
import { readHats, readSight, readTurns, writeTurns } from "./notation.js";

/**
 * @typedef {ReturnType<typeof read>} Riddle
 * @typedef {import("../../../build/all/core.js").Story} Story
 * @typedef {import("../../../build/all/core.js").Dealt} Dealt
 * @typedef {import("../../figure/schema.js").Changes<typeof attributes>} Changes
 * @typedef {{type: "answer", color?: number} | {type: "suppose", hats: number[]} | {type: "look", who: number}
 *   | {type: "show" | "restart" | "make"} | import("./edit.js").Edit} Action
 */

const USUAL_PEOPLE = 3;
/** The reader's answer when they cannot know. */
const UNSURE = "unsure";
const PUZZLE = ["mode", "people", "stock", "sees", "hats", "you", "turns"];

export const needs = ["rust-riddle"];
export const attributes = {
  mode: choice(["play", "make"]),
  people: number(),
  stock: list(toNumber),
  sees: text(),
  hats: text(),
  you: number(),
  turns: text(),
  muddy: flag(),
  step: number(...PUZZLE),
  answer: choice([...LETTERS, UNSURE], ...PUZZLE, "step"),
  deal: text(...PUZZLE, "step", "answer"),
  misses: number(...PUZZLE),
  nudged: flag(...PUZZLE, "step", "answer", "deal"),
  shown: flag(...PUZZLE),
  /** Whose sight is drawn. */
  watched: local(
    /** @type {number | undefined} */ (undefined),
    ...PUZZLE,
    "step",
    "answer",
    "deal",
    "misses",
    "nudged",
  ),
  panel: local(/** @type {import("./edit.js").Panel} */ ("answers")),
  /** What the maker's boxes are set to. */
  picks: local({ who: 0, isEveryone: false, answer: "no", color: 0 }),
  /** What the reader last did in the maker. */
  lastEdit: local(""),
  /** Why the maker's last change was not made. */
  refusal: local(/** @type {{code: string, field: string} | undefined} */ (undefined), ...PUZZLE, "deal"),
};

/**
 * @param {Dealt} dealt
 * @param {number} heard how many turns
 */
export const hasFallen = ({ fall }, heard) => fall !== null && fall.turn < heard;

/**
 * The reader's answer, against what they can know by now.
 * @param {Story} story
 * @param {{you: number, step: number, answer: string | undefined}} reader
 */
function judged({ truth, sureAfter, trials, turns }, { you, step, answer }) {
  const right = sureAfter !== null && sureAfter <= step ? truth?.hats[you] : undefined;
  const said = answer === undefined || answer === UNSURE ? undefined : LETTERS.indexOf(answer);
  const isSolved = answer !== undefined && said === right && (right !== undefined || step === turns.length);
  const tried = said === undefined || isSolved ? undefined : trials[said];
  const rival = trials.find((other) => other && other !== tried && !hasFallen(other, step));
  const isGuess = Boolean(tried && !hasFallen(tried, step));
  return {
    right,
    said,
    isSolved,
    isWrong: answer !== undefined && !isSolved && said !== right,
    isGuess,
    /** The deal that speaks against a wrong answer. */
    objection: (isGuess ? rival : tried) ?? undefined,
  };
}

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { mode, answer, watched, panel, picks, lastEdit, refusal } = given;
  const isMaking = mode === "make";
  const hats = given.hats === undefined ? undefined : readHats(given.hats);
  const sees = readSight(given.sees ?? "ahead");
  const people = given.people ?? hats?.length ?? (Array.isArray(sees) ? sees.length : USUAL_PEOPLE);
  const setting = { people, stock: given.stock ?? [people, people - 1], sees, you: given.you };
  const { riddle, you, mostPeople } = rust.now("riddle.view", setting);
  const isMuddy = given.muddy && !isMaking;
  if (isMuddy && riddle.stock.length > 2) throw badInput("stock", "muddy-or-clean");
  const others = range(people).filter((who) => who !== you);
  const story = rust.later("riddle.story", {
    ...setting,
    hats,
    turns: readTurns(given.turns ?? others.join(), people),
  });
  if (story && !isMaking && story.truth?.fall !== null) throw badInput(story.left[0] ? "turns" : "stock", "no-deal");

  const last = story?.turns.length ?? Number.POSITIVE_INFINITY;
  const step = isMaking ? last : (within(given.step, "step", 0, last) ?? 0);
  const verdict = story && !isMaking ? judged(story, { you, step, answer }) : undefined;
  const speaksNext = verdict?.isSolved && story?.turns[step]?.some(({ who }) => who === you);
  const touched = story?.drawn.find(({ hats }) => asLetters(hats) === given.deal);
  return {
    ...riddle,
    ...aidIn(given),
    ...{ people, mostPeople, you, story, step, verdict, touched, isMaking, watched, panel, picks, lastEdit, refusal },
    isMuddy,
    sight: Array.isArray(sees) ? undefined : sees,
    /** How many turns are on show. */
    heard: step + Number(speaksNext ?? 0),
  };
}

/**
 * Rightly saying "I can't know" lets the story go on.
 * @param {Riddle} riddle
 * @param {number | undefined} color
 * @returns {Changes}
 */
function answered({ story, step, verdict, misses }, color) {
  if (!story || !verdict || verdict.isSolved) return {};
  const isRight = color === verdict.right;
  if (isRight && color === undefined && step < story.turns.length) return { step: step + 1, answer: null };
  const answer = color === undefined ? UNSURE : LETTERS[color];
  return { answer, deal: null, misses: misses + Number(!isRight) || null };
}

/**
 * @param {Riddle} riddle
 * @param {Action} action
 * @param {import("../../figure/types.js").Rust} rust
 * @returns {Changes}
 */
export function update(riddle, action, rust) {
  const { story, touched, verdict, people, stock } = riddle;
  switch (action.type) {
    case "answer":
      return answered(riddle, action.color);
    case "show":
      return { ...answered(riddle, verdict?.right), shown: true };
    case "suppose": {
      const deal = asLetters(action.hats);
      return { deal: touched && asLetters(touched.hats) === deal ? null : deal };
    }
    case "look":
      return { watched: action.who };
    case "restart":
      return { step: null, answer: null, deal: null };
    case "make":
      return story ? { mode: "make", people, stock, hats: null, muddy: false, turns: writeTurns(story.turns) } : {};
    default:
      return story ? { ...edit(riddle, story, action, rust), lastEdit: action.type } : {};
  }
}

/** @param {Riddle} riddle */
export const goals = ({ verdict, story, lastEdit }) => ({
  solved: verdict?.isSolved,
  impossible: lastEdit === "say" && story && story.left.indexOf(0) === story.turns.length,
});
