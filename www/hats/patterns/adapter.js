// ADAPTER: this file goes once Rust gives `grouped` in the picture's shape.

const [MOST_NUMBERS, MOST_LISTS, BESIDE_THE_REST] = [17, 10, 6];

/**
 * @param {import("./model.js").Patterns["grouped"]} grouped
 * @returns {import("../pictures/heaps.js").Sorted}
 */
export function sortedOf(grouped) {
  const { groups = [], collision } = grouped ?? {};
  const order = (/** @type {number | number[]} */ value) => String.fromCharCode(...[value].flat());
  const values = new Map(groups.flatMap(({ shown }) => shown.map(([value]) => [order(value), value])));
  const heapOf = (/** @type {number | number[] | null} */ value, /** @type {number[]} */ signals) => {
    const rows = signals.reduce((total, count) => total + count);
    return { value, signals, rows, clashes: !signals.includes(rows) };
  };
  const counts = (/** @type {string} */ key) =>
    groups.map(({ shown }) => shown.find(([value]) => order(value) === key)?.[1] ?? 0);
  const all = [...values.keys()].sort().map((key) => heapOf(values.get(key) ?? 0, counts(key)));
  const most = typeof all[0]?.value === "number" ? MOST_NUMBERS : MOST_LISTS;
  const isWhole = all.length <= most && groups.every(({ values, shown }) => values === shown.length);
  const heaps = isWhole ? all : all.slice(0, BESIDE_THE_REST);
  const rest = groups.map(({ rows }, signal) => heaps.reduce((left, heap) => left - (heap.signals[signal] ?? 0), rows));
  if (!isWhole) heaps.push(heapOf(null, rest));
  const telling = heaps.findIndex(({ value }) => collision && value !== null && order(value) === order(collision[1]));
  return { heaps, separates: !collision, pair: collision?.[0], telling };
}
