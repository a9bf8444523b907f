// A figure declares each attribute once, with one of these. Its property, its type, its place in
// a link, its resets and its hiding all follow. Only spelling is judged here: Rust judges what a puzzle allows.
// The comment above an attribute goes into the docs.

import { badInput } from "./problem.js";

/**
 * @template Value
 * @typedef {object} Attribute
 * @property {"number" | "text" | "flag" | "local"} type
 * @property {(text: string | null, name: string) => Value} read
 * @property {string[]} follows it is dropped when one of these changes
 * @property {readonly string[]} [choices]
 * @property {"work" | "help"} [role] without one, it is a setting: part of the puzzle, or of how it is shown
 * @property {(text: string) => Hideable} [hiddenWith] for help
 * @property {boolean} [isRevealing] it is not shared when the solution is hidden
 * @property {boolean} [isLasting] it stays when the action that set it is taken back
 * @property {boolean} [isDraft] it is local, yet can be taken back
 */

/** @typedef {Record<string, Attribute<unknown>>} Schema */

/**
 * @template {Schema} Own
 * @typedef {{[Name in keyof (Own & typeof COMMON)]: ReturnType<(Own & typeof COMMON)[Name]["read"]>}} Given
 */

/**
 * `null` removes an attribute. A list is joined with commas. `missed` counts towards a nudge,
 * and `among` says how many choices there were.
 * A change that `isIncidental` brings no new message, so it leaves a nudge on show.
 * @template {Schema} Own
 * @typedef {{[Name in keyof Given<Own>]?: Given<Own>[Name] | (string | number)[] | null} & {missed?: boolean, among?: number, isIncidental?: boolean}} Changes
 */

const LONGEST_LIST = 20_000;
export const LONGEST_INSTRUCTION = 300;

/**
 * @param {number} max characters
 * @param {string} text
 * @param {string} field
 */
export function upTo(max, text, field) {
  if (text.length > max) throw badInput(field, "too-long", { max });
  return text;
}

/**
 * An empty attribute counts as absent.
 * @template Value
 * @param {"number" | "text"} type
 * @param {(text: string, name: string) => Value} parse
 * @param {string[]} follows
 * @returns {Attribute<Value | undefined>}
 */
const attribute = (type, parse, follows) => ({
  type,
  follows,
  read: (text, name) => (text?.trim() ? parse(text, name) : undefined),
});

/**
 * Without the full-width forms and invisible marks that keyboards and pasting bring along.
 * @param {string} typed
 */
const plainly = (typed) =>
  typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, " ")
    .trim();

/**
 * A whole number, its thousands perhaps grouped by commas or spaces. Anything else is NaN.
 * @param {string} typed
 */
export function toNumber(typed) {
  const text = plainly(typed);
  return /^(\d+|[1-9]\d{0,2}([,\s]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, "")) : Number.NaN;
}

/**
 * @template {number | undefined} Value
 * @param {Value} value
 * @param {string} field
 * @param {number} min
 * @param {number} max
 */
export function within(value, field, min, max) {
  if (value === undefined || (value >= min && value <= max)) return value;
  throw badInput(field, "out-of-range", { min, max });
}

/**
 * @template {string} Choice
 * @param {readonly Choice[]} choices
 * @returns {(text: string, field: string) => Choice}
 */
export const oneOf = (choices) => (text, field) => {
  const choice = choices.find((choice) => choice.toLowerCase() === text.trim().toLowerCase());
  if (choice === undefined) throw badInput(field, "not-one-of", { allowed: choices.join(", ") });
  return choice;
};

/** @param {string[]} follows */
export const text = (...follows) => attribute("text", String, follows);

/**
 * Text in a notation, whose characters count only for what they stand for.
 * @param {string[]} follows
 */
export const notation = (...follows) => attribute("text", plainly, follows);

/** @param {string[]} follows */
export const number = (...follows) => attribute("number", toNumber, follows);

/**
 * @template {string} Choice
 * @param {readonly Choice[]} choices
 * @param {string[]} follows
 */
export const choice = (choices, ...follows) => ({ ...attribute("text", oneOf(choices), follows), choices });

/**
 * Entries separated by commas or spaces.
 * @template Entry
 * @param {(text: string, field: string) => Entry} parse
 * @param {string[]} follows
 */
export function list(parse, ...follows) {
  const entries = (/** @type {string} */ text, /** @type {string} */ name) =>
    upTo(LONGEST_LIST, text, name)
      .match(/[^\s,;]+/g)
      ?.map((entry) => parse(entry, name));
  return attribute("text", entries, follows);
}

/**
 * @param {string[]} follows
 * @returns {Attribute<boolean>}
 */
export const flag = (...follows) => ({ type: "flag", follows, read: (text) => text !== null });

/**
 * State that is no attribute, because a link should not hold it.
 * @template Value
 * @param {Value} usual
 * @param {string[]} follows
 * @returns {Attribute<Value>}
 */
export const local = (usual, ...follows) => ({ type: "local", follows, read: () => usual });

/**
 * What the reader has typed, which may make no sense yet.
 * @template Value
 * @param {Value} usual
 * @param {string[]} follows
 */
export const draft = (usual, ...follows) => ({ ...local(usual, ...follows), isDraft: true });

/**
 * What the reader has done with the puzzle.
 * @template {Attribute<unknown>} Declared
 * @param {Declared} attribute
 * @returns {Declared}
 */
export const work = (attribute) => ({ ...attribute, role: "work" });

/**
 * What the reader has asked to be told. Hiding that kind of help removes it.
 * @template {Attribute<unknown>} Declared
 * @param {Hideable | ((text: string) => Hideable)} kind
 * @param {Declared} attribute
 * @returns {Declared}
 */
export const help = (kind, attribute) => ({
  ...attribute,
  role: "help",
  hiddenWith: kind instanceof Function ? kind : () => kind,
});

/**
 * A setting or some work that could give the solution away to whoever the figure is shared with.
 * @template {Attribute<unknown>} Declared
 * @param {Declared} attribute
 * @returns {Declared}
 */
export const revealing = (attribute) => ({ ...attribute, isRevealing: true });

/** @type {<Declared extends Attribute<unknown>>(attribute: Declared) => Declared} */
const onRecord = (attribute) => ({ ...revealing(work(attribute)), isLasting: true });

/** @param {string[]} follows */
const tally = (follows) => onRecord(attribute("number", (text, name) => within(toNumber(text), name, 0, 1e9), follows));

/**
 * What the host needs to give a nudge and "Show me". See aid.js.
 * @param {string[]} puzzle the attributes that start it afresh
 */
export const aid = (...puzzle) => ({
  misses: tally(puzzle),
  // Those of the misses that were a choice among answers, and not exploring.
  wrong: tally(puzzle),
  guessed: onRecord(flag(...puzzle)),
  nudged: help("hints", flag(...puzzle)),
  shown: help("solution", flag(...puzzle)),
  aside: help("solution", text()),
});

const HIDEABLE = /** @type {const} */ (["solution", "hints", "verdict", "share", "settings", "modes"]);
/** @typedef {(typeof HIDEABLE)[number]} Hideable */

/** What every figure has. */
export const COMMON = {
  /** By default it is light or dark as the page around it is. `system`, or `auto`, follows the reader's system. */
  theme: choice(["light", "dark", "system", "auto"]),
  /**
   * What to hide: any of `solution`, `hints`, `share`, `settings`, `modes` (the tabs, which `solution` hides too) and
   * `verdict` (whether a monster can be slain, and in how few swings).
   */
  hide: list(oneOf(HIDEABLE)),
  /** How fast it plays, from 1 to 1,000. */
  speed: attribute("number", (text, name) => within(toNumber(text), name, 1, 1000), []),
  /** A line of text above the figure, of up to 300 characters. */
  instruction: attribute("text", (text, name) => upTo(LONGEST_INSTRUCTION, text, name), []),
  /** Plays when it comes into view. A fight plays its solution. It is removed when the playing stops. */
  autoplay: revealing(flag()),
  /** Shows the scene alone, with no words or controls. The element's content is its alternative text. */
  picture: flag(),
  /** Shows the live scene and its main controls, with no frame, status line, help or More. It is still narrated. */
  quiet: flag(),
  playing: local(false),
  /** Whether the reader has done anything. */
  touched: local(false),
};
