// Compiles the crate several times over, so that nobody downloads code that they do not call.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { crates } from "./crates.js";
import { setUpRust } from "./setup/rust.js";
import { ask, attempt, filesIn, ROOT, run, say } from "./setup/shell.js";

/** @typedef {{name: string, features: string[], optimization: number | string}} Build */

/** A page loads these one by one. */
export const FIGURE_BUILDS = ["line", "hats", "fight", "solver", "game"];
/** The small builds, each with the larger one that has all of it too. */
export const CONTAINED_IN = { line: "hats", fight: "solver" };

/**
 * Programs want speed. A page wants few bytes, and runs its long tasks in slices anyway.
 * @type {Build[]}
 */
const BUILDS = [
  { name: "api", features: ["js"], optimization: 3 },
  ...FIGURE_BUILDS.map((name) => ({ name, features: [`internal-${name}`], optimization: "z" })),
];

/**
 * Differs whenever the wasm could.
 * @param {Build} build
 * @param {(string | undefined)[]} tools their versions
 * @param {Record<string, string | undefined>} environment
 */
export function fingerprint(build, tools, environment) {
  const sources = filesIn("src").filter((file) => /\.(rs|ts)$/.test(file) && !/\btests\b/.test(file));
  const flags = Object.entries(environment).filter(([name]) => /RUSTFLAGS$|^CARGO_PROFILE_/.test(name));
  const hash = createHash("sha256").update(JSON.stringify([build, tools, flags.sort()]));
  for (const file of ["Cargo.toml", "Cargo.lock", "scripts/wasm.js", ...sources]) {
    hash.update(readFileSync(join(ROOT, file)));
  }
  return hash.digest("hex");
}

/** A panic names its source file, which for a crate or Rust's own library would begin with the builder's home. */
function withoutOwnPaths() {
  const folders = crates().map(({ folder, name }) => `${folder}=${name}`);
  const rules = [`${ask("rustc", ["--print", "sysroot"])}=`, ...folders];
  return `build.rustflags=${JSON.stringify(rules.map((rule) => `--remap-path-prefix=${rule}`))}`;
}

/** @param {string} folder */
function buildingInto(folder) {
  return ["--quiet", "build", "--target", "web", "--no-pack", "--out-dir", folder, "--out-name", "core"];
}

/**
 * @param {Build} build
 * @param {string} folder
 */
async function compile({ features, optimization }, folder) {
  const settings = [`profile.release.opt-level=${JSON.stringify(optimization)}`, withoutOwnPaths()];
  const cargo = [
    "--no-default-features",
    "--features",
    features.join(),
    ...settings.flatMap((one) => ["--config", one]),
  ];
  run("wasm-pack", [...buildingInto(folder), "--", ...cargo]);
  const wasm = readFileSync(join(folder, "core_bg.wasm"));
  // Imported late, because from then on it answers any uncaught error by printing its own source.
  const { gzipAsync } = await import("@gfx/zopfli");
  writeFileSync(join(folder, "core.wasm.gz"), await gzipAsync(wasm, {}));
}

export async function buildWasm() {
  setUpRust();
  const tools = ["rustc", "wasm-pack", "wasm-opt"].map((tool) => ask(tool, ["--version"]));
  for (const build of BUILDS) {
    // The builds overwrite each other in cargo's cache, so cargo cannot tell us which are fresh.
    const folder = join(ROOT, "build", build.name);
    const [stamp, print] = [join(folder, "fingerprint"), fingerprint(build, tools, process.env)];
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === print) continue;
    say(`Compiling ${build.name} to WebAssembly. If wasm-pack has to compile wasm-bindgen, allow five minutes, once.`);
    rmSync(folder, { recursive: true, force: true });
    await compile(build, folder);
    writeFileSync(stamp, print);
  }
}

/** One build with everything, little optimized, and with the functions' names for a panic's stack. */
export function buildDraftWasm() {
  setUpRust();
  const folder = join(ROOT, "build", "draft");
  const isBuilt = attempt("wasm-pack", [...buildingInto(folder), "--dev", "--", "--all-features"]);
  if (isBuilt) writeFileSync(join(folder, "core.wasm.gz"), gzipSync(readFileSync(join(folder, "core_bg.wasm"))));
  return isBuilt;
}
