// Finding tests, and running them.

import { setUpChromium } from "./setup/chromium.js";
import { filesIn, run, say } from "./setup/shell.js";

/** @param {string[]} folders of tests/ */
export const scriptTests = (...folders) =>
  folders.flatMap((folder) => filesIn(`tests/${folder}`)).filter((file) => file.endsWith(".test.js"));

export const rustTests = () => filesIn("src").filter((file) => /\/tests(\/\w+)?\.rs$/.test(file));

/** @param {string[]} files */
export async function runScriptTests(files) {
  await setUpChromium();
  say(`Testing ${files.length} files of JavaScript`);
  run(process.execPath, ["--test", "--test-concurrency=3", "--test-reporter=spec", ...files], 1);
}

/** @param {string[]} files */
export function runRustTests(files) {
  const modules = files.map((file) => `${file.replace(/^src\/|(\/mod)?\.rs$/g, "").replaceAll("/", "::")}::`);
  run("cargo", ["test", "--locked", "--lib", "--", ...modules], 1);
}
