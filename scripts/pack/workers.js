// The scripts that run readers' programs. Each is a chunk that holds it as text, for a sandbox to start.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { loadPyodide, version } from "pyodide";
import { PYTHON_PIECES } from "../../www/code/runtimes.js";
import { pythonNotice } from "../notices.js";
import { ROOT, read, write } from "../setup/shell.js";
import { bundled } from "./compile.js";

const pyodideFile = (/** @type {string} */ name) => readFileSync(fileURLToPath(import.meta.resolve(`pyodide/${name}`)));

/** @type {(name: string, text: string) => [string, import("./chunks.js").Chunk]} */
const textChunk = (name, text) => [
  name,
  { imports: ["exports"], factory: `chunk=>{chunk.text=${JSON.stringify(text)}}` },
];

/**
 * It becomes the body of an async function.
 * @param {string} language
 * @param {Record<string, string>} [define]
 */
const workerScript = (language, define) =>
  bundled(`www/code/worker/${language}.js`, {
    format: "esm",
    sourcemap: false,
    supported: { "top-level-await": true },
    loader: { ".py": "text" },
    define,
  });

/** @param {string[]} programs the last of which writes it */
async function precompiledLibrary(programs) {
  const pyodide = await loadPyodide();
  for (const program of programs) pyodide.runPython(program, { globals: pyodide.toPy({ __name__: "build" }) });
  return pyodide.FS.readFile("/precompiled.zip");
}

/**
 * Python's wasm and library as one text. Making it takes seconds, so it is kept between builds.
 * @param {Buffer} wasm
 */
async function packedPython(wasm) {
  const programs = ["www/code/worker/harness.py", "scripts/pack/precompile.py"].map(read);
  const digest = createHash("sha1").update([version, ...programs].join());
  const kept = join("build", `python-${digest.digest("hex")}.txt`);
  if (!existsSync(join(ROOT, kept))) {
    const files = Buffer.concat([wasm, await precompiledLibrary(programs)]);
    write(kept, gzipSync(files, { level: 9 }).toString("base64"));
  }
  return read(kept);
}

async function pythonChunks() {
  const wasm = pyodideFile("pyodide.asm.wasm");
  // The lock file lists packages for Pyodide to download, of which we offer none.
  const { info } = JSON.parse(`${pyodideFile("pyodide-lock.json")}`);
  const define = { WASM_BYTES: `${wasm.length}`, LOCK_FILE: JSON.stringify(JSON.stringify({ info, packages: {} })) };
  const scripts = [`/*\n${pythonNotice()}*/`, pyodideFile("pyodide.asm.js"), pyodideFile("pyodide.js")];
  // In a block, because the scripts' names may clash.
  const script = `${scripts.join("\n").replace(/^\/\/# sourceMappingURL.*/m, "")}\n{${await workerScript("python", define)}}`;
  const packed = await packedPython(wasm);
  const length = Math.ceil(packed.length / PYTHON_PIECES.length);
  const piece = (/** @type {string} */ name, /** @type {number} */ index) =>
    textChunk(name, packed.slice(index * length, (index + 1) * length));
  return [textChunk("run-python", script), ...PYTHON_PIECES.map(piece)];
}

export const workerChunks = async () => [
  textChunk("run-javascript", await workerScript("javascript")),
  ...(await pythonChunks()),
];
