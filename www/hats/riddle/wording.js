// People, hats and answers, in words.

import { sentences } from "../../figure/words.js";
import { colorName } from "../colors.js";

/**
 * @typedef {import("../../figure/types.js").Words} Words
 * @typedef {import("../../../build/hats/core.js").HatAnswer} Said
 */

/** @type {(say: Words, who: number, you?: number) => string} */
export const nameOf = (say, who, you) => say(who === you ? "prisoner.you" : "prisoner", { number: who + 1 });

/** @type {(say: Words, people: number[]) => string} */
const numbers = (say, people) => say.and(people.map((who) => say.number(who + 1)));

/**
 * "3 red hats and 2 blue hats"
 * @param {Words} say
 * @param {number[]} counts for each colour
 */
export function hatsInWords(say, counts) {
  const each = counts.flatMap((count, color) =>
    count ? say("riddle.hats", { count, color: colorName(say, color) }) : [],
  );
  return say.and(each) || say("row.empty");
}

/** @type {(say: Words, seen: number[]) => string} */
export const sightInWords = (say, seen) =>
  seen.length > 0 ? say("riddle.sees", { seen: numbers(say, seen) }) : say("riddle.sees.nobody");

/**
 * @param {Words} say
 * @param {Omit<Said, "who">} said
 */
export function answerInWords(say, { knows, color, hand }) {
  if (color === undefined) return say(knows ? "riddle.yes" : "riddle.no");
  return say(hand === undefined ? "riddle.named" : hand ? "riddle.hand.up" : "riddle.hand.down", {
    color: colorName(say, color),
  });
}

/**
 * Those who give the same answer are named together.
 * @param {Words} say
 * @param {Said[]} turn
 * @param {{people: number, you?: number}} company
 */
export function turnInWords(say, turn, { people, you }) {
  const kinds = new Map(turn.map((said) => [answerInWords(say, said), said]));
  const lines = [...kinds].map(([answer, said]) => {
    const speakers = turn.filter((other) => answerInWords(say, other) === answer).map(({ who }) => who);
    const several =
      speakers.length === people ? say("riddle.everyone") : say("riddle.several", { who: numbers(say, speakers) });
    return `${speakers.length > 1 ? several : nameOf(say, said.who, you)}: ${answer}`;
  });
  return sentences(...lines);
}

/**
 * Why a deal is crossed out.
 * @param {Words} say
 * @param {{stock: number[], sees: number[][], you?: number}} riddle
 * @param {number[]} hats
 * @param {import("../../../build/hats/core.js").Fall} fall
 */
export function fallInWords(say, { stock, sees, you }, hats, { turn, answer, known }) {
  const seen = stock.map((_, color) => sees[answer.who]?.filter((other) => hats[other] === color).length ?? 0);
  const values = { who: nameOf(say, answer.who), seen: hatsInWords(say, seen), color: colorName(say, known ?? 0) };
  if (answer.hand !== undefined)
    return sentences(say("riddle.would-see", values), say("riddle.but.hand", { answer: answerInWords(say, answer) }));
  const key = known === null ? "riddle.would-doubt" : "riddle.would-know";
  return sentences(
    turn > 0 && say("riddle.later", { number: turn + 1 }),
    say(answer.who === you ? `${key}.you` : key, values),
    say("riddle.but", { answer: answerInWords(say, answer) }),
  );
}
