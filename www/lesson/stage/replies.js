// What the lesson says back to the reader about their own bets and fights.

import { steps as allSteps, answers, say } from "./script.js";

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
 * @param {string} about a bet, "best", or whether this step's bet was "placed"
 * @param {import("./script.js").Step} step
 */
export function reply({ bets, bestFight, bestHelped }, about, step) {
  const own = bets[step.bet ?? ""];
  if (about === "placed") return own === undefined ? say("bet.closed") : say("bet.placed", { bet: own });
  if (about === "best") return bestFight ? say(bestHelped ? "best.helped" : "best", { count: bestFight }) : "";
  const [bet, answer = 0] = [bets[about], answers[about]];
  return bet === undefined ? "" : say(`${about}.${bet < answer ? "low" : bet > answer ? "high" : "right"}`, { bet });
}

/**
 * Nobody needs more swings than they have already won with.
 * @param {Progress} progress
 * @param {string} bet
 * @param {number} amount
 */
export const isRuledOut = ({ bestFight }, bet, amount) => bet === "swings" && amount > (bestFight || Infinity);
