// A figure's model with no browser: its attributes in a map, and all of Rust's work done at once.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { FIGURE_BUILDS } from "../../scripts/wasm.js";
import { act } from "../../www/figure/aid.js";
import { Attributes, storeOf } from "../../www/figure/attributes.js";
import { callRust } from "../../www/figure/work.js";
import { FIGURES } from "../../www/figures.js";

const loaded = new Map();
for (const build of FIGURE_BUILDS) {
  const core = await import(`../../build/${build}/core.js`);
  core.initSync({ module: readFileSync(new URL(`../../build/${build}/core_bg.wasm`, import.meta.url)) });
  loaded.set(`rust-${build}`, core);
}

/** It has only the builds that a figure says it needs, so a call to another fails. */
function rustFor({ needs, mayNeed = [] }) {
  const now = callRust({ loaded: new Map([...needs, ...mayNeed].map((chunk) => [chunk, loaded.get(chunk)])) });
  const later = (name, input) => {
    const job = now(name, input);
    try {
      return job.run(Infinity);
    } finally {
      job.free();
    }
  };
  return { now, later, has: () => true };
}

export const rust = rustFor({ needs: [...loaded.keys()] });

export async function figure(tag, given = {}) {
  const model = await import(`../../www/${FIGURES[tag]}/model.js`);
  const rust = rustFor(model);
  const store = storeOf(given);
  const attributes = new Attributes(store, model.attributes);
  const read = () => attributes.read((given) => model.read(given, rust));
  return {
    get state() {
      return read();
    },
    /** The goals that the figure says are reached. */
    get goals() {
      return Object.entries(model.goals?.(read()) ?? {}).flatMap(([name, isReached]) => (isReached ? [name] : []));
    },
    /** Takes each action, and any that is then due. Returns the attributes. */
    send(...actions) {
      for (const first of actions) {
        for (let action = first; action; action = model.due?.(read())) {
          const state = read();
          const before = structuredClone(state);
          act(attributes, model.update(state, action, rust), action.type === "show");
          assert.deepEqual(structuredClone(state), before, "update changed its state");
        }
      }
      return attributes.texts;
    },
    set(changes) {
      act(attributes, changes);
      return attributes.texts;
    },
    setByPage(name, text) {
      store.setAttribute(name, text);
      attributes.setByPage(name, true);
      read();
      return attributes.texts;
    },
  };
}
