// What the maker's controls do to a riddle.

import { range } from "../../figure/motion.js";
import { orProblem } from "../../figure/problem.js";
import { asLetters } from "../colors.js";

/**
 * @typedef {(typeof PANELS)[number]} Panel
 * @typedef {import("./model.js").Riddle} Riddle
 * @typedef {import("./model.js").Story} Story
 * @typedef {{type: "people", people: number} | {type: "stock", color: number, count: number}
 *   | {type: "sight", seeing: Draft["seeing"]} | {type: "see", who: number, other: number}
 *   | {type: "say", said: Draft["turns"][number], isTogether: boolean} | {type: "unsay"} | {type: "play", you: number}} Edit
 * @typedef {import("../../../build/hats/core.js").RiddleDraft} Draft
 */

export const PANELS = /** @type {const} */ (["people", "stock", "sight", "answers"]);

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
      return { people: action.people, turns: turns.map((turn) => turn.filter(({ who }) => who < action.people)) };
    case "stock": {
      const colors = range(Math.max(stock.length, action.color + 1));
      return { stock: colors.map((color) => (color === action.color ? action.count : (stock[color] ?? 0))) };
    }
    case "sight":
      return { seeing: action.seeing };
    case "see": {
      const { who, other } = action;
      const seen = range(people).filter((one) => one !== who && sees[who]?.includes(one) !== (one === other));
      return { seeing: { lists: sees.with(who, seen) } };
    }
    case "say": {
      const { said } = action;
      if (!action.isTogether) return { turns: [...turns, said] };
      const rest = turns.at(-1)?.filter(({ who }) => !said.some((answer) => answer.who === who)) ?? [];
      return { turns: [...turns.slice(0, -1), [...rest, ...said].sort((one, other) => one.who - other.who)] };
    }
    case "unsay":
      return { turns: turns.slice(0, -1) };
  }
}

/**
 * The attributes of a riddle, perhaps with some changes. Throws if it is past a limit.
 * @param {Riddle} riddle
 * @param {Story} story
 * @param {import("../../figure/types.js").Rust} rust
 * @param {Partial<Draft>} [changes]
 */
export function written({ people, stock, sight, sees }, { turns }, rust, changes) {
  const draft = { people, stock, turns, seeing: sight ? { rule: sight } : { lists: sees }, ...changes };
  return { people: draft.people, stock: draft.stock, ...rust.now("hats_riddle_written", draft) };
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
  const { touched } = riddle;
  if (action.type === "play") {
    const dealt = touched?.fall === null ? touched : story.truth;
    return dealt?.fall === null ? { mode: null, you: action.you, hats: asLetters(dealt.hats) } : {};
  }
  const { result, problem } = orProblem(() => written(riddle, story, rust, changed(riddle, story, action)));
  return problem ? { refusal: { ...problem } } : { ...result, hats: null, you: null };
}
