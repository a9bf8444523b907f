// Cells that share their definitions. To run one is to run its notebook afresh, from the top down to it.

import { Failure } from "../fault.js";
import { javascript, python } from "../interpreters.js";
import { syntax } from "../judging.js";
import { runIn } from "../run.js";
import { straightened } from "../typing.js";

/** @typedef {import("../program.js").Outcome<unknown>} Outcome */

/** How each cell hears of the others. @type {WeakMap<Element, {ran(outcome: Outcome): void, refresh(): void}>} */
export const cells = new WeakMap();

/** Without the indentation of the markup around it. @param {Element} cell */
export function listingIn(cell) {
  const text = (cell.querySelector("pre")?.textContent ?? "").replace(/^\s*\n/, "").trimEnd();
  const indent = Math.min(...(text.match(/^[ \t]*(?=\S)/gm) ?? [""]).map(({ length }) => length));
  return text.replace(new RegExp(`^[ \\t]{0,${indent}}`, "gm"), "");
}

const codeOf = (/** @type {Element} */ cell) => cell.getAttribute("code") ?? listingIn(cell);

/** @type {(cell: Element) => import("../program.js").Language} */
const languageOf = (cell) => (/javascript/i.test(cell.getAttribute("language") ?? "") ? "javascript" : "python");

/** Empty for a cell that stands alone. @param {Element} cell */
const notebookOf = (cell) =>
  cell.getAttribute("notebook") ? `${languageOf(cell)} ${cell.getAttribute("notebook")}` : "";

/** All the cells of its notebook, in the page's order. @param {Element} cell */
export function fellowsOf(cell) {
  const all = [.../** @type {ParentNode} */ (cell.getRootNode()).querySelectorAll("code-cell")];
  return notebookOf(cell) ? all.filter((other) => notebookOf(other) === notebookOf(cell)) : [cell];
}

/** @param {Element} cell */
function cellsAbove(cell) {
  const fellows = fellowsOf(cell);
  return fellows.slice(0, Math.max(0, fellows.indexOf(cell)));
}

/** @param {Element} cell */
export const programsAbove = (cell) => cellsAbove(cell).map(codeOf);

/** A cell with a mistake in it must not keep those above it from running. @param {string} code */
function bodyOrNothing(code) {
  try {
    return syntax().asCell(code);
  } catch (error) {
    if (error instanceof Failure) return "";
    throw error;
  }
}

/**
 * @param {Element} last
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
async function runFromTop(last, signal) {
  const [language, above] = [languageOf(last), cellsAbove(last)];
  const typed = [...above, last].map(codeOf);
  const programs = typed.map((code) => straightened(code, language));
  const sandbox = language === "python" ? python() : javascript(programs.map(bodyOrNothing));

  /** @type {(place: number, ran: Awaited<ReturnType<typeof runIn>>) => Outcome} */
  const outcomeAt = (place, ran) => ({ ...ran, code: typed[place] ?? "", above: typed.slice(0, place), found: {} });
  async function runAt(/** @type {number} */ place) {
    const code = programs[place] ?? "";
    const use = async (/** @type {import("../run.js").Ask} */ ask) => {
      // It throws any mistake of syntax, now that the cell's turn has come.
      if (language === "javascript") syntax().asCell(code);
      await ask({ cell: { code, place } });
    };
    return outcomeAt(place, await runIn(() => sandbox, use, signal));
  }

  try {
    for (const [place, cell] of above.entries()) {
      const outcome = await runAt(place);
      cells.get(cell)?.ran(outcome);
      /** @type {import("../fault.js").Fault} */
      const fault = signal.aborted ? { kind: "stopped" } : { kind: "above", origin: { cell: place + 1 } };
      if (outcome.fault) return outcomeAt(above.length, { printed: [], fault });
    }
    return await runAt(above.length);
  } finally {
    if (language === "javascript") sandbox.end({ kind: "stopped" });
  }
}

/** Python holds one notebook at a time. @type {Promise<unknown>} */
let lastRun = Promise.resolve();

/**
 * @param {Element} cell
 * @param {AbortSignal} signal
 */
export function runCell(cell, signal) {
  const run = lastRun.then(() => runFromTop(cell, signal));
  lastRun = run.catch(() => {});
  return run;
}
