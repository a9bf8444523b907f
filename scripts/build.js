// npm run build

import { setUpNpmPackages } from "./setup/packages.js";
import { say } from "./setup/shell.js";

setUpNpmPackages();
// Imported late, because they need the packages that were just installed.
await (await import("./wasm.js")).buildWasm();
await (await import("./bundle.js")).bundle();
say("Built dist/ and lib/");
