// Runs programs in Pyodide, whose own two scripts come before this one.

import { unzip } from "../../loader/unzip.js";
import { LONGEST_SEQUENCE, MOST_MEGABYTES } from "../limits.js";
import harness from "./harness.py";
import { blamedLine, print, printLast, STACK_OVERFLOW, serve } from "./serve.js";

/** @typedef {import("./serve.js").Reply} Reply */

const PAGE = 2 ** 16;
const SIGINT = 2;

/** Python's heap grows for as long as the wasm's memory will, and then raises `MemoryError`. */
function capMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  Object.defineProperty(WebAssembly.Memory.prototype, "grow", {
    writable: false,
    configurable: false,
    /** @this {WebAssembly.Memory} */
    value(/** @type {number} */ pages) {
      if (this.buffer.byteLength + pages * PAGE > MOST_MEGABYTES * 2 ** 20) throw new RangeError("memory");
      return grow.call(this, pages);
    },
  });
}

/** Pyodide takes its files only by fetching them, and there is no network here. */
async function loadFromMemory() {
  const bytes = new Uint8Array(await unzip(GIVEN.python ?? ""));
  const { fetch } = self;
  self.fetch = async (address) => {
    const file = `${address}`.endsWith(".wasm") ? bytes.subarray(0, WASM_BYTES) : bytes.subarray(WASM_BYTES);
    return new Response(file, { headers: { "content-type": "application/wasm" } });
  };
  const pyodide = await self.loadPyodide({ indexURL: "file:///", lockFileContents: LOCK_FILE, jsglobals: {} });
  self.fetch = fetch;
  return pyodide;
}

await serve(GIVEN, async () => {
  capMemory();
  const pyodide = await loadFromMemory();
  const own = pyodide.toPy({ __name__: "harness", show: print, show_last: printLast, LONGEST_SEQUENCE });
  pyodide.runPython(harness, { globals: own, filename: "harness" });

  let [deadline, isLate] = [Infinity, false];
  // Python looks at this every few instructions.
  const interrupt = {
    get 0() {
      if (isLate || performance.now() < deadline) return 0;
      isLate = true;
      return SIGINT;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {Int32Array} */ (/** @type {unknown} */ (interrupt)));

  /** @type {(name: string, ...values: unknown[]) => Reply} */
  function use(name, ...values) {
    try {
      const { outputs, fault } = JSON.parse(own.get(name)(...values));
      if (!fault && !isLate) return { outputs };
      // A program may have caught the interruption, and gone on to a wrong answer.
      const kind = isLate ? "time" : fault.kind;
      // Memory is given back only when the worker ends.
      return { fault: { ...fault, kind, line: blamedLine(kind, fault?.lines ?? []) }, isBroken: kind === "memory" };
    } catch (error) {
      const message = String(error);
      const kind = STACK_OVERFLOW.test(message) ? "recursion" : /MemoryError/.test(message) ? "memory" : "error";
      return { fault: { kind: isLate ? "time" : kind, message }, isBroken: true };
    }
  }

  return {
    allow(seconds) {
      [deadline, isLate] = [performance.now() + 1000 * seconds, false];
    },
    load(code, name, world) {
      const look = (/** @type {string} */ counts) => JSON.stringify(world?.look(counts));
      return use("load", code, name, ...(world ? [look, world.noteCall] : []));
    },
    call: (inputs) => use("call", JSON.stringify(inputs)),
    runCell: (code, place) => use("run_cell", code, place),
  };
});
