// Compiles the crate twice: once with the public functions, once with what the figures call.
// Neither kind of user then pays for the other's code.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { setUpRust } from "./setup/rust.js";
import { ROOT, run, say } from "./setup/shell.js";

/** Programs want speed. A page wants few bytes, and runs its long work in slices anyway. */
const BUILDS = [
  { name: "api", feature: "js", optimization: "3" },
  { name: "figures", feature: "internal-figures", optimization: "z" },
];

function fingerprint() {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(rs|ts)$/.test(file))
    .map((file) => join("src", file));
  const hash = createHash("sha256");
  for (const file of ["Cargo.toml", "Cargo.lock", ...sources.sort()]) hash.update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}

export async function buildWasm() {
  // The two builds overwrite each other in cargo's cache, so cargo cannot tell us they are fresh.
  const stamp = join(ROOT, "build", "fingerprint");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint()) return;
  setUpRust();
  say("Compiling to WebAssembly. If wasm-pack has to compile wasm-bindgen first, allow five minutes, once.");
  for (const { name, feature, optimization } of BUILDS) {
    process.env.CARGO_PROFILE_RELEASE_OPT_LEVEL = optimization;
    const folder = join(ROOT, "build", name);
    const output = ["--target", "web", "--no-pack", "--out-dir", folder, "--out-name", "core"];
    run("wasm-pack", ["build", ...output, "--", "--no-default-features", "--features", feature]);
    writeFileSync(join(folder, "core.wasm.gz"), await gzipAsync(readFileSync(join(folder, "core_bg.wasm")), {}));
  }
  delete process.env.CARGO_PROFILE_RELEASE_OPT_LEVEL;
  writeFileSync(stamp, fingerprint());
}
