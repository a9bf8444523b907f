// npm run bench. Names after `--` choose parts: loading, programs, tasks, frames, hats, riddles, monsters, native, games.

import "../scripts/build.js";
import { cpus } from "node:os";
import { setUpRust } from "../scripts/setup/rust.js";
import { fail } from "../scripts/setup/shell.js";
import { header } from "./table.js";

const [{ loading, programs, tasks, frames }, solvers] = [await import("./page.js"), await import("./solvers.js")];
const { games } = await import("./games.js");
const parts = new Map(Object.entries({ loading, programs, tasks, frames, ...solvers, games }));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : [...parts.keys()];
const measures = chosen.map((name) => parts.get(name) ?? fail(`The parts are: ${[...parts.keys()].join(", ")}`));

setUpRust();
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}\n`);
header();
for (const measure of measures) await measure();
