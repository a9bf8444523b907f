// A Chromium for the tests and benchmarks.

import { existsSync } from "node:fs";
import { installFromDebian } from "./packages.js";
import { attempt, fail, say, which } from "./shell.js";

/** Leaves its path in `CHROMIUM`, which may also be set beforehand to choose one. */
export async function setUpChromium() {
  const { chromium } = await import("playwright-core");
  const find = () =>
    process.env.CHROMIUM ?? which("chromium") ?? which("google-chrome") ?? [chromium.executablePath()].find(existsSync);
  if (!find() && !installFromDebian(["chromium", "fonts-liberation"])) {
    say("Downloading Chromium");
    attempt(process.execPath, ["node_modules/playwright-core/cli.js", "install", "chromium"]);
  }
  process.env.CHROMIUM = find() ?? fail("Chromium is needed. Install it, or set CHROMIUM to the path of one.");
  return process.env.CHROMIUM;
}
