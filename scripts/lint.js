// npm run lint: format, lints and types. The types come from a build.

import "./build.js";
import { setUpRustLinters, WASM_TARGET } from "./setup/rust.js";
import { run, say } from "./setup/shell.js";

setUpRustLinters();
say("Checking format, lints and types");
run("cargo", ["fmt", "--check"]);
const builds = [["--all-targets"], ["--target", WASM_TARGET], ["--target", WASM_TARGET, "--all-features"]];
for (const build of builds) run("cargo", ["clippy", "--locked", ...build, "--", "-D", "warnings"]);
run(process.execPath, ["node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings"]);
run(process.execPath, ["node_modules/typescript/bin/tsc"]);
