// Compiles the crate several times over, so that nobody downloads code that they do not call.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compress } from "lzma1";
import { crates } from "./crates.js";
import { setUpRust } from "./setup/rust.js";
import { ask, ROOT, run, say } from "./setup/shell.js";

/** @typedef {{name: string, features: string[], optimization: number | string}} Build */

/** The scripts that stand alone have these in one build, "all", which is smaller than their sum. */
export const PARTS_IN_ALL = ["line", "hats", "fight", "solver"];
/** A page loads these one by one. */
export const RUST_PARTS = [...PARTS_IN_ALL, "plan", "code", "riddle", "ladder"];

/**
 * Programs want speed. A page wants few bytes, and runs its long work in slices anyway.
 * @type {Build[]}
 */
const BUILDS = [
  { name: "api", features: ["js"], optimization: 3 },
  { name: "all", features: PARTS_IN_ALL.map((part) => `internal-${part}`), optimization: "z" },
  ...RUST_PARTS.map((part) => ({ name: part, features: [`internal-${part}`], optimization: "z" })),
];

/**
 * Differs whenever the wasm could.
 * @param {Build} build
 * @param {(string | undefined)[]} tools their versions
 * @param {Record<string, string | undefined>} environment
 */
export function fingerprint(build, tools, environment) {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(rs|ts)$/.test(file))
    .map((file) => join("src", file));
  const flags = Object.entries(environment).filter(([name]) => /RUSTFLAGS$|^CARGO_PROFILE_/.test(name));
  const hash = createHash("sha256").update(JSON.stringify([build, tools, flags.sort()]));
  for (const file of ["Cargo.toml", "Cargo.lock", "build.rs", "scripts/wasm.js", ...sources.sort()]) {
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

/**
 * @param {Build} build
 * @param {string} folder
 */
async function compile({ name, features, optimization }, folder) {
  const output = ["--target", "web", "--no-pack", "--out-dir", folder, "--out-name", "core"];
  const settings = [`profile.release.opt-level=${JSON.stringify(optimization)}`, withoutOwnPaths()];
  const cargo = [
    "--no-default-features",
    "--features",
    features.join(),
    ...settings.flatMap((one) => ["--config", one]),
  ];
  run("wasm-pack", ["--quiet", "build", ...output, "--", ...cargo]);
  const wasm = readFileSync(join(folder, "core_bg.wasm"));
  if (name === "all") return writeFileSync(join(folder, "core.wasm.lzma"), compress(wasm, 9));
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
