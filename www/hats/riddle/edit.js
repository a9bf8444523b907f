// What the maker's controls do to a riddle.

import { range } from "../../figure/motion.js";
import { attempt } from "../../figure/problem.js";
import { asLetters } from "../colors.js";
import { readSight, readTurns, writeSight, writeTurns } from "./notation.js";

/**
 * @typedef {(typeof PANELS)[number]} Panel
 * @typedef {import("./model.js").Riddle} Riddle
 * @typedef {import("./model.js").Story} Story
 * @typedef {{type: "people", people: number} | {type: "stock", color: number, count: number}
 *   | {type: "sight", sight: string} | {type: "see", who: number, other: number}
 *   | {type: "say", entry: string, isTogether: boolean} | {type: "unsay"} | {type: "play", you: number}} Edit
 * @typedef {{people: number, stock: number[], sees: string, turns: import("./notation.js").Said[][]}} Draft
 */

export const PANELS = /** @type {const} */ (["people", "stock", "sight", "answers"]);

/**
 * Whoever leaves takes their answers with them, and a newcomer sees nobody unless sight has a rule.
 * @param {Riddle} riddle
 * @param {Story} story
 * @param {number} people
 */
function regrouped({ sight, sees }, { turns }, people) {
  const stays = (/** @type {number} */ who) => who < people;
  return {
    people,
    sees: sight ?? writeSight(range(people).map((who) => sees[who]?.filter(stays) ?? [])),
    turns: turns.map((turn) => turn.filter(({ who }) => stays(who))),
  };
}

/**
 * @param {Riddle} riddle
 * @param {Story} story
 * @param {Exclude<Edit, {type: "play"}>} action
 * @returns {Partial<Draft>}
 */
function changed(riddle, story, action) {
  const [{ people, stock, sees }, { turns }] = [riddle, story];
  switch (action.type) {
    case "people":
      return regrouped(riddle, story, action.people);
    case "stock": {
      const colors = range(Math.max(stock.length, action.color + 1));
      return { stock: colors.map((color) => (color === action.color ? action.count : (stock[color] ?? 0))) };
    }
    case "sight":
      return { sees: action.sight };
    case "see": {
      const { who, other } = action;
      const seen = range(people).filter((one) => one !== who && sees[who]?.includes(one) !== (one === other));
      return { sees: writeSight(sees.with(who, seen)) };
    }
    case "say": {
      const said = readTurns(action.entry, people).flat();
      if (!action.isTogether) return { turns: [...turns, said] };
      const rest = turns.at(-1)?.filter(({ who }) => !said.some((answer) => answer.who === who)) ?? [];
      return { turns: [...turns.slice(0, -1), [...rest, ...said].sort((one, other) => one.who - other.who)] };
    }
    case "unsay":
      return { turns: turns.slice(0, -1) };
  }
}

/**
 * A change that goes past a limit is refused, so that the maker keeps its controls.
 * @param {Riddle} riddle
 * @param {Story} story
 * @param {Edit} action
 * @param {import("../../figure/types.js").Rust} rust
 * @returns {import("./model.js").Changes}
 */
export function edit(riddle, story, action, rust) {
  const { people, stock, sight, sees, touched } = riddle;
  if (action.type === "play") {
    const dealt = touched?.fall === null ? touched : story.truth;
    return dealt?.fall === null ? { mode: null, you: action.you, hats: asLetters(dealt.hats) } : {};
  }
  const draft = {
    people,
    stock,
    sees: sight ?? writeSight(sees),
    turns: story.turns,
    ...changed(riddle, story, action),
  };
  const { problem } = attempt(() => rust.now("riddle.view", { ...draft, sees: readSight(draft.sees) }));
  if (problem) return { refusal: { ...problem } };
  return { ...draft, turns: writeTurns(draft.turns), hats: null, you: null };
}
