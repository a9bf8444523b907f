// The reader's card: their rule, bets, best fight and discoveries.

import { isDone, isSettled } from "./replies.js";
import { answers, find, rules, say, stepsOn } from "./script.js";

/** @typedef {import("./progress.js").Progress} Progress */

/** The step in which the one-line rule is found. */
const WITH_THE_RULE = "listening";

/** @param {Progress} progress */
function ownRule(progress) {
  const found = stepsOn("main").find((step) => step.id === WITH_THE_RULE && isDone(progress, step));
  const route = found?.takes.map(([, from = "", source = ""]) => progress.steps[from]?.result[source] ?? "");
  return (route && rules[route.join(" ")]) || "";
}

/**
 * Each row is a key, a value and perhaps a note. What was not played has no row.
 * @param {Progress} progress
 */
function rowsOf(progress) {
  const { bets, bestFight, bestHelped, steps } = progress;
  const settled = stepsOn("main")
    .flatMap(({ bet }) => bet ?? [])
    .map((name) => [
      `card.${name}`,
      isSettled(progress, name) ? `${answers[name]}` : "",
      bets[name] === undefined ? "" : `(${say("card.bet", { bet: bets[name] })})`,
    ]);
  const discoveries = stepsOn("main").filter(({ goals }) => goals.some((goal) => goal !== "bet"));
  const done = discoveries.filter((step) => isDone(progress, step));
  const unaided = done.filter(({ id }) => !steps[id]?.aided);
  const share = (/** @type {unknown[]} */ some) => say("place", { number: some.length, count: discoveries.length });
  return [
    ["card.rule", ownRule(progress)],
    ...settled,
    ["card.best", `${bestFight ?? ""}`, bestHelped ? `(${say("card.helped")})` : ""],
    ["card.done", share(done)],
    ["card.unaided", share(unaided)],
  ].filter(([, value, note]) => value || note);
}

/**
 * @param {Element} card
 * @param {Progress} progress
 */
export function fillCard(card, progress) {
  const make = (/** @type {string} */ tag, /** @type {(string | Element)[]} */ ...content) => {
    const element = document.createElement(tag);
    element.append(...content);
    return element;
  };
  const row = (/** @type {string[]} */ [key = "", value = "", note = ""]) =>
    Object.assign(make("div", make("dt", say(key)), make("dd", make("b", value), ` ${note}`)), {
      className: key === "card.rule" ? "rule" : "",
    });
  find("dl", card).replaceChildren(...rowsOf(progress).map(row));
}
