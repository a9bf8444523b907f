import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fingerprint } from "../../scripts/wasm.js";
import { badInput } from "../../www/figure/problem.js";
import { Work } from "../../www/figure/work.js";

/** Work over tasks that `run` as each input says. */
function workOn(tasks) {
  const freed = [];
  const hats_score = ({ name }) => ({ progress: () => 0.5, free: () => freed.push(name), ...tasks[name] });
  const work = new Work({ closure: (names) => names, loaded: new Map([["rust-hats", { hats_score }]]) }, () => {});
  return { work, freed, result: (name) => work.rust.later("hats_score", { name }) };
}

const failing = (error) => ({
  run() {
    throw error;
  },
});

test("a job that meets bad input ends, is freed, and throws it to whoever asks", () => {
  const { work, freed, result } = workOn({ bad: failing(badInput("rules", "too-long")) });
  result("bad");
  work.begin();
  assert.deepEqual([work.state, freed], [undefined, ["bad"]]);
  assert.throws(() => result("bad"), { field: "rules" });
});

test("a job that meets a bug stops, is freed, and reports it", (context) => {
  const reported = [];
  globalThis.reportError = (error) => reported.push(error.message);
  context.after(() => delete globalThis.reportError);
  const { work, freed, result } = workOn({ bug: failing(new Error("bug")) });
  result("bug");
  work.begin();
  assert.deepEqual([work.state, freed, reported], ["stopped", ["bug"], ["bug"]]);
});

test("a job that is no longer asked for is freed", async () => {
  const { work, freed, result } = workOn({ endless: { run() {} } });
  result("endless");
  work.begin();
  assert.equal(work.state, "running");
  work.review();
  work.begin();
  while (freed.length === 0) await setTimeout();
  assert.deepEqual([work.state, freed], [undefined, ["endless"]]);
});

test("progress does not fall back when the job that was ahead ends", async () => {
  let answer;
  const { work, result } = workOn({
    ahead: { run: () => answer, progress: () => 0.9 },
    behind: { run() {}, progress: () => 0.1 },
  });
  for (const name of ["ahead", "behind"]) result(name);
  work.begin();
  while (work.progress !== 0.5) await setTimeout(10);
  answer = "done";
  while (!result("ahead")) await setTimeout(10);
  assert.equal(work.progress, 0.55);
  work.stop();
});

test("the wasm's fingerprint covers the build's options, its flags and its compiler", () => {
  const build = { name: "line", features: ["internal-line"], optimization: "z" };
  const prints = [
    fingerprint(build, ["rustc 1"], { HOME: "a" }),
    fingerprint({ ...build, optimization: "3" }, ["rustc 1"], {}),
    fingerprint({ ...build, features: ["js"] }, ["rustc 1"], {}),
    fingerprint(build, ["rustc 2"], {}),
    fingerprint(build, ["rustc 1"], { RUSTFLAGS: "-g" }),
  ];
  assert.equal(new Set(prints).size, prints.length);
  assert.equal(fingerprint(build, ["rustc 1"], { HOME: "b" }), prints[0]);
});
