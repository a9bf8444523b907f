// Running programs, the same way on every system.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const WINDOWS = process.platform === "win32";

/** Tools that are set up once and shared by every clone. */
export const CACHE = join(
  process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache"),
  "hats-and-hydras",
);

/**
 * Goes to standard error, like the output of every step, so that `npm pack --json` stays JSON.
 * @param {string} message
 */
export function say(message) {
  console.error(`▸ ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n✗ ${message}`);
  process.exit(1);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {1 | 2} [output] the stream that gets the program's standard output
 */
export function attempt(program, args, output = 2) {
  return spawnSync(program, args, { cwd: ROOT, stdio: ["ignore", output, 2] }).status === 0;
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {1 | 2} [output]
 */
export function run(program, args, output) {
  if (!attempt(program, args, output)) fail(`This step failed: ${program} ${args.join(" ")}`);
}

/**
 * What a program prints, or nothing if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function ask(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** All that is under a folder of the project, in order, with `/` on every system. @param {string} folder */
export const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .map((file) => `${folder}/${file.replaceAll(sep, "/")}`)
    .sort();

/** @param {string} file within the project */
export const read = (file) => readFileSync(join(ROOT, file), "utf8");

/**
 * @param {string} file within the project. Its folder is made if need be.
 * @param {string | Uint8Array} content
 */
export function write(file, content) {
  mkdirSync(dirname(join(ROOT, file)), { recursive: true });
  writeFileSync(join(ROOT, file), content);
}

/** @param {string} program */
export function which(program) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, WINDOWS ? `${program}.exe` : program)).find(existsSync);
}

/** @param {string} folder */
export function putFirstOnPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}
