import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { compress } from "lzma1";
import { seeded } from "../../benches/puzzles.js";
import { unpack } from "../../www/pack/lzma.js";

const built = (file) => new Uint8Array(readFileSync(new URL(`../../build/all/${file}`, import.meta.url)));

test("what the library packs unpacks to the same bytes", async () => {
  assert.deepEqual(await unpack(built("core.wasm.lzma")), built("core_bg.wasm"));
  const random = seeded(1);
  for (const spread of [1, 2, 5, 256]) {
    const bytes = Uint8Array.from({ length: 3000 }, () => spread * random());
    assert.deepEqual(await unpack(compress(bytes, 5)), bytes);
  }
});
