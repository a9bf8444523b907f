// import { init, solveMonster } from "hats-and-hydras"

import * as core from "../../build/api/core.js";
import gzipped from "../../build/api/core.wasm.gz";
import { unzip } from "../loader/unzip.js";

/** @type {Promise<void> | undefined} */
let starting;
let started = false;

export function init() {
  starting ??= unzip(gzipped).then(async (bytes) => {
    await core.default({ module_or_path: bytes });
    started = true;
  });
  return starting;
}

/**
 * @template {unknown[]} Args
 * @template Result
 * @param {(...args: Args) => Result} call
 * @returns {(...args: Args) => Result}
 */
function afterInit(call) {
  return (...args) => {
    if (started) return call(...args);
    const error = new Error("init: call `await init()` before any other function");
    throw Object.assign(error, { code: "not-started", field: "init" });
  };
}

export const hatTable = afterInit(core.hatTable);
export const checkHatTable = afterInit(core.checkHatTable);
export const proveHatPlan = afterInit(core.proveHatPlan);
export const summarizeHats = afterInit(core.summarizeHats);
export const playHatLine = afterInit(core.playHatLine);
export const scoreHatPlan = afterInit(core.scoreHatPlan);
export const deduceHats = afterInit(core.deduceHats);
export const solveHatGame = afterInit(core.solveHatGame);
export const playHatGame = afterInit(core.playHatGame);
export const playMonster = afterInit(core.playMonster);
export const solveMonster = afterInit(core.solveMonster);
export const checkVerdict = afterInit(core.checkVerdict);
export const searchMonster = afterInit(core.searchMonster);
export const parseMonster = afterInit(core.parseMonster);
export const formatMonster = afterInit(core.formatMonster);
