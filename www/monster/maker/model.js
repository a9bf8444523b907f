import { attempt } from "../../figure/problem.js";
import { choice, draft, local, text, work } from "../../figure/schema.js";
import { fightAttributes, historyOf } from "../history.js";
import { formOf, puzzleOf } from "./form.js";

/**
 * @typedef {ReturnType<typeof read>} Maker
 * @typedef {{type: "type" | "load", text: string} | {type: "fill", form: import("./form.js").Form}
 *   | {type: "answer", word: string, sameAs: string}} Action
 * @typedef {object} Draft what is in the two editors. The `rules` attribute is the last of it that made sense.
 * @property {string} text
 * @property {import("./form.js").Form} form
 * @property {import("../../figure/problem.js").BadInput} [mistake]
 * @property {[word: string, sameAs: string][]} [answers] what the reader has said about the text's unknown words
 */

export const DIFFICULTIES = /** @type {const} */ (["easy", "medium", "hard"]);

export const needs = ["rust-solver", "monster-fight"];
export const attributes = {
  /** The puzzle, such as `3H3T; 2H:0; 1T:2T`: the start, and then what each swing cuts and what grows. */
  rules: text(),
  ...fightAttributes("rules"),
  /** Of "Surprise me" and the worksheet. */
  difficulty: choice(DIFFICULTIES),
  unmended: work(text("rules")),
  draft: draft(/** @type {Draft | undefined} */ (undefined), "rules"),
  cannotPrint: local(false, "rules"),
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { played, undone, autoplay, difficulty = "medium" } = given;
  // Rules with a mistake in them open in the editor, where they can be mended.
  const mistakeIn = (/** @type {string | undefined} */ rules) =>
    attempt(() => rust.now("solver_maker", { rules })).problem;
  const mistake = mistakeIn(given.rules);
  // The editor is no place for a text that is too long as a whole.
  if (mistake?.code === "too-long" && !mistake.place) throw mistake;
  const maker = rust.now("solver_maker", { rules: mistake ? undefined : given.rules, played, undone });
  const { rules } = maker;
  const adviceOn = (/** @type {string} */ text) => rust.now("solver_advice", { rules: text });
  const text = given.rules && (mistake || adviceOn(given.rules)) ? given.rules : maker.lines;
  const { unmended } = given;
  const draft = given.draft ?? {
    text: unmended ?? text,
    form: formOf(rules),
    mistake: unmended ? mistakeIn(unmended) : mistake,
  };
  return {
    ...maker,
    difficulty,
    cannotPrint: given.cannotPrint,
    isClassic: !given.rules,
    draft,
    advice: adviceOn(draft.text),
    naming: rust.now("solver_naming", { rules: draft.text, answers: draft.answers ?? [] }),
    solved: rust.later("solver_solve", { rules: rules.text, monster: rules.puzzle.start }),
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
  if (action.type === "answer") {
    const others = (draft.answers ?? []).filter(([word]) => word !== action.word);
    return { draft: { ...draft, answers: [...others, [action.word, action.sameAs]] } };
  }
  // Browsers report several lines that are entered at once as one event for each.
  if (action.type === "type" && action.text === draft.text) return {};
  const isFilled = action.type === "fill";
  // The form shows the last text that made sense, and must not overwrite one that is being mended.
  if (isFilled && draft.mistake?.field === "rules") return {};
  const edited = isFilled ? { ...draft, form: action.form } : { ...draft, text: action.text };
  const { result: maker, problem: mistake } = attempt(() =>
    rust.now("solver_maker", { rules: isFilled ? rust.now("solver_form", puzzleOf(action.form)) : action.text }),
  );
  if (mistake) return { draft: { ...edited, mistake }, unmended: isFilled ? null : action.text };
  const text = action.type === "type" ? action.text : maker.lines;
  return {
    rules: maker.rules.text,
    unmended: null,
    draft: { text, form: isFilled ? action.form : formOf(maker.rules) },
  };
}
