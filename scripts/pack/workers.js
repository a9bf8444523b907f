// The scripts that run readers' programs. Each is a chunk that holds it as text, for a sandbox to start.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { bundled } from "./compile.js";

/** @type {import("esbuild").Plugin} */
const gzippedWasm = {
  name: "gzipped-wasm",
  setup(build) {
    build.onResolve({ filter: /\.wasm\.gz$/ }, ({ path }) => ({
      path: fileURLToPath(import.meta.resolve(path.replace(/\.gz$/, ""))),
      namespace: "gzipped",
    }));
    build.onLoad({ filter: /./, namespace: "gzipped" }, ({ path }) => ({
      contents: gzipSync(readFileSync(path), { level: 9 }),
      loader: "base64",
    }));
  },
};

/**
 * @param {string} language
 * @returns {Promise<[string, import("./chunks.js").Chunk]>}
 */
export async function workerChunk(language) {
  // It becomes the body of an async function. MicroPython's branches for Node are never taken.
  const body = await bundled(`www/code/worker/${language}.js`, {
    format: "esm",
    sourcemap: false,
    supported: { "top-level-await": true },
    external: ["fs", "module", "path", "url"],
    loader: { ".py": "text" },
    plugins: [gzippedWasm],
  });
  return [`run-${language}`, { imports: ["exports"], factory: `chunk=>{chunk.body=${JSON.stringify(body)}}` }];
}
