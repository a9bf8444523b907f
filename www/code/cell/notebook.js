// Cells that share their definitions.

import { Failure } from "../fault.js";
import { javascript, python } from "../interpreters.js";
import { syntax } from "../judging.js";
import { runIn } from "../run.js";
import { straightened } from "../typing.js";

/**
 * @typedef {import("../program.js").Outcome<unknown>} Outcome
 * @typedef {object} Kernel where a notebook's definitions live
 * @property {import("../sandbox.js").Sandbox} sandbox
 * @property {number} id of its globals in that sandbox
 * @property {Map<Element, string>} ran each cell that has run in it, and with what program
 * @property {string[]} [bodies] the only JavaScript programs that it can run
 */

/** How each cell is told that it has been run for one below it. @type {WeakMap<Element, (outcome: Outcome) => void>} */
export const cells = new WeakMap();
/** By language and notebook. @type {Map<string, Kernel>} */
const kernels = new Map();
let lastId = 0;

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
function fellowsOf(cell) {
  const all = [.../** @type {ParentNode} */ (cell.getRootNode()).querySelectorAll("code-cell")];
  return notebookOf(cell) ? all.filter((other) => notebookOf(other) === notebookOf(cell)) : [cell];
}

/** @param {Element} cell */
function cellsAbove(cell) {
  const fellows = fellowsOf(cell);
  return fellows.slice(0, Math.max(0, fellows.indexOf(cell)));
}

/** A program that runs by itself, for sharing. @param {Element} cell */
export const withCellsAbove = (cell, code = listingIn(cell)) => [...cellsAbove(cell).map(codeOf), code].join("\n\n");

const bodyOf = (/** @type {Element} */ cell) => syntax().asCell(straightened(codeOf(cell), "javascript"));

/** A cell with a mistake in it must not keep the others from running. @param {Element} cell */
function bodiesAround(cell) {
  return fellowsOf(cell).flatMap((fellow) => {
    try {
      return [bodyOf(fellow)];
    } catch (error) {
      if (error instanceof Failure) return [];
      throw error;
    }
  });
}

/**
 * The notebook's kernel, or a new one if that cannot run this cell and those above it.
 * @param {Element} cell
 */
function kernelFor(cell) {
  const known = kernels.get(notebookOf(cell));
  const bodies = languageOf(cell) === "javascript" ? bodiesAround(cell) : undefined;
  if (known?.sandbox.isSound && `${known.bodies}` === `${bodies}`) return known;
  if (bodies) known?.sandbox.end({ kind: "stopped" });
  /** @type {Kernel} */
  const kernel = { sandbox: bodies ? javascript(bodies) : python(), id: ++lastId, ran: new Map(), bodies };
  if (notebookOf(cell)) kernels.set(notebookOf(cell), kernel);
  return kernel;
}

/**
 * @param {Element} cell
 * @param {Kernel} kernel
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
async function runAlone(cell, { sandbox, id, ran, bodies }, signal) {
  const code = codeOf(cell);
  /** @param {import("../run.js").Ask} ask */
  const use = async (ask) => {
    const program = bodies ? bodies.indexOf(bodyOf(cell)) : straightened(code, "python");
    await ask({ cell: { program, notebook: notebookOf(cell) ? id : 0 } });
  };
  const outcome = await runIn(() => sandbox, use, signal);
  if (outcome.fault) ran.delete(cell);
  else ran.set(cell, code);
  return { ...outcome, code, found: {} };
}

/** One cell's run, with those that it needs, ends before the next begins. @type {Promise<unknown>} */
let lastRun = Promise.resolve();

/**
 * First runs the cells above it that have not run since they last changed.
 * @param {Element} cell
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
export function runCell(cell, signal) {
  const run = lastRun.then(async () => {
    const kernel = kernelFor(cell);
    for (const above of cellsAbove(cell).filter((above) => kernel.ran.get(above) !== codeOf(above))) {
      const outcome = await runAlone(above, kernel, signal);
      cells.get(above)?.(outcome);
      /** @type {import("../fault.js").Fault} */
      const fault = { kind: signal.aborted ? "stopped" : "above" };
      if (outcome.fault) return { code: codeOf(cell), found: {}, printed: [], fault };
    }
    const outcome = await runAlone(cell, kernel, signal);
    if (kernel.bodies && !notebookOf(cell)) kernel.sandbox.end({ kind: "stopped" });
    return outcome;
  });
  lastRun = run.catch(() => {});
  return run;
}
