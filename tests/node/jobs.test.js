import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fingerprint } from "../../scripts/wasm.js";
import { Jobs } from "../../www/figure/jobs.js";
import { badInput } from "../../www/figure/problem.js";

/** Jobs over tasks that `run` as each input says. */
function jobsOf(tasks) {
  const freed = [];
  const hats_score = ({ name }) => ({ progress: () => 0.5, free: () => freed.push(name), ...tasks[name] });
  const jobs = new Jobs({ closure: (names) => names, loaded: new Map([["rust-hats", { hats_score }]]) }, () => {});
  return { jobs, freed, result: (name) => jobs.rust.later("hats_score", { name }) };
}

const failing = (error) => ({
  run() {
    throw error;
  },
});

test("a job that meets bad input ends, is freed, and throws it to whoever asks", () => {
  const { jobs, freed, result } = jobsOf({ bad: failing(badInput("rules", "too-long")) });
  result("bad");
  jobs.begin();
  assert.deepEqual([jobs.state, freed], [undefined, ["bad"]]);
  assert.throws(() => result("bad"), { field: "rules" });
});

test("a job that meets a bug stops, is freed, and reports it", (context) => {
  const reported = [];
  globalThis.reportError = (error) => reported.push(error.message);
  context.after(() => delete globalThis.reportError);
  const { jobs, freed, result } = jobsOf({ bug: failing(new Error("bug")) });
  result("bug");
  jobs.begin();
  assert.deepEqual([jobs.state, freed, reported], ["stopped", ["bug"], ["bug"]]);
});

test("a job that is no longer asked for is freed", async () => {
  const { jobs, freed, result } = jobsOf({ endless: { run() {} } });
  result("endless");
  jobs.begin();
  assert.equal(jobs.state, "running");
  jobs.review();
  jobs.begin();
  while (freed.length === 0) await setTimeout();
  assert.deepEqual([jobs.state, freed], [undefined, ["endless"]]);
});

test("progress does not fall back when the job that was ahead ends", async () => {
  let answer;
  const { jobs, result } = jobsOf({
    ahead: { run: () => answer, progress: () => 0.9 },
    behind: { run() {}, progress: () => 0.1 },
  });
  for (const name of ["ahead", "behind"]) result(name);
  jobs.begin();
  while (jobs.progress !== 0.5) await setTimeout(10);
  answer = "done";
  while (!result("ahead")) await setTimeout(10);
  assert.equal(jobs.progress, 0.55);
  jobs.stop();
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
