// A figure declares each attribute once, with one of these. Its property, its type, its place in
// a link, its saving and its hiding all follow. Only spelling is judged here: Rust judges what a puzzle allows.
// The comment above an attribute goes into the docs.

import { badInput, unlessItThrows } from "./problem.js";

/**
 * @template Value
 * @typedef {object} Attribute
 * @property {"number" | "text" | "flag" | "draft" | "local"} type the last two are not on the element
 * @property {(text: string | null, name: string) => Value} read
 * @property {string[]} follows it is dropped when one of these changes
 * @property {readonly string[]} [choices]
 * @property {Role} [role] without one, it is setup: part of the puzzle, or of how it is shown
 * @property {(text: string) => Hideable} [hiddenWith] for help
 * @property {boolean} [startsAsGiven] what the page gave is part of the puzzle, and not the reader's
 * @property {boolean} [isRedo] it holds what is still to be played
 */

/** @typedef {"work" | "help" | "record"} Role */
/** @typedef {Record<string, Attribute<unknown>>} Schema */

/**
 * @template {Schema} Own
 * @typedef {{[Name in keyof Own]: ReturnType<Own[Name]["read"]>}} Read
 */

/**
 * @template {Schema} Own
 * @typedef {Read<Own & typeof COMMON>} Given
 */

/**
 * What an update says of itself.
 * @typedef {object} Remarks
 * @property {boolean} [missed] it counts towards a nudge
 * @property {boolean} [isIncidental] it brings no new message, so it leaves a nudge on show
 * @property {boolean} [isLooking] it only looks around, so it leaves the answer on show
 */

/**
 * `null` removes an attribute. A list is joined with commas.
 * @template {Schema} Own
 * @typedef {{[Name in keyof Given<Own>]?: Given<Own>[Name] | (string | number)[] | null} & Remarks} Changes
 */

const LONGEST_LIST = 20_000;
export const LONGEST_INSTRUCTION = 300;

/** @param {string | undefined} type of an attribute */
export const isOnElement = (type) => type === "number" || type === "text" || type === "flag";

/**
 * A value as it is written.
 * @param {Attribute<unknown> | undefined} attribute
 * @param {unknown} value
 */
export function textOf(attribute, value) {
  if (value === false || value === null || value === undefined) return null;
  if (attribute?.type === "draft") return JSON.stringify(value);
  return value === true ? "" : String(value) || null;
}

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
 * State that lasts only for this visit.
 * @template Value
 * @param {Value} usual
 * @param {string[]} follows
 * @returns {Attribute<Value>}
 */
export const local = (usual, ...follows) => ({ type: "local", follows, read: () => usual });

/** @type {(value: unknown, sample: unknown) => boolean} */
function isLike(value, sample) {
  if (Array.isArray(sample)) return Array.isArray(value) && value.every((entry) => isLike(entry, sample[0]));
  if (!(sample instanceof Object)) return typeof value === typeof sample;
  return (
    value instanceof Object && Object.entries(sample).every(([key, part]) => isLike(Reflect.get(value, key), part))
  );
}

/**
 * State that is kept, as JSON, but is never on the element or in a link: such as text that makes no sense yet.
 * @template Value
 * @param {Value} sample of its shape, by which a damaged one is told
 * @param {string[]} follows
 * @returns {Attribute<Value | undefined>}
 */
export const draft = (sample, ...follows) => ({
  type: "draft",
  follows,
  read(text, name) {
    const value = text === null ? undefined : unlessItThrows(() => JSON.parse(text))?.result;
    if (text !== null && !isLike(value, sample))
      throw badInput(name, "not-one-of", { allowed: JSON.stringify(sample) });
    return value;
  },
});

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
 * It is kept, but is not undone, or cleared by "Start again".
 * @template {Attribute<unknown>} Declared
 * @param {Declared} attribute
 * @returns {Declared}
 */
export const record = (attribute) => ({ ...attribute, role: "record" });

/** For a figure with a nudge and "Show me". See help.js. */
export const AID = { nudged: help("hints", flag()), shown: help("solution", flag()) };
/** The text of that `shown`. In links from before the answer could be left, it is empty. */
export const SHOWN_NOW = "now";

export const HIDEABLE = /** @type {const} */ (["solution", "hints", "verdict", "share", "settings", "modes"]);
/** @typedef {(typeof HIDEABLE)[number]} Hideable */

/** @param {string | undefined} hide the attribute's text, which may be damaged */
export const hiddenBy = (hide = "") => /** @type {string[]} */ (hide.toLowerCase().match(/\w+/g) ?? []);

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
  autoplay: flag(),
  /** Shows the scene alone, with no words or controls. The element's content is its alternative text. */
  picture: flag(),
  /** Shows the live scene and its main controls, with no frame, help or More, and no words until its result. It is still narrated. */
  quiet: flag(),
  playing: local(false),
  /** Whether the reader has done anything. */
  touched: local(false),
  /** The attempt's mark of help. */
  helped: local(false),
  // What is typed in boxes and has not been accepted, until the reader's next change.
  boxes: record(draft(/** @type {Record<string, string>} */ ({}))),
};
