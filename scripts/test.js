// npm test: the linters and every test. With names, only the test files whose path contains one.

import { setUpRust } from "./setup/rust.js";
import { fail, run, say } from "./setup/shell.js";
import { runRustTests, runScriptTests, rustTests, scriptTests } from "./suite.js";

const SCRIPT_TESTS = scriptTests("browser", "model", "node", "fuzz");

async function testEverything() {
  await import("./lint.js");
  say("Testing the crate");
  run("cargo", ["test", "--locked"], 1);
  await runScriptTests(SCRIPT_TESTS);
}

/** @param {string[]} names */
async function testOnly(names) {
  const isNamed = (/** @type {string} */ file) => names.some((name) => file.includes(name));
  const [rust, scripts] = [rustTests().filter(isNamed), SCRIPT_TESTS.filter(isNamed)];
  if (rust.length + scripts.length === 0) fail(`No test file's path contains ${names.join(" or ")}.`);
  if (rust.length > 0) runRustTests(rust);
  if (scripts.length === 0) return;
  await import("./build.js");
  await runScriptTests(scripts);
}

setUpRust();
const names = process.argv.slice(2);
await (names.length > 0 ? testOnly(names) : testEverything());
