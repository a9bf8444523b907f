// The console that a program in JavaScript gets. It all goes to the printed output.

import { print } from "./serve.js";

/** @param {unknown} value */
export const shown = (value) =>
  value instanceof Object && !(value instanceof Function || value instanceof Error)
    ? JSON.stringify(value, (_, part) => (part instanceof Set || part instanceof Map ? [...part] : part))
    : String(value);

/** @type {Record<string, (value: unknown) => unknown>} */
const FORMATS = { d: Number, i: (value) => Math.trunc(Number(value)), f: Number, c: () => "" };

/** @param {unknown[]} values the first may have places for the others, such as `%d` */
function log(...values) {
  const [first, ...rest] = values;
  const fill = (/** @type {string} */ place, /** @type {string} */ letter) =>
    rest.length > 0 ? shown((FORMATS[letter] ?? shown)(rest.shift())) : place;
  const opening = typeof first === "string" ? first.replace(/%([sdifoOc])/g, fill) : shown(first);
  print(`${values.length > 0 ? [opening, ...rest.map(shown)].join(" ") : ""}\n`);
}

/** @param {unknown} data */
function table(data) {
  if (!(data instanceof Object)) return log(data);
  const entries = data instanceof Map || data instanceof Set ? [...data.entries()] : Object.entries(data);
  const rows = entries.map(([key, row]) => ({ key, cells: row instanceof Object ? { ...row } : { value: row } }));
  const columns = [...new Set(rows.flatMap(({ cells }) => Object.keys(cells)))];
  const texts = rows.map(({ key, cells }) => [key, ...columns.map((name) => cells[name] ?? "")].map(shown));
  const heading = ["", ...columns];
  const widths = heading.map((name, column) => Math.max(name.length, ...texts.map((row) => row[column]?.length ?? 0)));
  for (const row of [heading, ...texts]) {
    const padded = row.map((text, column) => text.padEnd(widths[column] ?? 0));
    print(`${padded.join("  ").trimEnd()}\n`);
  }
}

/** @type {[Map<string, number>, Map<string, number>]} */
const [counts, timers] = [new Map(), new Map()];
const showTime = (label = "default") => log(`${label}: ${Math.round(performance.now() - (timers.get(label) ?? 0))} ms`);

Object.assign(console, {
  ...{ log, info: log, warn: log, error: log, debug: log, dir: log, trace: log, group: log, groupCollapsed: log },
  table,
  assert(/** @type {unknown} */ holds, /** @type {unknown[]} */ ...values) {
    if (holds) return;
    print(values.length > 0 ? "Assertion failed: " : "Assertion failed");
    log(...values);
  },
  count(label = "default") {
    counts.set(label, (counts.get(label) ?? 0) + 1);
    log(`${label}: ${counts.get(label)}`);
  },
  countReset: (label = "default") => void counts.delete(label),
  time: (label = "default") => void timers.set(label, performance.now()),
  timeLog: showTime,
  timeEnd: showTime,
});
