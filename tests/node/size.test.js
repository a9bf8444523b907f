import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

// The size reached, with a little room for other versions of the compiler. See docs/performance.md.
const MOST_BYTES = 196_000;

test("the script does not grow", () => {
  const size = gzipSync(readFileSync(new URL("../../dist/hats-and-hydras.js", import.meta.url)), { level: 9 }).length;
  assert.ok(size <= MOST_BYTES, `${size} bytes gzipped`);
});
