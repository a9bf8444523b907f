import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/setup/shell.js";
import { installAndUse, project, run } from "../support/projects.js";

const repository = pathToFileURL(ROOT).href.replace(/\/$/, "");

test("the last commit installs from a git URL with npm", async () => {
  await installAndUse("from-git", `git+${repository}`, join(ROOT, "node_modules/typescript/bin/tsc"));
});

test("and is an ordinary Rust dependency", () => {
  const folder = project("crate", {
    "Cargo.toml": `[package]\nname = "user"\nedition = "2021"\n[dependencies]\nhats-and-hydras = { git = "${repository}" }`,
    "src/main.rs":
      'fn main() { println!("{:?}", hats_and_hydras::monster::solve(&"4H; 2H:0".parse().unwrap()).swings()); }',
  });
  assert.equal(run(folder, "cargo", "run", "--quiet"), "Some(2)");
});
