// npm run fuzz: the fuzzers that `npm test` runs briefly, for ten minutes each, from a new seed.

import "./build.js";
import { say } from "./setup/shell.js";
import { runScriptTests, scriptTests } from "./suite.js";

process.env.FUZZ_SECONDS ??= "600";
process.env.FUZZ_SEED ??= String(Date.now() % 2 ** 31);
say(`FUZZ_SEED=${process.env.FUZZ_SEED} FUZZ_SECONDS=${process.env.FUZZ_SECONDS}`);
await runScriptTests(scriptTests("fuzz"));
