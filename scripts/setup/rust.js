// A Rust that can build for the browser, and wasm-pack.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { installFromConda, useCondaEnvironment } from "./packages.js";
import { ask, attempt, CACHE, fail, putFirstOnPath, say, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
/** Later ones need a newer Rust to compile than the README asks for. */
const WASM_PACK = "0.14.0";
const FIRST_GOOD_BINARYEN = 117;
const WASM_TOOLS = [`wasm-pack=${WASM_PACK}`, "binaryen"];

function hasWasmTarget() {
  return existsSync(ask("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]) ?? "");
}

function addWasmTarget() {
  if (useCondaEnvironment(`rust-${CONDA_RUST}`) && hasWasmTarget()) return true;
  if (which("rustup")) {
    say("Adding Rust's wasm target");
    if (attempt("rustup", ["target", "add", WASM_TARGET]) && hasWasmTarget()) return true;
  }
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`, ...WASM_TOOLS];
  return installFromConda(`rust-${CONDA_RUST}`, packages);
}

/** @param {string} [version] as wasm-opt prints it */
export function isBrokenWasmOpt(version = ask("wasm-opt", ["--version"])) {
  return Number(version?.match(/version (\d+)/)?.[1]) < FIRST_GOOD_BINARYEN;
}

function compileWasmPack() {
  say("Compiling wasm-pack. This takes a few minutes, once.");
  if (!attempt("cargo", ["install", `wasm-pack@${WASM_PACK}`, "--locked", "--root", join(CACHE, "cargo")])) {
    fail("wasm-pack could not be compiled. That needs a C compiler and linker, such as Debian's build-essential.");
  }
}

export function setUpRust() {
  if (!hasWasmTarget() && !addWasmTarget()) {
    fail(
      `Rust with the ${WASM_TARGET} target is needed. Install Rust from https://rustup.rs and run ` +
        `\`rustup target add ${WASM_TARGET}\`, or install micromamba and run this again.`,
    );
  }
  putFirstOnPath(join(CACHE, "cargo", "bin"));
  const hasTools = which("wasm-pack") && which("wasm-opt") && !isBrokenWasmOpt();
  // Quicker than compiling, and wasm-pack then has no wasm-opt to download, which a closed network refuses.
  if (!hasTools && !useCondaEnvironment("wasm-tools")) installFromConda("wasm-tools", WASM_TOOLS);
  if (isBrokenWasmOpt()) {
    fail(
      `${which("wasm-opt")} is too old: binaryen 108 makes wasm that does not start, and reports no error. ` +
        `Install binaryen ${FIRST_GOOD_BINARYEN} or later, or remove this one and wasm-pack will fetch its own.`,
    );
  }
  if (!which("wasm-pack")) compileWasmPack();
}

export function setUpRustLinters() {
  if (ask("cargo", ["clippy", "--version"]) && ask("cargo", ["fmt", "--version"])) return;
  say("Adding clippy and rustfmt");
  if (!attempt("rustup", ["component", "add", "clippy", "rustfmt"])) fail("clippy and rustfmt are needed.");
}
