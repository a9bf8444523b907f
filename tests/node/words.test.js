import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
const [en, ...translations] = ["en", "es", "de"].map((language) => JSON.parse(read(`www/words/${language}.json`)));
const forms = (message) => (typeof message === "string" ? [message] : Object.values(message));
const slots = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

test("each translation has every message, with the same slots, and is marked as model-translated", () => {
  for (const catalogue of translations) {
    assert.match(catalogue.about, /model-translated/);
    assert.deepEqual(Object.keys(catalogue), Object.keys(en));
    for (const [key, message] of Object.entries(catalogue)) {
      for (const form of forms(message)) assert.deepEqual(slots(form), slots(forms(en[key])[0]), key);
    }
  }
});

test("every problem that a figure can meet has words", () => {
  const onlyForPrograms = ["wrong-type", "unknown-field", "function-threw", "function-returned"];
  const variants = [...read("src/error.rs").matchAll(/#\[error\(.*\)\]\n {4}(\w+)/g)];
  const codes = variants.map(([, name]) => name.replace(/\B[A-Z]/g, "-$&").toLowerCase());
  assert.deepEqual(
    codes.filter((code) => !(`problem.${code}` in en)),
    onlyForPrograms,
  );
});
