// What is put right in a program before it runs, and what is left alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { straightened } from "../../www/code/typing.js";

test("a keyword that a phone capitalised is put right", () => {
  for (const [language, code] of [
    ["python", "From math import inf\nDef f(x):\n    If x: Return 1\n    Else:\n        Print(x)\n        Return"],
    ["javascript", "Function f(x) { Return x }\nLet y = 1; Console.log(y)"],
  ]) {
    assert.equal(straightened(code, language), code.toLowerCase());
  }
});

test("a capitalised word that the program uses as a name is kept, wherever it stands", () => {
  for (const [language, code] of [
    ["python", "From, To = 0, 1\nFrom + To"],
    ["python", "def Print(x): pass\nPrint(1)"],
    ["javascript", "f instanceof Function"],
    ["javascript", "const move = { From: 1 };\nmove.From"],
  ]) {
    assert.equal(straightened(code, language), code);
  }
});
