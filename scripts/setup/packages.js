// Installing what is missing from npm, conda-forge and Debian.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { attempt, CACHE, fail, putFirstOnPath, ROOT, read, run, say, WINDOWS, which } from "./shell.js";

export function setUpNpmPackages() {
  const { devDependencies } = JSON.parse(read("package.json"));
  if (Object.keys(devDependencies).every((name) => existsSync(join(ROOT, "node_modules", name)))) return;
  say("Installing the npm packages");
  const npm = process.env.npm_execpath ?? fail("Run this through npm, as in `npm start`.");
  run(process.execPath, [npm, "ci", "--ignore-scripts", "--include=dev"]);
}

/**
 * Puts a conda-forge environment from the cache on the path, if it is there.
 * @param {string} name
 */
export function useCondaEnvironment(name) {
  const folder = join(CACHE, name, WINDOWS ? "Library/bin" : "bin");
  if (existsSync(folder)) putFirstOnPath(folder);
  return existsSync(folder);
}

/**
 * @param {string} name
 * @param {string[]} packages
 */
export function installFromConda(name, packages) {
  if (!which("micromamba")) return false;
  say(`Installing ${packages.join(", ")} from conda-forge into ${join(CACHE, name)}`);
  const args = ["create", "-y", "-q", "-p", join(CACHE, name), "-c", "conda-forge", ...packages];
  return attempt("micromamba", args) && useCondaEnvironment(name);
}

/**
 * Only as root, as in a container: we never ask for a password.
 * @param {string[]} packages
 */
export function installFromDebian(packages) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return false;
  say(`Installing ${packages.join(", ")} with apt-get`);
  process.env.DEBIAN_FRONTEND = "noninteractive";
  return attempt("apt-get", ["update", "-qq"]) && attempt("apt-get", ["install", "-y", "-qq", ...packages]);
}
