// The ladder's ticks, as its attribute holds them: for each rung the swings that slew it, 0 for a proof, or a dash.
// An h after the number is the mark of help.

/** @typedef {{swings: number, isHelped: boolean} | undefined} Score */

/** A damaged score costs only itself. @type {(entry: string) => Score} */
export function readScore(entry) {
  const [, swings, mark] = entry.match(/^(\d{1,9})(h?)$/) ?? [];
  return swings ? { swings: Number(swings), isHelped: mark === "h" } : undefined;
}

/** @param {Score} score */
export const writeScore = (score) => (score ? `${score.swings}${score.isHelped ? "h" : ""}` : "-");

/** Fewer swings beat more, and then no help beats help. @type {(one: Score, other: Score) => Score} */
export function better(one, other) {
  if (!one || !other) return one ?? other;
  return other.swings < one.swings || (other.swings === one.swings && one.isHelped && !other.isHelped) ? other : one;
}

/** The better score for each rung, of two attributes. */
export function bestScores(one = "", other = "") {
  const [ours = [], theirs = []] = [one, other].map((text) => text.split(",").map(readScore));
  const length = Math.max(ours.length, theirs.length);
  return Array.from({ length }, (_, rung) => writeScore(better(ours[rung], theirs[rung]))).join();
}
