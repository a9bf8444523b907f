import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { WORDED, wordsOf } from "../../scripts/languages.js";

const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
const english = JSON.parse(read("dist/en.json"));
const forms = (message) => (typeof message === "string" ? [message] : Object.values(message));
const slots = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

test("each section is named after the folder that says its messages", () => {
  const strays = WORDED.filter((folder) => !existsSync(new URL(`../../www/${folder}`, import.meta.url)));
  assert.deepEqual(strays, []);
});

test("no key is in two folders, and every released key is still there", () => {
  assert.equal(WORDED.flatMap((folder) => Object.keys(wordsOf("en", folder))).length, Object.keys(english).length);
  const released = read("tests/fixtures/keys.txt").trim().split(/\s+/);
  assert.deepEqual(
    released.filter((key) => !(key in english)),
    [],
  );
});

test("a message for own names stands in for one that exists, with the same slots", () => {
  for (const key of Object.keys(english).filter((key) => key.startsWith("own.") && key !== "own.count")) {
    assert.deepEqual(slots(forms(english[key])[0]), slots(forms(english[key.slice(4)])[0]), key);
    assert.doesNotMatch(
      forms(english[key])
        .join()
        .replace(/\{\w+\}|swings\(\)/g, ""),
      /sla[iy]|monster|swing|fight/i,
    );
  }
});

test("a message for the muddy children stands in for one that exists, with the same slots", () => {
  for (const key of Object.keys(english).filter((key) => key.startsWith("muddy.")))
    assert.deepEqual(slots(forms(english[key])[0]), slots(forms(english[key.replace("muddy.", "")])[0]), key);
});

test("every problem that a figure can meet has words", () => {
  const onlyForPrograms = [
    "wrong-type",
    "unknown-field",
    "named-unknown",
    "function-threw",
    "function-returned",
    "too-many-swings",
  ];
  const variants = ["src/error/mod.rs", "src/error/typo.rs"].flatMap((file) => [
    ...read(file).matchAll(/"\s*\)\]\n {4}([A-Z]\w+)/g),
  ]);
  const codes = variants.map(([, name]) => name.replace(/\B[A-Z]/g, "-$&").toLowerCase());
  assert.deepEqual(
    codes.filter((code) => !(`problem.${code}` in english)),
    onlyForPrograms,
  );
});
