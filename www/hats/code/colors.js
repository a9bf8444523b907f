// Colours as programs write them.

/** In the order of `LETTERS`. Programs use these whatever the page's language. */
export const NAMES = ["red", "blue", "green", "yellow", "orange", "purple", "white", "black"];

/**
 * A name, a number or a boolean, as the colour's number.
 * @param {unknown} value
 * @param {number} colors
 */
export function colorIn(value, colors) {
  const color =
    typeof value === "string" ? NAMES.indexOf(value.toLowerCase()) : typeof value === "boolean" ? Number(value) : value;
  return typeof color === "number" && Number.isInteger(color) && color >= 0 && color < colors ? color : undefined;
}

/** A name in quotes, other than one that is only being returned. */
const SOUGHT_NAME = new RegExp(`(return|else|=>|[?:])?\\s*["'“‘](${NAMES.join("|")})["'”’]`, "g");

/** @param {string} code */
export const looksForNames = (code) => [...code.matchAll(SOUGHT_NAME)].some(([, returning]) => !returning);
