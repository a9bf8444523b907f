// The lesson's text: its numbers, its links and its previews.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, scoreHatPlan } from "hats-and-hydras";
import { LANGUAGES } from "../../scripts/languages.js";
import { findFacts } from "../../scripts/lesson/facts.js";
import { folderOf } from "../../www/loader/languages.js";

await init();
const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");

test("the numbers that the solvers fill in are the known ones", async () => {
  const { dragon: _, ...numbers } = (await findFacts()).numbers;
  assert.deepEqual(numbers, {
    ...{ pairs: 5, threes: 6, fours: 7, saved: 9, rows: 512 },
    ...{ sixth: 179, swings: 9, ways: 166, deepening: 3080, breadth: 59, modulus: 3 },
    ...{ deals: 1024, tables: 16, working: 2, first: 3, second: 7, beforeLast: 3007, fullRound: 1660 },
    ...{ thirdRound: "42", winningStep: "3079", solution: "1,2,2,2,3,1,3,3,1" },
    ...{ passing: 6 },
    pars: "3, 4, 6, –, 7, –, 7, 4, –, 5, –, 11",
  });
  assert.match(read("dist/de/read.html"), /3\.080/);
});

test("the teachers' notes link to every step, in order", () => {
  const steps = read("dist/index.html").match(/(?<=<template id="step-)(?!title|doors)[\w-]+/g);
  assert.deepEqual(read("dist/teachers.html").match(/(?<=index\.html#)[\w-]+/g), steps);
});

test("every page has a title, a description and a picture for link previews", () => {
  for (const page of ["index", "read", "teachers", "example", "embed", "class"]) {
    for (const language of LANGUAGES) {
      const [text, top] = [read(`dist/${folderOf(language)}${page}.html`), language === "en" ? "" : "../"];
      assert.match(text, /og:title" content="[^"]*Hats &amp; Hydras">\n.*og:description" content="[^"]{40,}"/);
      const picture = text.match(/og:image" content="(.*?)"/)[1];
      assert.equal(picture, `${process.env.SITE_URL?.replace(/\/*$/, "/") ?? top}preview.png`);
    }
  }
});

test("the class's thumb trick is the derived plan", () => {
  const thumb = ({ heard, seen }) => [...heard, ...seen].reduce((isUp, color) => isUp ^ color, 0);
  assert.equal(scoreHatPlan({ prisoners: 10, plan: thumb }).guaranteed, 9);
});
