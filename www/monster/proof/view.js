import { html } from "lit-html";
import { sentences } from "../../figure/words.js";
import { inOwnWords } from "../own-names/index.js";
import { identity } from "../parts.js";
import { marksOf } from "../proof-picture/marks.js";
import { likeness, proofPicture } from "../proof-picture/picture.js";
import { verdictInWords } from "../verdict/index.js";
import { dragonsView } from "./dragon.js";

/** @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui */

/**
 * @param {NonNullable<import("./model.js").Proof["authors"]>} puzzle
 * @param {Ui} given
 */
function authorsView({ rules, solved }, given) {
  const { say, waiting } = inOwnWords(given, rules);
  const hasPicture = marksOf(solved) !== undefined;
  const alone = html`<svg class="alone" viewBox="0 0 360 90" aria-hidden="true">
    ${likeness(say, rules, "glaring", [180, 48])}</svg>`;
  const status = solved
    ? sentences(!hasPicture && say(`banks.none.${solved.verdict.outcome}`), verdictInWords(say, rules, solved))
    : waiting();
  return {
    ...identity(rules, false),
    name: rules.puzzle.title || say("banks.name"),
    scene: hasPicture ? proofPicture(say, rules, solved) : alone,
    status,
    isOver: !hasPicture,
  };
}

/**
 * @param {import("./model.js").Proof} proof
 * @param {Ui} ui
 */
export const view = (proof, ui) => (proof.authors ? authorsView(proof.authors, ui) : dragonsView(proof, ui));
