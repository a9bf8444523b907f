// npm run build

import { setUpNpmPackages } from "./setup/packages.js";
import { say } from "./setup/shell.js";
import { buildWasm } from "./wasm.js";

setUpNpmPackages();
buildWasm();
// Imported late, because it needs the packages that were just installed.
const { bundle } = await import("./bundle.js");
await bundle();
say("Built dist/ and lib/");
