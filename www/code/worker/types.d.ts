declare const GIVEN: import("./serve.js").Given;

// scripts/pack/workers.js gives Python's worker these.
declare var loadPyodide: typeof import("pyodide").loadPyodide;
declare const LOCK_FILE: string;
/** How much of `GIVEN.python` is the wasm. The rest is the library. */
declare const WASM_BYTES: number;

declare module "*.py" {
  const text: string;
  export default text;
}
