// Rust for figures with no browser: all of its work is done at once.

import { readFileSync } from "node:fs";
import { FIGURE_BUILDS } from "../../scripts/wasm.js";
import { callRust } from "../../www/figure/jobs.js";

const loaded = new Map();
for (const build of FIGURE_BUILDS) {
  const core = await import(`../../build/${build}/core.js`);
  core.initSync({ module: readFileSync(new URL(`../../build/${build}/core_bg.wasm`, import.meta.url)) });
  loaded.set(`rust-${build}`, core);
}

const MOST_REMEMBERED = 2000;

/** As the host does, it keeps the answers to what a figure asks again and again. */
function remembering(call) {
  const answers = new Map();
  return (name, input) => {
    const question = JSON.stringify([name, input]);
    if (answers.size > MOST_REMEMBERED) answers.clear();
    if (!answers.has(question)) answers.set(question, call(name, input));
    return answers.get(question);
  };
}

/** It has only the builds that a figure says it needs, so a call to another fails. */
export function rustFor({ needs = [], mayNeed = [] }) {
  const now = callRust({ loaded: new Map([...needs, ...mayNeed].map((chunk) => [chunk, loaded.get(chunk)])) });
  const later = (name, input) => {
    const job = now(name, input);
    try {
      return job.run(Infinity);
    } finally {
      job.free();
    }
  };
  return { now: remembering(now), later: remembering(later), has: () => true };
}

export const rust = rustFor({ needs: [...loaded.keys()] });

/** What a `Player` needs of the host's `Jobs`. */
export const jobsWith = (rust) => ({
  rust,
  once: (name, input, use) => use(rust.later(name, input)),
  review() {},
  drop() {},
  retry() {},
});
