// A Rust that can build for the browser, and wasm-pack.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { installFromConda, useCondaEnvironment } from "./packages.js";
import { ask, attempt, CACHE, fail, putFirstOnPath, say, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
/** Later ones need a newer Rust to compile than the README asks for. */
const WASM_PACK = "0.14.0";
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

export function setUpRust() {
  if (!hasWasmTarget() && !addWasmTarget()) {
    fail(
      `Rust with the ${WASM_TARGET} target is needed. Install Rust from https://rustup.rs and run ` +
        `\`rustup target add ${WASM_TARGET}\`, or install micromamba and run this again.`,
    );
  }
  putFirstOnPath(join(CACHE, "cargo", "bin"));
  if (which("wasm-pack") && which("wasm-opt")) return;
  // Quicker than compiling, and wasm-pack then has no wasm-opt to download, which a closed network refuses.
  if (useCondaEnvironment("wasm-tools") || installFromConda("wasm-tools", WASM_TOOLS)) return;
  if (which("wasm-pack")) return;
  say("Compiling wasm-pack. This takes a few minutes, once.");
  if (!attempt("cargo", ["install", `wasm-pack@${WASM_PACK}`, "--locked", "--root", join(CACHE, "cargo")])) {
    fail("wasm-pack could not be compiled. That needs a C compiler and linker, such as Debian's build-essential.");
  }
}

export function setUpRustLinters() {
  if (ask("cargo", ["clippy", "--version"]) && ask("cargo", ["fmt", "--version"])) return;
  say("Adding clippy and rustfmt");
  if (!attempt("rustup", ["component", "add", "clippy", "rustfmt"])) fail("clippy and rustfmt are needed.");
}
