import { orProblem } from "../../figure/problem.js";
import { choice, draft, local, text, work } from "../../figure/schema.js";
import { fightAttributes, historyOf } from "../history.js";
import { formOf, puzzleOf, SAMPLE_FORM } from "./form.js";

/**
 * @typedef {ReturnType<typeof read>} Maker
 * @typedef {{type: "type" | "load", text: string} | {type: "fill", form: import("./form.js").Form}
 *   | {type: "answer", word: string, sameAs: string}} Action
 * @typedef {[word: string, sameAs: string][]} Answers what the reader has said about the text's unknown words
 */

export const DIFFICULTIES = /** @type {const} */ (["easy", "medium", "hard"]);

export const needs = ["rust-solver", "monster-fight"];
export const attributes = {
  /** The puzzle, such as `3H3T; 2H:0; 1T:2T`: the start, and then what each swing cuts and what grows. */
  rules: text(),
  ...fightAttributes("rules"),
  /** Of "Surprise me" and the worksheet. */
  difficulty: choice(DIFFICULTIES),
  // What is in the two editors. `rules` is the last of it that made sense.
  typed: work(draft("", "rules")),
  filled: work(draft(SAMPLE_FORM, "rules")),
  answers: work(draft(/** @type {Answers} */ ([["", ""]]), "rules")),
  cannotPrint: local(false, "rules"),
};

export const isMaking = () => true;

/**
 * @param {import("../../figure/types.js").Rust} rust
 * @param {{text: string | undefined} | {form: import("./form.js").Form}} editor
 */
const rulesIn = (rust, editor) =>
  orProblem(() => {
    const rules = "form" in editor ? rust.now("solver_form", puzzleOf(editor.form)) : editor.text;
    return rust.now("solver_maker", { rules }).rules;
  });

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {import("../../figure/types.js").Rust} rust
 */
export function read(given, rust) {
  const { played, undone, autoplay, typed, filled, answers = [], difficulty = "medium" } = given;
  // Rules with a mistake in them open in the editor, where they can be mended.
  const { problem } = rulesIn(rust, { text: given.rules });
  // The editor is no place for a text that is too long as a whole.
  if (problem?.code === "too-long" && !problem.place) throw problem;
  const maker = rust.now("solver_maker", { rules: problem ? undefined : given.rules, played, undone });
  const { rules } = maker;
  const adviceOn = (/** @type {string} */ text) => rust.now("solver_advice", { rules: text });
  const text = typed ?? (given.rules && (problem || adviceOn(given.rules)) ? given.rules : maker.lines);
  const inText = typed === undefined ? problem : rulesIn(rust, { text }).problem;
  const mistake = inText ?? (filled && rulesIn(rust, { form: filled }).problem);
  return {
    ...maker,
    difficulty,
    cannotPrint: given.cannotPrint,
    isClassic: !given.rules,
    draft: { text, form: filled ?? formOf(rules), mistake, answers },
    advice: adviceOn(text),
    naming: rust.now("solver_naming", { rules: text, answers }),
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
  switch (action.type) {
    case "answer":
      return { answers: [...draft.answers.filter(([word]) => word !== action.word), [action.word, action.sameAs]] };
    case "fill": {
      // The form shows the last text that made sense, and must not overwrite one that is being mended.
      if (draft.mistake?.field === "rules") return {};
      const { result } = rulesIn(rust, action);
      return { filled: action.form, ...(result && { rules: result.text, typed: null }) };
    }
    default: {
      // Browsers report several lines that are entered at once as one event for each.
      if (action.type === "type" && action.text === draft.text) return {};
      const { result } = rulesIn(rust, action);
      if (!result) return { typed: action.text };
      return { rules: result.text, typed: action.type === "type" ? action.text : null, filled: null, answers: null };
    }
  }
}
