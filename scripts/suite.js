import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setUpChromium } from "./setup/chromium.js";
import { ROOT, run, say } from "./setup/shell.js";

/**
 * Runs the JavaScript tests in some folders of tests/.
 * @param {string[]} folders
 */
export async function runSuites(folders) {
  await setUpChromium();
  say(`Testing: ${folders.join(", ")}`);
  const files = folders.flatMap((folder) =>
    readdirSync(join(ROOT, "tests", folder)).map((file) => join("tests", folder, file)),
  );
  run(
    process.execPath,
    ["--test", "--test-concurrency=2", "--test-reporter=spec", ...files.filter((file) => file.endsWith(".test.js"))],
    1,
  );
}
