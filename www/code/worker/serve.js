// Inside the worker: answers the page's questions by calling the reader's program.

/**
 * @typedef {import("../sandbox.js").Fault} Fault
 * @typedef {object} Given what the sandbox wraps this script in
 * @property {string | (() => unknown)} program Python's text, or a function that returns the JavaScript program's own
 * @property {string} name of the function that it defines
 * @property {number} offset the lines of this script before the JavaScript program's first
 * @property {(chunk: object) => void} [rust]
 *
 * @typedef {object} World
 * @property {(counts: string) => import("../../../build/all/core.js").Swings} look
 * @property {(counts: string) => void} noteCall
 *
 * @typedef {object} Runtime
 * @property {(world: World | undefined) => Fault | undefined} load runs the program's top level
 * @property {(inputs: unknown[][]) => {outputs: unknown[]} | {fault: Fault}} call
 */

const [MOST_CALLS_SHOWN, MOST_LINES, LONGEST_LINE] = [3000, 100, 200];
const post = postMessage.bind(self);
const tell = (/** @type {object} */ message) => post(JSON.stringify(message));

let [unfinished, lines] = ["", 0];

/** One line more than can be shown is sent, so that the page knows of the cut. @param {string} text */
export function print(text) {
  if (lines > MOST_LINES) return;
  const all = (unfinished + text).split("\n");
  unfinished = all.pop()?.slice(0, LONGEST_LINE) ?? "";
  for (const line of all) if (lines++ <= MOST_LINES) tell({ printed: line.slice(0, LONGEST_LINE) });
}

/**
 * The line to blame: the innermost, or the one that a recursion kept coming back to.
 * @param {Fault["kind"]} kind
 * @param {number[]} lines the program's own in the stack, innermost first
 */
export function blamedLine(kind, lines) {
  const repeated = lines.find((line, index) => lines.indexOf(line) < index);
  return (kind === "recursion" && repeated) || lines[0];
}

/**
 * @param {Given} given
 * @param {Runtime} runtime
 */
export async function serve(given, runtime) {
  const rust = /** @type {import("../../../build/all/core.js").Operations & {started?: Promise<unknown>}} */ ({});
  given.rust?.(rust);
  await rust.started;
  let [isLoaded, calls] = [false, 0];

  /** @type {(rules: string) => World} */
  const worldOf = (rules) => ({
    look: (counts) => rust.fight_swings({ rules, monster: counts.split(",").map(Number) }),
    noteCall: (counts) => void (calls++ < MOST_CALLS_SHOWN && tell({ call: counts })),
  });
  addEventListener("message", ({ data: { inputs, rules } }) => {
    calls = 0;
    // Each monster meets a fresh program, with nothing left in its globals.
    const fault = isLoaded && !rules ? undefined : runtime.load(rules && worldOf(rules));
    isLoaded = true;
    const reply = fault ? { fault } : runtime.call(inputs);
    if (unfinished) print("\n");
    tell({ reply: { ...reply, calls } });
  });
  tell({ reply: { outputs: [], calls } });
}
