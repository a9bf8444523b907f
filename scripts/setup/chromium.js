// A Chromium for the tests and benchmarks.

import { existsSync, realpathSync } from "node:fs";
import { installFromDebian } from "./packages.js";
import { attempt, fail, say, which } from "./shell.js";

/** The first has no window of its own to start for each test, which saves a third of the time. */
const NAMES = ["chromium-headless-shell", "chromium", "google-chrome"];

/**
 * Ubuntu's is one. It has a private temporary folder, which breaks the tests of downloads and of `file://`.
 * @param {string} path
 */
export const isSnap = (path) => [path, realpathSync(path)].some((one) => one.split("/").includes("snap"));

/** Leaves its path in `CHROMIUM`, which may also be set beforehand to choose one. */
export async function setUpChromium() {
  const { chromium } = await import("playwright-core");
  const candidates = () => [...NAMES.map(which), chromium.executablePath()];
  const find = () => process.env.CHROMIUM ?? candidates().find((path) => path && existsSync(path) && !isSnap(path));
  if (!find() && !(installFromDebian(["chromium-headless-shell", "fonts-liberation"]) && find())) {
    say("Downloading Chromium");
    attempt(process.execPath, ["node_modules/playwright-core/cli.js", "install", "chromium"]);
  }
  process.env.CHROMIUM = find() ?? fail("Chromium is needed. Install it, or set CHROMIUM to the path of one.");
  return process.env.CHROMIUM;
}
