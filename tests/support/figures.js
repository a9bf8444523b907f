// A figure's model with no browser: its attributes in a map, and all of Rust's work done at once.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { RUST_PARTS } from "../../scripts/wasm.js";
import { Attributes } from "../../www/figure/attributes.js";
import { FIGURES } from "../../www/figures.js";

const builds = {};
for (const part of RUST_PARTS) {
  builds[part] = await import(`../../build/${part}/core.js`);
  builds[part].initSync({ module: readFileSync(new URL(`../../build/${part}/core_bg.wasm`, import.meta.url)) });
}
const ask = (name, input) => builds[name.split(".")[0]].ask(name, input);

export const rust = {
  now: ask,
  has: () => true,
  gets: () => true,
  later(name, input) {
    const task = ask(name, input);
    let result;
    while (result === undefined) result = task.resume();
    task.free();
    return result;
  },
};

export async function figure(tag, given = {}) {
  const model = await import(`../../www/${FIGURES[tag]}/model.js`);
  const texts = new Map(Object.entries(given));
  const store = {
    getAttribute: (name) => texts.get(name) ?? null,
    setAttribute: (name, text) => texts.set(name, text),
    removeAttribute: (name) => texts.delete(name),
  };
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
          attributes.write(model.update(state, action, rust));
          assert.deepEqual(structuredClone(state), before, "update changed its state");
        }
      }
      return attributes.texts;
    },
    set(changes) {
      attributes.write(changes);
      return attributes.texts;
    },
    setByPage(name, text) {
      texts.set(name, text);
      attributes.setByPage(name, true);
      read();
      return attributes.texts;
    },
  };
}
