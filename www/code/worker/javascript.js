// Runs programs in JavaScript.

import { LONGEST_SEQUENCE } from "../limits.js";
import { shown } from "./console.js";
import { blamedLine, printLast, STACK_OVERFLOW, serve } from "./serve.js";

const { programs = [] } = GIVEN;
// Enough to see past our own functions to the reader's.
Error.stackTraceLimit = 50;

/** @param {Iterable<unknown>} items */
function firstOf(items) {
  const first = [];
  for (const item of items) if (first.push(item) === LONGEST_SEQUENCE) break;
  return first;
}

/**
 * As JSON that is equal for equal values. Anything that is not plain data is marked.
 * @param {unknown} value
 * @returns {unknown}
 */
function plain(value) {
  const sorted = (/** @type {Iterable<unknown>} */ items) =>
    [...items]
      .map((item) => JSON.stringify(plain(item)))
      .sort()
      .map((text) => JSON.parse(text));
  if (value === undefined || value === null) return null;
  if (typeof value === "bigint") return String(value);
  if (typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) return value;
  if (value instanceof Set || value instanceof Map) return { set: sorted(value) };
  if (value instanceof Object && Symbol.iterator in value)
    return firstOf(/** @type {Iterable<unknown>} */ (value)).map(plain);
  if (Object.getPrototypeOf(value) === Object.prototype) return { set: sorted(Object.entries(value)) };
  return { odd: String(value) };
}

/**
 * @param {unknown} error
 * @param {number} program which of them is running
 * @returns {import("./serve.js").Fault}
 */
function faultOf(error, program) {
  const stack = error instanceof Error ? [...(error.stack ?? "").matchAll(/:(\d+):\d+\)?$/gm)] : [];
  const places = stack.flatMap(([, number]) => {
    const index = programs.findLastIndex(({ offset }) => offset < Number(number));
    return index < 0 ? [] : { cell: index + 1, line: Number(number) - (programs[index]?.offset ?? 0) };
  });
  const lines = places.filter(({ cell }) => cell === program + 1).map(({ line }) => line);
  const origin = places[0]?.cell === program + 1 ? undefined : places[0];
  const message = String(error);
  const kind = STACK_OVERFLOW.test(message) ? "recursion" : "error";
  return { kind, message, origin, line: blamedLine(kind, lines) };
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
let takesMonster = false;

await serve(GIVEN, () => ({
  load(_code, _name, world) {
    takesMonster = Boolean(world);
    if (world) provide(world);
    try {
      own = programs[0]?.run();
    } catch (error) {
      return { fault: faultOf(error, 0) };
    }
    return own instanceof Function ? {} : { fault: { kind: "undefined" } };
  },
  call(inputs) {
    const outputs = [];
    for (const input of inputs) {
      try {
        // A program may use up its lists, and the same one may be given again.
        const values = takesMonster ? input.map(monsterOf) : structuredClone(input);
        outputs.push(plain(/** @type {Function} */ (own)(...values)));
      } catch (error) {
        return { fault: { ...faultOf(error, 0), index: outputs.length } };
      }
    }
    return { outputs };
  },
  runCell(_code, program) {
    try {
      const value = programs[program]?.run();
      if (value !== undefined) printLast(typeof value === "string" ? JSON.stringify(value) : shown(value));
      return {};
    } catch (error) {
      return { fault: faultOf(error, program) };
    }
  },
}));
