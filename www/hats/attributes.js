// Attributes that several hat figures have.

import { choice, draft, number, record, text } from "../figure/schema.js";

export const COUNTS = /** @type {const} */ (["reds", "blues"]);

export const sizeAttributes = {
  /** How many stand in line. */
  prisoners: number(),
  /** How many colours of hat. */
  colors: number(),
};

/**
 * Why a maker's last change was not made.
 * @param {string[]} follows
 */
export const refusal = (...follows) =>
  record(draft(/** @type {import("../figure/problem.js").BadInput} */ ({ code: "", field: "" }), ...follows));

/** What the lesson carries from step to step, to make the reader's own card. */
export const cardAttributes = {
  /** The reader's table for three. */
  table: text(),
  /** The colour to count. The default is `reds`. */
  count: choice(COUNTS),
};
