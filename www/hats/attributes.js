// Attributes that several hat figures have.

import { choice, number, text } from "../figure/schema.js";

export const COUNTS = /** @type {const} */ (["reds", "blues"]);

export const sizeAttributes = {
  /** How many stand in line. */
  prisoners: number(),
  /** How many colours of hat. */
  colors: number(),
};

/** What the lesson carries from step to step, to make the reader's own card. */
export const cardAttributes = {
  /** The reader's table for three. */
  table: text(),
  /** The colour to count. The default is `reds`. */
  count: choice(COUNTS),
};
