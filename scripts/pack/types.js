// The elements' types, written from their schemas.

import { describeFigures } from "./manifest.js";

const PROPERTY_TYPES = { number: "number | null", text: "string | null", flag: "boolean" };

/** @param {string[]} tags */
export async function elementTypes(tags) {
  const figures = await describeFigures();
  const element = (/** @type {string} */ tag) => {
    const properties = Object.entries(figures[tag]?.types ?? {}).map(
      ([name, type]) => `      ${name}: ${PROPERTY_TYPES[type]};\n`,
    );
    return `    "${tag}": HTMLElement & {\n${properties.join("")}    };\n`;
  };
  return `\ndeclare global {\n  interface HTMLElementTagNameMap {\n${tags.map(element).join("")}  }\n}\n`;
}
