// Not every browser says why a worker's script would not parse, so JavaScript is checked first.

import { parse } from "acorn";

/**
 * @param {string} code
 * @returns {import("../sandbox.js").Fault | undefined}
 */
export function syntaxFault(code) {
  try {
    parse(code, { ecmaVersion: "latest" });
  } catch (error) {
    const { loc } = /** @type {{loc?: {line: number}}} */ (error);
    return { kind: "error", message: String(error).replace(/ \(\d+:\d+\)$/, ""), line: loc?.line };
  }
}
