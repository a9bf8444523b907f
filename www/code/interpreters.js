// Starts each language in a sandbox.

import { chunks } from "page";
import { PYTHON_PIECES } from "./runtimes.js";
import { Sandbox } from "./sandbox.js";

const textIn = (/** @type {string} */ chunk) => /** @type {{text: string}} */ (chunks.loaded.get(chunk)).text;

/**
 * The start of a worker's script, up to the last fields of the `Given` in worker/serve.js.
 * @param {string} language
 */
function opening(language) {
  // In a script that stands alone, the small build only passes on a larger one that it imports.
  const [, [, build = "rust-fight"] = []] = chunks.defined.get("rust-fight") ?? [];
  const [, , startRust] = chunks.defined.get(build) ?? [];
  // Pyodide tells an iPad from a Mac by this, to avoid a crash there. A worker has no such field of its own.
  const touch = `navigator.maxTouchPoints=${navigator.maxTouchPoints};`;
  return `${touch}(async GIVEN=>{${textIn(`run-${language}`)}\n})({rust:${startRust},`;
}

const CLOSING = "}).catch(reportError)";

/** @type {Sandbox | undefined} */
let warm;

/** Python is slow to start, so a page has one, which is kept for as long as it behaves. */
export function python() {
  if (warm?.isSound) return warm;
  warm?.end({ kind: "stopped" });
  warm = new Sandbox(`${opening("python")}python:"${PYTHON_PIECES.map(textIn).join("")}"${CLOSING}`);
  // Whoever runs a program in it reports a failure.
  warm.started.catch(() => {});
  return warm;
}

/**
 * The programs are part of the worker's own script, so that no policy has to allow `eval`.
 * @param {string[]} bodies of a function each
 */
export function javascript(bodies) {
  let script = `${opening("javascript")}programs:[`;
  for (const body of bodies) script += `{offset:${script.split("\n").length},run(){\n${body}\n}},`;
  return new Sandbox(`${script}]${CLOSING}`);
}
