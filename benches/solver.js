import { readFileSync } from "node:fs";

/**
 * A wasm instance of its own, so that its memory can be read.
 * @param {string} name
 */
export async function freshSolver(name) {
  /** @type {typeof import("../build/api/core.js")} */
  const solver = await import(`../build/api/core.js?${name}`);

  const { memory } = solver.initSync({ module: readFileSync(new URL("../build/api/core_bg.wasm", import.meta.url)) });
  return { ...solver, megabytes: () => memory.buffer.byteLength / 1e6 };
}
