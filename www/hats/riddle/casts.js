// Who acts a riddle out. The reasoning is the same whoever it is.

import { children } from "./children.js";
import { prisoners } from "./prisoners.js";

/**
 * @typedef {import("../../figure/types.js").Words} Words
 * @typedef {{stock: number[], sees: number[][]}} Setting
 * @typedef {object} Cast
 * @property {(say: Words) => Words} words
 * @property {(say: Words, setting: Setting) => string} told what everyone knows of the stock
 * @property {unknown} backdrop 1200 by 230
 * @property {(setting: Setting & {isSolved: boolean}) => unknown} keeper who shows the stock, 96 wide
 * @property {(who: import("../art.js").Who, mood: import("../art.js").Mood) => unknown} body
 * @property {(color: number | undefined) => unknown} worn on the head; undefined where it is hidden
 * @property {(color: number) => unknown} small the same, in a deal or on a button
 * @property {(say: Words, color: number) => unknown} naming the speech bubble of someone who names their own
 */

/** @param {{isMuddy: boolean}} riddle */
export const castOf = ({ isMuddy }) => (isMuddy ? children : prisoners);
