// Makes a JavaScript program into the body of a function, with each of its lines in its place.

import { parse } from "acorn";
import { Failure } from "../fault.js";

/**
 * Not every browser says why a worker's script would not parse, so it is parsed here first.
 * @param {string} code
 */
function statementsOf(code) {
  try {
    return parse(code, { ecmaVersion: "latest" }).body;
  } catch (error) {
    const { loc } = /** @type {{loc?: {line: number}}} */ (error);
    throw new Failure({ kind: "error", message: String(error).replace(/ \(\d+:\d+\)$/, ""), line: loc?.line });
  }
}

/**
 * It returns the program's function of this name.
 * @param {string} code
 * @param {string} name
 */
export function asProgram(code, name) {
  statementsOf(code);
  return `${code}\n;return typeof ${name}=="function"&&${name}`;
}

/**
 * What it declares becomes global, for later cells. It returns the value of a last expression.
 * @param {string} code
 */
export function asCell(code) {
  const statements = statementsOf(code);
  /** Each replaces the text from one place up to another. @type {[number, number, string][]} */
  const edits = [];
  const insert = (/** @type {number} */ at, /** @type {string} */ text) => edits.push([at, at, text]);
  const hoisted = [];
  for (const statement of statements) {
    const { start, end } = statement;
    if (statement.type === "FunctionDeclaration") hoisted.push(`self.${statement.id.name}=${statement.id.name};`);
    else if (statement.type === "ClassDeclaration") {
      insert(start, `;${statement.id.name}=`);
      insert(end, ";");
    } else if (statement.type === "VariableDeclaration") {
      edits.push([start, start + statement.kind.length, ";void("]);
      for (const { init, end } of statement.declarations) if (!init) insert(end, "=undefined");
      insert(statement.declarations.at(-1)?.end ?? end, ");");
    } else if (statement.type === "ExpressionStatement" && statement === statements.at(-1)) insert(start, ";return ");
  }
  const edited = edits.reduceRight((text, [from, to, put]) => text.slice(0, from) + put + text.slice(to), code);
  // The first semicolon keeps a "use strict" from forbidding those globals.
  return `;${hoisted.join("")}${edited}`;
}
