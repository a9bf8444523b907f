// A line that follows the reader's card, as the reader sees it from inside.

/**
 * @typedef {import("../../../build/hats/core.js").TurnView & {you: number}} Turn
 * @typedef {import("../../figure/words.js").Words} Words
 */

/**
 * Numbers some people, as a finger would. The others have no number, so as not to confuse the count.
 * @param {Words} say
 * @param {import("../yard.js").Person[]} people
 * @param {number[]} positions
 */
export function countedOff(say, people, positions) {
  return people.map((person) => {
    const number = positions.indexOf(person.position) + 1;
    if (!number) return person.isYou ? person : { ...person, caption: "" };
    return { ...person, light: /** @type {const} */ ("lit"), caption: say.number(number) };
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
