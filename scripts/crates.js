// The crates that the wasm is built from.

import { dirname } from "node:path";
import { WASM_TARGET } from "./setup/rust.js";
import { ask, fail } from "./setup/shell.js";

/** @param {string[]} options */
const cargo = (...options) =>
  ask("cargo", [...options, "--locked", "--all-features"]) ?? fail(`cargo ${options[0]} failed.`);

/** Not the project's own, nor those that only run during a build or a test. */
export function crates() {
  const linked = cargo("tree", "--target", WASM_TARGET, "--edges=normal,no-proc-macro", "--prefix=none").split("\n");
  /** @type {{name: string, version: string, license: string, authors: string[], source: string | null, manifest_path: string}[]} */
  const packages = JSON.parse(cargo("metadata", "--format-version=1", "--filter-platform", WASM_TARGET)).packages;
  return packages
    .filter(({ name, version, source }) => source && linked.includes(`${name} v${version}`))
    .map(({ name, version, license, authors, manifest_path }) => ({
      name,
      version,
      license,
      authors,
      folder: dirname(manifest_path),
    }));
}
