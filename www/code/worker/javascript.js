// Runs a program in JavaScript. The program is part of the worker's own script, so that no
// policy has to allow `eval`.

import { blamedLine, print, serve } from "./serve.js";

/** @type {import("./serve.js").Given} */
const given = GIVEN;
// Enough to see past our own functions to the reader's.
Error.stackTraceLimit = 50;

/**
 * As JSON that is equal for equal values. Anything that is not plain data is marked.
 * @param {unknown} value
 * @returns {unknown}
 */
function plain(value) {
  const sorted = (/** @type {Iterable<unknown>} */ items) =>
    [...items].map((item) => JSON.stringify(plain(item))).sort();
  if (value === undefined || value === null) return null;
  if (typeof value === "bigint") return String(value);
  if (typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) return value;
  if (Array.isArray(value)) return Array.from(value, plain);
  if (value instanceof Set || value instanceof Map) return { set: sorted(value) };
  if (Object.getPrototypeOf(value) === Object.prototype) return { set: sorted(Object.entries(value)) };
  return { odd: String(value) };
}

/** @param {unknown} value */
const shown = (value) =>
  value instanceof Object && !(value instanceof Function || value instanceof Error)
    ? JSON.stringify(value, (_, part) => (part instanceof Set || part instanceof Map ? [...part] : part))
    : String(value);

const log = (/** @type {unknown[]} */ ...values) => print(`${values.map(shown).join(" ")}\n`);
Object.assign(console, { log, info: log, warn: log, error: log, debug: log });

/**
 * @param {unknown} error
 * @returns {import("./serve.js").Fault}
 */
function faultOf(error) {
  const places = error instanceof Error ? [...(error.stack ?? "").matchAll(/:(\d+):\d+\)?$/gm)] : [];
  const lines = places.map(([, line]) => Number(line) - given.offset).filter((line) => line > 0);
  const message = String(error);
  const kind = /call stack|too much recursion/.test(message) ? "recursion" : "error";
  return { kind, message, line: blamedLine(kind, lines) };
}

/** @type {Map<string, object>} */
const monsters = new Map();

/** Equal monsters are one object, so that a set can hold them. @param {unknown} counts */
function monsterOf(counts) {
  const [heads, tails, wings, legs] = /** @type {number[]} */ (counts);
  if (!monsters.has(`${counts}`)) monsters.set(`${counts}`, Object.freeze({ heads, tails, wings, legs }));
  return monsters.get(`${counts}`);
}

/** @param {import("./serve.js").World} world */
function provide({ look, noteCall }) {
  /** @type {Map<string, ReturnType<typeof look>>} */
  const known = new Map();
  const countsOf = (/** @type {Record<string, unknown> | undefined} */ monster) => {
    const counts = [monster?.heads, monster?.tails, monster?.wings, monster?.legs];
    if (!counts.every(Number.isSafeInteger)) throw new TypeError(`${shown(monster)} is not a monster`);
    return counts.join();
  };
  const lookUp = (/** @type {string} */ counts) => {
    const seen = known.get(counts) ?? look(counts);
    known.set(counts, seen);
    return seen;
  };
  Object.assign(self, {
    dead: (/** @type {never} */ monster) => lookUp(countsOf(monster))[0],
    swings(/** @type {never} */ monster) {
      const [, swings] = lookUp(countsOf(monster));
      noteCall(countsOf(monster));
      return swings.map(([move, after]) => [move, monsterOf(after)]);
    },
  });
}

/** @type {unknown} */
let own;

await serve(given, {
  load(world) {
    if (world) provide(world);
    try {
      own = /** @type {() => unknown} */ (given.program)();
    } catch (error) {
      return faultOf(error);
    }
    return own instanceof Function ? undefined : { kind: "undefined" };
  },
  call(inputs) {
    const outputs = [];
    for (const input of inputs) {
      try {
        outputs.push(plain(/** @type {Function} */ (own)(...(given.rust ? input.map(monsterOf) : input))));
      } catch (error) {
        return { fault: { ...faultOf(error), index: outputs.length } };
      }
    }
    return { outputs };
  },
});
