// A line that follows the reader's card, as the reader sees it from inside.

/**
 * @typedef {import("../../../build/hats/core.js").TurnView & {you: number}} Turn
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
 * Numbers some people, as a finger would.
 * @param {Words} say
 * @param {import("../yard.js").Person[]} people
 * @param {number[]} positions
 */
export function countedOff(say, people, positions) {
  return people.map((person) => {
    const number = positions.indexOf(person.position) + 1;
    return number ? { ...person, light: /** @type {const} */ ("lit"), caption: say.number(number) } : person;
  });
}

/**
 * Where a colour is among some others.
 * @param {(number | undefined)[]} colors
 * @param {number} color
 */
export const placesOf = (colors, color) => colors.flatMap((one, place) => (one === color ? [place] : []));

/** Those whose word or hat the one-line card has the reader count. @param {Turn} turn */
export const countedByCard = ({ card, hats, played, you }) =>
  placesOf([...played.said.slice(0, you), undefined, ...hats.slice(you + 1)], card.counted);
