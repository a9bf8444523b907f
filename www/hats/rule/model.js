import { AID, choice, list, toNumber, work } from "../../figure/schema.js";
import { cardAttributes } from "../attributes.js";

/**
 * @typedef {ReturnType<typeof read>} Pattern
 * @typedef {(typeof RULES)[number]} Rule
 * @typedef {{type: "answer", color: number} | {type: "rule", rule: Rule} | {type: "show"}} Action
 */

export const RULES = /** @type {const} */ (["small", "large", "odd", "even"]);

export const needs = ["rust-hats"];
export const attributes = {
  ...cardAttributes,
  answers: work(list(toNumber, "table", "count")),
  rule: work(choice(RULES, "table", "count")),
  ...AID,
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { table, count = "reds", answers = [], rule } = given;
  const pattern = rust.now("hats_rule", { table, count, answers, rule });
  return { ...pattern, answers, rule, isFound: Boolean(rule) && !pattern.counterexample };
}

/**
 * @param {Pattern} pattern
 * @param {Action} action
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ answers, asked, rightRule }, action) {
  switch (action.type) {
    case "answer":
      return asked ? { answers: [...answers, action.color], missed: action.color !== asked.signal } : {};
    case "rule":
      return asked ? {} : { rule: action.rule, missed: action.rule !== rightRule };
    case "show":
      return { rule: rightRule };
  }
}

/** @param {Pattern} pattern */
export const goals = ({ isFound }) => ({ rule: isFound });
