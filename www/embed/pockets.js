// Links of formats 1 and 2, and progress of those formats, kept old work and help in attributes of their own.

import { unlessItThrows } from "../figure/problem.js";
import { editsIn, only, savedIn } from "../figure/saved.js";
import { SHOWN_NOW } from "../figure/schema.js";

/** @typedef {import("../figure/saved.js").Edits} Edits */

const POCKETS = [
  "aside",
  "stashed",
  "spare",
  "shelved",
  "unmended",
  "hinted",
  "answered",
  "misses",
  "wrong",
  "guessed",
];

/** An empty `shown` stayed after the answer had been left. @type {(name: string, text: string | null) => boolean} */
export const isPocket = (name, text) => POCKETS.includes(name) || (name === "shown" && text === "");

/** What each "Show me" replaced, oldest first. @param {string | null | undefined} aside */
function replacedIn(aside) {
  const list = unlessItThrows(() => JSON.parse(aside ?? ""))?.result;
  return Array.isArray(list) ? list.map(editsIn) : [];
}

/**
 * The programs that were put by, oldest first: two in the other language, and one in this.
 * @param {Edits} old
 * @param {Edits} work
 */
function programsIn({ language, stashed, spare, shelved }, work) {
  const other = /javascript/i.test(language ?? "") ? "python" : "javascript";
  const versions = [
    shelved && { ...work, language: other, code: shelved },
    spare && { ...work, language: other, code: spare },
    stashed && { ...work, code: stashed },
  ];
  return { versions: versions.filter(Boolean), shelf: spare ? { [other]: { work: { code: spare } } } : {} };
}

/** The ladder's rungs whose answer was watched. @param {Edits} old */
function shownRungs({ scores }) {
  const rungs = (scores ?? "").split(",").flatMap((score, index) => (score === "shown" ? [`rung ${index + 1}`] : []));
  return Object.fromEntries(rungs.map((rung) => [rung, { work: {}, helped: true }]));
}

/**
 * The attempt that some such attributes stand for.
 * @param {Edits} old
 * @param {boolean} isShownAlone in this figure, "Show me" set nothing but `shown`
 */
export function fromPockets(old, isShownAlone) {
  const { shown, ...onScreen } = only(old, (name, text) => !isPocket(name, text));
  const replaced = replacedIn(old.aside);
  // The work before each "Show me", and then what is on screen.
  const versions = [onScreen];
  for (const edits of replaced.toReversed()) versions.unshift({ ...versions[0], ...edits });
  const work = versions.at(-2) ?? onScreen;
  const isWatching = replaced.length > 0 || (isShownAlone && old.shown === "");
  const answer = Object.fromEntries(Object.keys(replaced.at(-1) ?? {}).map((name) => [name, onScreen[name] ?? null]));
  const programs = programsIn(old, work);
  // A program on screen may be an answer that the reader has reworked, which leaving the answer must not lose.
  const reworked = replaced.length > 0 && "code" in work ? [onScreen] : [];
  return savedIn({
    work: { ...work, ...(old.unmended && { typed: JSON.stringify(old.unmended) }) },
    answer: isWatching ? { ...answer, shown: SHOWN_NOW } : { shown },
    past: [...programs.versions, ...versions.slice(0, -2), ...reworked],
    shelf: { ...programs.shelf, ...shownRungs(old) },
    helped: ["shown", "hinted", "nudged", "ask"].some((name) => typeof old[name] === "string"),
    misses: Number(old.misses),
  });
}
