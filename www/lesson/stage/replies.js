// What the lesson says back to the reader about their own bets and fights.

import { steps as allSteps, answers, find, say, stepsOn } from "./script.js";

/** @typedef {import("./progress.js").Progress} Progress */

/**
 * @param {Progress} progress
 * @param {import("./script.js").Step} step
 */
export const isDone = ({ steps }, { id, goals }) => steps[id]?.goals.includes(goals.at(-1) ?? "") ?? false;

/**
 * Whether the reader has finished the step that settles a bet, or one that builds on it.
 * @param {Progress} progress
 * @param {string} bet
 */
export function isSettled(progress, bet) {
  const settling = allSteps.findIndex(({ settles }) => settles === bet);
  return allSteps
    .slice(settling)
    .some((step) => step.chapter === allSteps[settling]?.chapter && isDone(progress, step));
}

/**
 * @param {Progress} progress
 * @param {string} about a bet, or "best"
 */
export function reply({ bets, bestFight }, about) {
  if (about === "best") return bestFight ? say("best", { count: bestFight }) : "";
  const [bet, answer = 0] = [bets[about], answers[about]];
  return bet === undefined ? "" : say(`${about}.${bet < answer ? "low" : bet > answer ? "high" : "right"}`, { bet });
}

/**
 * Rows for a card, each a key, a value and perhaps a note.
 * @param {Progress} progress
 */
export function answersAndBets(progress) {
  const { bets } = progress;
  const betOn = (/** @type {string} */ name) =>
    bets[name] === undefined ? "" : `(${say("card.bet", { bet: bets[name] })})`;
  return Object.entries(answers).map(([name, answer]) => [
    `card.${name}`,
    isSettled(progress, name) ? `${answer}` : "?",
    betOn(name),
  ]);
}

/** @param {Progress} progress */
export function achievements(progress) {
  const discoveries = stepsOn("main").filter(({ goals, bet }) => goals.length > 0 && !bet);
  const done = discoveries.filter((step) => isDone(progress, step));
  const unaided = done.filter(({ id }) => !progress.steps[id]?.aided);
  const share = (/** @type {unknown[]} */ some) => say("place", { number: some.length, count: discoveries.length });
  return {
    best: ["card.best", `${progress.bestFight ?? "–"}`],
    done: ["card.done", share(done)],
    unaided: ["card.unaided", share(unaided)],
  };
}

/**
 * @param {Element} card
 * @param {string[][]} rows
 */
export function fillCard(card, rows) {
  const make = (/** @type {string} */ tag, /** @type {(string | Element)[]} */ ...content) => {
    const element = document.createElement(tag);
    element.append(...content);
    return element;
  };
  const row = (/** @type {string[]} */ [key = "", value = "", note = ""]) =>
    make("div", make("dt", say(key)), make("dd", make("b", value), ` ${note}`));
  find("dl", card).replaceChildren(...rows.map(row));
}
