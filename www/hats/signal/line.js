// A line that follows the reader's card, as the reader sees it from inside.

import { colorName } from "../colors.js";

/**
 * @typedef {import("../../../build/all/core.js").TurnView & {you: number}} Turn
 * @typedef {import("../../figure/words.js").Words} Words
 */

/**
 * @param {Turn} turn
 * @param {number} step how many have spoken
 * @returns {import("../yard.js").Person[]}
 */
export function peopleIn({ hats, played, you }, step) {
  return hats.map((hat, position) => {
    const [isSecret, hasSpoken] = [step <= you && position <= you, position < step];
    return {
      position,
      isYou: position === you,
      hat: isSecret ? "hidden" : hat,
      word: hasSpoken ? played.said[position] : undefined,
      saved: hasSpoken && !isSecret ? played.saved[position] : undefined,
      mood: position === you ? "thinking" : "waiting",
      caption: position === you ? undefined : "",
    };
  });
}

/**
 * Numbers those who count, as a finger would.
 * @param {Words} say
 * @param {import("../yard.js").Person[]} people
 * @param {number} counted
 */
export function countedOff(say, people, counted) {
  const counts = people.filter(({ position, hat, word }) => position > 0 && (word ?? hat) === counted);
  return people.map((person) => {
    const number = counts.indexOf(person) + 1;
    return number ? { ...person, light: /** @type {const} */ ("lit"), caption: say.number(number) } : person;
  });
}

/**
 * Why the card gives the word that it does.
 * @param {Words} say
 * @param {Turn} turn
 */
export function reasoning(say, { card, count, signal, word, played, you }) {
  const name = (color = 0) => colorName(say, color);
  const values = {
    count,
    color: name(card.counted),
    signal: name(signal),
    first: name(played.said[0]),
    word: name(word),
  };
  return say(you === 0 ? "card.why.first" : signal === played.said[0] ? "card.why.same" : "card.why.other", values);
}
