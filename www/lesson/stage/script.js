// What the build tells the stage about the lesson.

/**
 * @typedef {object} Step
 * @property {string} id
 * @property {string[]} formerIds of steps that it replaced, whose addresses lead to it
 * @property {string} title
 * @property {string} chapter
 * @property {string} path "main", or the chapter behind a door that it is in
 * @property {string[]} goals it is done at the last
 * @property {string[][]} takes each is an attribute, an earlier step, and the attribute of that step's result to fill it from
 * @property {string} [bet] what it takes a bet on
 * @property {string} [settles] the bet that it gives the answer to
 * @property {string} [best] the detail of its `finish` event that counts as the best fight
 * @property {string} [startsFrom] the attribute that is given the best fight
 * @property {string} [preference] the attribute that opens as the reader last had it
 * @property {number} [score] saved for certain, once it is done
 * @property {boolean} isSide
 * @property {boolean} hasProgram
 *
 * @typedef {object} Script
 * @property {Step[]} steps
 * @property {Record<string, number>} answers to the bets
 * @property {Record<string, string>} rules the card in words, by the table and the colour that it was made from
 * @property {typeof import("../../languages/en/pages.json")} words
 */

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const find = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

/** @type {Script} */
export const { steps, answers, rules, words } = JSON.parse(find("#script").textContent ?? "");

/**
 * @param {string} key
 * @param {Record<string, number | string>} [values]
 */
export const say = (key, values = {}) =>
  words[/** @type {keyof typeof words} */ (key)].replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);

/** The steps that "Next" goes through. @param {string} name */
export const stepsOn = (name) => steps.filter(({ isSide, path }) => !isSide && path === name);
