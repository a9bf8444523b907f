// What the build tells make.html about the figures.

/**
 * @typedef {{name: string, type: string, choices?: readonly string[], meaning: string}} Documented an attribute
 * @typedef {{tag: string, name: string, about: string, attributes: Documented[]}} Entry
 */

/** @type {{figures: Entry[], common: Documented[], languages: Record<string, string>}} */
export const { figures, common, languages } = JSON.parse(document.querySelector("#catalogue")?.textContent ?? "");
