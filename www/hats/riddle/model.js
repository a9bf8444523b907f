import {
  AID,
  choice,
  draft,
  flag,
  list,
  local,
  notation,
  number,
  record,
  text,
  toNumber,
  within,
  work,
} from "../../figure/schema.js";
import { refusal } from "../attributes.js";
import { asLetters, LETTERS } from "../colors.js";
import { edit, PANELS, written } from "./edit.js";

/**
 * @typedef {ReturnType<typeof read>} Riddle
 * @typedef {import("../../../build/hats/core.js").Story} Story
 * @typedef {import("../../../build/hats/core.js").Dealt} Dealt
 * @typedef {import("../../figure/schema.js").Changes<typeof attributes>} Changes
 * @typedef {{type: "answer", color?: number} | {type: "suppose", hats: number[]} | {type: "look", who: number}
 *   | {type: "show" | "make"} | import("./edit.js").Edit} Action
 */

/** The reader's answer when they cannot know. */
const UNSURE = "unsure";
const PUZZLE = ["mode", "people", "stock", "sees", "hats", "you", "turns"];
const FIRST_PICKS = { who: 0, isEveryone: false, answer: 0, color: 0 };

export const needs = ["rust-hats"];
export const attributes = {
  /** `make` opens the riddle maker, which says what follows from a story, or that it cannot happen. */
  mode: choice(["play", "make"]),
  /** By default, as many as `hats` or `sees` has, or 3. */
  people: number(),
  /** How many hats there are of each colour: `3,2`. The default is a red hat for everyone, and one blue fewer. */
  stock: list(toNumber),
  /** `ahead` (the default), `all`, `neighbours` (a ring), or whom each person sees, counting from 0: `1,2; 2; -; -`. */
  sees: notation(),
  /** The hats that they wear: `RBRB`. The default is the first that fits the answers given at the start of `turns`. */
  hats: notation(),
  /** The reader's place. The default is the last. */
  you: number(),
  /**
   * Who speaks, in order: `0, 1+2, all`, where `+` joins those who speak at once. They tell the truth, unless you give
   * the answer: `0:no`, `1:yes`, `2:R`. `all:upR` is hands that go up for a red hat in sight, and `1:downR` one that stays
   * down. The default is each of the others in turn, and `-` is nobody.
   */
  turns: notation(),
  /**
   * Children act it out: red is a muddy face, and blue a clean one. With four of them, `stock="4,3"` is told as "at
   * least one is muddy". The maker always uses hats.
   */
  muddy: flag(),
  step: work(number(...PUZZLE)),
  answer: work(choice([...LETTERS, UNSURE], ...PUZZLE, "step")),
  deal: work(text(...PUZZLE, "step", "answer")),
  ...AID,
  /** Whose sight is drawn. */
  watched: local(/** @type {number | undefined} */ (undefined), ...PUZZLE, "step", "answer", "deal", "nudged"),
  panel: record(draft(/** @type {import("./edit.js").Panel} */ ("answers"))),
  // What the maker's boxes are set to.
  picks: record(draft(FIRST_PICKS)),
  hasEdited: record(draft(true)),
  refusal: refusal(...PUZZLE, "deal"),
};

/** @param {Riddle} riddle */
export const isMaking = (riddle) => riddle.isMaking;

/**
 * @param {Dealt} dealt
 * @param {number} heard how many turns
 */
export const hasFallen = ({ fall }, heard) => fall !== null && fall.turn < heard;

/**
 * @param {Story} story
 * @param {number} heard how many turns
 * @param {string | undefined} answer
 * @param {import("../../figure/types.js").Rust} rust
 */
function judged({ trials, turns }, heard, answer, rust) {
  const unsure = answer === UNSURE;
  const color = answer === undefined || unsure ? null : LETTERS.indexOf(answer);
  return rust.now("hats_riddle_judgement", { trials, turns: turns.length, heard, color, unsure });
}

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { mode, answer, watched, picks = FIRST_PICKS, hasEdited, refusal } = given;
  const panel = PANELS.find((panel) => panel === given.panel) ?? "answers";
  const isMaking = mode === "make";
  const isMuddy = given.muddy && !isMaking;
  const { stock, sees, hats, turns } = given;
  const setting = { people: given.people, stock, sees, hats, you: given.you, turns, muddy: isMuddy, making: isMaking };
  const { riddle, sight, you, mostPeople } = rust.now("hats_riddle", setting);
  const people = riddle.sees.length;
  const story = rust.later("hats_riddle_story", setting);

  const last = story?.turns.length ?? Number.POSITIVE_INFINITY;
  const step = isMaking ? last : (within(given.step, "step", 0, last) ?? 0);
  const verdict = story && !isMaking ? judged(story, step, answer, rust) : undefined;
  const speaksNext = verdict?.isSolved && story?.turns[step]?.some(({ who }) => who === you);
  const touched = story?.drawn.find(({ hats }) => asLetters(hats) === given.deal);
  return {
    ...riddle,
    nudged: given.nudged,
    ...{ people, mostPeople, you, story, step, verdict, touched, isMaking, watched, panel, picks, hasEdited, refusal },
    isMuddy,
    sight,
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
function answered({ story, step, verdict }, color) {
  if (!story || !verdict || verdict.isSolved) return {};
  const isRight = color === verdict.right;
  if (isRight && color === undefined && step < story.turns.length) return { step: step + 1, answer: null };
  const answer = color === undefined ? UNSURE : LETTERS[color];
  return { answer, deal: null, watched: null, missed: !isRight };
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
      return answered(riddle, verdict?.right);
    case "suppose": {
      const deal = asLetters(action.hats);
      return { deal: touched && asLetters(touched.hats) === deal ? null : deal, isLooking: true };
    }
    case "look":
      return { watched: action.who };
    case "make":
      return story
        ? { mode: "make", people, stock, hats: null, muddy: false, turns: written(riddle, story, rust).turns }
        : {};
    default:
      return story ? { ...edit(riddle, story, action, rust), hasEdited: true } : {};
  }
}

/** @param {Riddle} riddle */
export const goals = ({ verdict, story, isMaking }) => ({
  solved: verdict?.isSolved,
  impossible: isMaking && story?.left.includes(0),
});
