import { attempt } from "../../figure/problem.js";
import { choice, local, text } from "../../figure/schema.js";
import { fightAttributes, historyOf } from "../history.js";
import { formOf, puzzleOf } from "./form.js";

/**
 * @typedef {ReturnType<typeof read>} Maker
 * @typedef {{type: "type" | "load", text: string} | {type: "fill", form: import("./form.js").Form}} Action
 * @typedef {object} Draft what is in the two editors. The `rules` attribute is the last of it that made sense.
 * @property {string} text
 * @property {import("./form.js").Form} form
 * @property {import("../../figure/problem.js").BadInput} [mistake]
 */

export const DIFFICULTIES = /** @type {const} */ (["easy", "medium", "hard"]);

export const needs = ["rust-solver", "monster-fight"];
export const attributes = {
  rules: text(),
  ...fightAttributes("rules"),
  difficulty: choice(DIFFICULTIES),
  draft: local(/** @type {Draft | undefined} */ (undefined), "rules"),
};

/** @param {string} text */
const onLines = (text) => text.replaceAll("; ", "\n");

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { played, undone, autoplay, difficulty = "medium" } = given;
  // Rules with a mistake in them open in the editor, where they can be mended.
  const mistake = attempt(() => rust.now("solver.maker", { rules: given.rules })).problem;
  const maker = rust.now("solver.maker", { rules: mistake ? undefined : given.rules, played, undone });
  const { rules } = maker;
  const text = mistake ? (given.rules ?? "") : onLines(rules.text);
  return {
    ...maker,
    difficulty,
    isClassic: !given.rules,
    draft: given.draft ?? { text, form: formOf(rules), mistake },
    solved: rust.later("solver.solve", { rules: rules.text, monster: rules.puzzle.start }),
    fight: { ...historyOf(given), autoplay },
  };
}

/**
 * @param {Maker} maker
 * @param {Action} action
 * @param {import("../../figure/types.js").Rust} rust
 * @returns {import("../../figure/schema.js").Changes<typeof attributes>}
 */
export function update({ draft }, action, rust) {
  const edited =
    action.type === "fill"
      ? { form: action.form }
      : { text: action.type === "load" ? onLines(action.text) : action.text };
  const { result: rules, problem: mistake } = attempt(() => {
    const text = edited.form ? rust.now("solver.form", puzzleOf(edited.form)) : edited.text;
    return rust.now("solver.maker", { rules: text }).rules;
  });
  if (mistake) return { draft: { text: edited.text ?? draft.text, form: edited.form ?? draft.form, mistake } };
  return { rules: rules.text, draft: { text: edited.text ?? onLines(rules.text), form: edited.form ?? formOf(rules) } };
}
