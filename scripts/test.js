// npm test

import "./build.js";
import { setUpRust, setUpRustLinters, WASM_TARGET } from "./setup/rust.js";
import { run, say } from "./setup/shell.js";
import { runSuites } from "./suite.js";

setUpRust();
setUpRustLinters();
say("Checking format, lints and types");
run("cargo", ["fmt", "--check"]);
run("cargo", ["clippy", "--locked", "--all-targets", "--", "-D", "warnings"]);
for (const features of ["", "js", "internal-figures"]) {
  const build = ["--target", WASM_TARGET, "--no-default-features", "--features", features];
  run("cargo", ["clippy", "--locked", ...build, "--", "-D", "warnings"]);
}
run(process.execPath, ["node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings"]);
run(process.execPath, ["node_modules/typescript/bin/tsc"]);

say("Testing the crate");
run("cargo", ["test", "--locked"], 1);
run("wasm-pack", ["build"]);
await runSuites(["node", "browser", "fuzz"]);
