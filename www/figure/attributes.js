// Reading attributes, and wording what is wrong with one.

import { readCount } from "./core.js";

/**
 * The same shape as the errors that Rust throws.
 * @typedef {Error & {code: string, field: string, place?: {line: number, column: number}}} BadInput
 * @typedef {"number" | "text" | "flag"} Type
 */

/**
 * @param {string} field
 * @param {string} code
 * @param {import("../words/words.js").Values} [details]
 * @returns {BadInput}
 */
export const badInput = (field, code, details) => Object.assign(new Error(field), { field, code }, details);

/**
 * Anything else is a bug, and is thrown on.
 * @param {unknown} error
 */
export function asBadInput(error) {
  if (error instanceof Error && "code" in error && "field" in error) return /** @type {BadInput} */ (error);
  throw error;
}

/**
 * @param {import("../words/words.js").Words} say
 * @param {BadInput} error
 */
export function wordProblem(say, { field, code, place, ...details }) {
  const key = /** @type {import("../words/words.js").Key} */ (`problem.${code}`);
  const cause = say(key, /** @type {Record<string, string>} */ (/** @type {unknown} */ (details)));
  return place ? say("problem.at", { field, cause, ...place }) : say("problem.in", { field, cause });
}

/**
 * @param {string} text
 * @param {string} field
 * @param {number} min
 * @param {number} max
 */
export function whole(text, field, min, max) {
  try {
    const number = readCount(text, field);
    if (number >= min && number <= max) return number;
  } catch (error) {
    asBadInput(error);
  }
  throw badInput(field, "out-of-range", { min, max });
}

/**
 * @template {string} Choice
 * @param {string} text
 * @param {string} field
 * @param {readonly Choice[]} choices
 */
export function oneOf(text, field, choices) {
  const choice = choices.find((choice) => choice.toLowerCase() === text.trim().toLowerCase());
  if (choice === undefined) throw badInput(field, "not-one-of", { allowed: choices.join(", ") });
  return choice;
}

export const LONGEST_LIST = 20_000;

export class Attributes {
  /** @param {Element} element */
  constructor(element) {
    this.element = element;
  }

  /**
   * An empty attribute counts as absent.
   * @param {string} name
   */
  text(name) {
    const text = this.element.getAttribute(name);
    return text?.trim() ? text : undefined;
  }

  /**
   * @param {string} name
   * @param {number} min
   * @param {number} max
   */
  whole(name, min, max) {
    const text = this.text(name);
    return text === undefined ? undefined : whole(text, name, min, max);
  }

  /**
   * @template {string} Choice
   * @param {string} name
   * @param {readonly Choice[]} choices
   */
  choice(name, choices) {
    const text = this.text(name);
    return text === undefined ? undefined : oneOf(text, name, choices);
  }

  /**
   * Entries separated by commas or spaces.
   * @param {string} name
   */
  list(name) {
    const text = this.text(name) ?? "";
    if (text.length > LONGEST_LIST) throw badInput(name, "too-long", { max: LONGEST_LIST });
    return text.match(/[^\s,;]+/g) ?? [];
  }
}

/**
 * Gives an element class a property for each attribute.
 * @param {typeof HTMLElement} elementClass
 * @param {Record<string, Type>} types
 */
export function mirrorAttributes(elementClass, types) {
  for (const [name, type] of Object.entries(types)) {
    Object.defineProperty(elementClass.prototype, name, {
      /** @this {HTMLElement} */
      get() {
        const text = this.getAttribute(name);
        if (type === "flag") return text !== null;
        return type === "number" && text !== null ? Number(text.replace(/[,\s]/g, "")) : text;
      },
      /**
       * @this {HTMLElement}
       * @param {unknown} value
       */
      set(value) {
        if (type === "flag") this.toggleAttribute(name, Boolean(value));
        else if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, String(value));
      },
    });
  }
}
