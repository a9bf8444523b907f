import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PAGES_WITH_TABLES, withTables } from "../../scripts/attribute-tables.js";
import { FIGURES } from "../../www/figures.js";

const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");

test("the tables of attributes are as `npm run docs` writes them", async () => {
  for (const page of PAGES_WITH_TABLES) assert.equal(read(page), await withTables(page), page);
});

test("every figure has a place in a table", () => {
  const tabled = PAGES_WITH_TABLES.flatMap((page) => read(page).match(/(?<=<!-- attributes of ).*(?= -->)/g));
  const tags = tabled.flatMap((subject) => subject.split(", "));
  assert.deepEqual(tags.toSorted(), ["every figure", ...Object.keys(FIGURES)].toSorted());
});
