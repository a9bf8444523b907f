/**
 * The round of deepening, or the depth of the other search, that a visit is in, counting from 1.
 * @param {{stops: number[]}} trace
 * @param {number} visit
 */
export function roundOf({ stops }, visit) {
  const index = stops.findIndex((stop) => stop >= visit);
  return { number: index + 1, first: (stops[index - 1] ?? -1) + 1, last: stops[index] ?? 0 };
}
