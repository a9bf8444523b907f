// The benchmark's table, printed in Markdown a row at a time.

export function header() {
  console.log("| Measure | Measured | Baseline | Target | Met |\n|---|---|---|---|---|");
}

/**
 * @param {string} measure
 * @param {string} measured
 * @param {string} baseline
 * @param {string} target
 * @param {boolean | undefined} isMet undefined if there is no target
 */
export function row(measure, measured, baseline, target, isMet) {
  const verdict = isMet === undefined ? "" : isMet ? "yes" : "**no**";
  console.log(`| ${measure} | ${measured} | ${baseline} | ${target} | ${verdict} |`);
}

/** @param {number} number */
export const rounded = (number) => number.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {number} ms */
export const time = (ms) =>
  ms >= 1000 ? `${rounded(ms / 1000)} s` : ms >= 0.1 ? `${rounded(ms)} ms` : `${rounded(ms * 1000)} µs`;

/** @param {number[]} numbers */
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN;

/**
 * @param {() => unknown} task
 * @returns {number} milliseconds
 */
export function timed(task) {
  const start = performance.now();
  task();
  return performance.now() - start;
}
