// A reader's attempt as it is stored. docs/lesson.md describes the format.

/**
 * @typedef {Record<string, string>} Texts attributes, by name
 * @typedef {Record<string, string | null>} Edits to attributes; null removes one
 *
 * @typedef {object} Shelved a puzzle that the reader has turned away from
 * @property {Edits} work
 * @property {boolean} [helped]
 *
 * @typedef {object} Saved what is empty is left out
 * @property {Edits} work what the reader has changed, from what the page gave
 * @property {Edits} [answer] what differs from that while the answer is on show
 * @property {Edits[]} [past] earlier work, oldest first
 * @property {Edits[]} [future] work that was taken back, latest last
 * @property {Record<string, Shelved>} [shelf]
 * @property {boolean} [helped]
 * @property {number} [misses]
 */

/** @type {(value: unknown) => Record<string, unknown>} */
export const fields = (value) => (value instanceof Object ? { ...value } : {});

/**
 * @template Value
 * @param {Record<string, Value>} record
 * @param {(name: string, value: Value) => unknown} isKept
 */
export const only = (record, isKept) =>
  Object.fromEntries(Object.entries(record).filter(([name, value]) => isKept(name, value)));

/** @type {(one: object, other: object) => boolean} */
export const isSame = (one, other) =>
  JSON.stringify(Object.entries(one).sort()) === JSON.stringify(Object.entries(other).sort());

/** @param {unknown} stored */
export const editsIn = (stored) =>
  /** @type {Edits} */ (only(fields(stored), (_, text) => text === null || typeof text === "string"));

/**
 * Keeps every piece that is sound.
 * @param {unknown} stored
 * @returns {Saved}
 */
export function savedIn(stored) {
  const { work, answer, past, future, shelf, helped, misses } = fields(stored);
  const versions = (/** @type {unknown} */ list) => Array.isArray(list) && list.length > 0 && list.map(editsIn);
  const shelved = Object.entries(fields(shelf)).map(([puzzle, entry]) => {
    const { work, helped } = fields(entry);
    return [puzzle, { work: editsIn(work), ...(helped === true && { helped }) }];
  });
  const rest = {
    answer: typeof editsIn(answer).shown === "string" && editsIn(answer),
    past: versions(past),
    future: versions(future),
    shelf: shelved.length > 0 && Object.fromEntries(shelved),
    helped: helped === true,
    misses: Number.isSafeInteger(misses) && misses,
  };
  return { work: editsIn(work), ...only(rest, (_, value) => value) };
}
