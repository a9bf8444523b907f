import { text } from "../../figure/schema.js";
import { programAttributes, programIn, updateProgram } from "../program.js";

export { errand, mayNeed } from "../program.js";

/** @typedef {ReturnType<typeof read>} Cell */

export const attributes = {
  ...programAttributes([], []),
  /** Cells with one name and one language share their definitions. */
  notebook: text(),
};

/**
 * @param {import("../../figure/schema.js").Given<typeof attributes>} given
 * @param {unknown} _rust
 * @param {string} [listing] the text of the `<pre>` inside the element
 * @param {string[]} [above] the programs of the cells above it
 */
export const read = (given, _rust, listing = "", above = []) => programIn(given, listing, above);

/** @type {(cell: Cell, action: import("../program.js").Action) => ReturnType<typeof updateProgram>} */
export const update = (cell, action) => updateProgram(cell, action);

/** @param {Cell} cell */
export const finish = ({ outcome }) => (outcome && !outcome.fault ? { output: outcome.printed.join("\n") } : undefined);
