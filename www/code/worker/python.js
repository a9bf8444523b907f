// Runs a program in MicroPython.

import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import gzipped from "@micropython/micropython-webassembly-pyscript/micropython.wasm.gz";
import { unzip } from "../../loader/unzip.js";
import harness from "./harness.py";
import { blamedLine, print, serve } from "./serve.js";

/** @type {import("./serve.js").Given} */
const given = GIVEN;
const [PAGE, MOST_BYTES] = [2 ** 16, 2 ** 27];

// MicroPython's heap grows for as long as the wasm's memory will.
const { grow } = WebAssembly.Memory.prototype;
Object.defineProperty(WebAssembly.Memory.prototype, "grow", {
  writable: false,
  configurable: false,
  /** @this {WebAssembly.Memory} */
  value(/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * PAGE > MOST_BYTES) throw new RangeError("memory");
    return grow.call(this, pages);
  },
});

// It takes its wasm only by fetching it, and there is no network here.
const { fetch } = self;
self.fetch = async () => new Response(await unzip(gzipped), { headers: { "content-type": "application/wasm" } });
const decoder = new TextDecoder();
const python = await loadMicroPython({
  url: "python",
  heapsize: 2 ** 24,
  pystack: 2 ** 14,
  linebuffer: false,
  stdin: () => null,
  stdout: (bytes) => print(decoder.decode(bytes, { stream: true })),
});
self.fetch = fetch;
python.runPython(harness);

/** @type {[import("./serve.js").Fault["kind"], RegExp][]} */
const KINDS = [
  ["recursion", /^RuntimeError: (pystack|maximum recursion)|call stack|too much recursion/],
  ["memory", /^MemoryError/],
  ["module", /^ImportError/],
];

/**
 * @param {string} name of a function in the harness
 * @param {unknown[]} values
 * @returns {{outputs: unknown[], isDefined?: boolean} | {fault: import("./serve.js").Fault}}
 */
function use(name, ...values) {
  let reply;
  try {
    reply = JSON.parse(python.globals.get(name)(...values));
  } catch (error) {
    reply = { traceback: String(error) };
  }
  /** @type {{traceback?: string, index?: number}} */
  const { traceback, index } = reply;
  if (!traceback) return reply;
  const lines = [...traceback.matchAll(/File "program", line (\d+)/g)].map(([, line]) => Number(line)).reverse();
  const message = traceback.replace(/^(Traceback| {2}File).*\n/gm, "").trim();
  const [kind = "error"] = KINDS.find(([, pattern]) => pattern.test(message)) ?? [];
  const line = blamedLine(kind, lines);
  return { fault: { kind, line, index, message: kind === "module" ? message.match(/([\w.]+)'?$/)?.[1] : message } };
}

await serve(given, {
  load(world) {
    const senses = world ? [(/** @type {string} */ counts) => JSON.stringify(world.look(counts)), world.noteCall] : [];
    const loaded = use("load", given.program, given.name, ...senses);
    return "fault" in loaded ? loaded.fault : loaded.isDefined ? undefined : { kind: "undefined" };
  },
  call: (inputs) => use("call", given.name, JSON.stringify(inputs), Boolean(given.rust)),
});
