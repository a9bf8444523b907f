import { html, nothing, svg } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button, buttons } from "../../figure/controls.js";
import { arrowKeys } from "../../figure/grid.js";
import { helped } from "../../figure/help.js";
import { range } from "../../figure/motion.js";
import { hat, prisoner } from "../art.js";
import { colorName } from "../colors.js";
import { guardOnWall } from "../prison.js";

/**
 * @typedef {import("./model.js").Trick} Trick
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 * @typedef {import("../../figure/types.js").Words} Words
 */

/** @type {(trick: Trick, place: number) => {row: number, column: number}} */
const cellOf = ({ side }, place) => ({ row: Math.floor(place / side), column: place % side });

/**
 * The hats, with a count at the end of each row and column that the reader has asked about.
 * @param {Trick} trick
 * @param {Ui} ui
 */
function square(trick, { say, send }) {
  const { act, side, hats, rows, columns, found, chosen, counting, counted, isSolved } = trick;
  const crossed = act === "guard" && chosen !== undefined ? cellOf(trick, chosen) : undefined;
  const cell = (/** @type {number} */ place) => {
    const [{ row, column }, color = 0] = [cellOf(trick, place), hats[place]];
    const isAdded = Math.max(row, column) === side - 1;
    if (isAdded && act === "lay") return html`<span class="vacant"></span>`;
    const isFound = place === found && (act === "flip" || isSolved);
    const look = isFound
      ? "found"
      : place === chosen
        ? "missed"
        : row === crossed?.row || column === crossed?.column
          ? "crossed"
          : "";
    const label = say("trick.hat", { row: row + 1, column: column + 1, color: colorName(say, color) });
    const picture = html`<svg viewBox="-24 -38 48 48" class=${isAdded ? "added" : ""} aria-hidden="true">${hat(color)}</svg>`;
    return html`<button type="button" class="${look} ${isAdded ? "apart" : ""}" value=${place} tabindex=${place === (chosen ?? 0) ? 0 : -1} aria-label=${label}
      @click=${() => send({ type: "touch", place })} @keydown=${arrowKeys(side)}>${keyed(color, picture)}</button>`;
  };
  /** @type {(line: "row" | "column", counts: number[], index: number) => unknown} */
  function total(line, counts, index) {
    if (!counting && !isSolved && index !== crossed?.[line]) return html`<span></span>`;
    const count = counts[index] ?? 0;
    const label = say(`trick.${line}`, { number: index + 1, count, color: colorName(say, counted) });
    return html`<b role="img" aria-label=${label} class=${isSolved && index === crossed?.[line] ? "odd-one-out" : ""}>${count}</b>`;
  }
  const line = (/** @type {number} */ row) => [
    range(side).map((column) => cell(row * side + column)),
    total("row", rows, row),
  ];
  return html`<div class="square" role="group" aria-label=${say("trick.square")}>
    ${range(side).map(line)}${range(side).map((column) => total("column", columns, column))}</div>`;
}

/** Whoever has to find the hat. @param {Trick} trick */
function finder({ act, chosen, isSolved }) {
  if (act === "guard")
    return html`<svg class="finder" viewBox="-8 20 80 108" aria-hidden="true">${prisoner("you", "none", isSolved ? "freed" : "thinking")}</svg>`;
  const isBlindfold = act === "flip" && chosen === undefined;
  return html`<svg class="finder" viewBox="-45 -74 90 108" aria-hidden="true">${guardOnWall(chosen === undefined ? "watching" : "gleeful")}
    ${isBlindfold ? svg`<path class="inked" fill="#fff" d="M-18-40h37v11h-37zM-18-35l-9-5v11z" />` : nothing}</svg>`;
}

/**
 * @param {Trick} trick
 * @param {Words} say
 */
function narrate(trick, say) {
  const { act, chosen, found, rows, columns, counted, isOdd, isSolved } = trick;
  if (chosen === undefined) return say(`trick.${act}`);
  const { row, column } = cellOf(trick, act === "flip" ? (found ?? 0) : chosen);
  if (act === "flip") return say("trick.caught", { row: row + 1, column: column + 1 });
  const color = colorName(say, counted);
  if (isSolved) return say("trick.solved", { color, usual: say(isOdd ? "odd" : "even") });
  return say("trick.missed", { color, across: rows[row] ?? 0, down: columns[column] ?? 0 });
}

/**
 * @param {Trick} trick
 * @param {Ui} ui
 */
function control({ act, chosen, counting, counted, isSolved }, { say, send }) {
  if (act === "guard") {
    const label = say("trick.count", { color: colorName(say, counted) });
    return button(label, () => send({ type: "count" }), { pressed: counting, off: isSolved });
  }
  const on = () => send({ type: "on" }, { focus: ".square [tabindex='0']" });
  return button(say(`trick.on.${act}`), on, { primary: true, off: act === "flip" && chosen === undefined });
}

/**
 * @param {Trick} trick
 * @param {Ui} ui
 */
export function view(trick, ui) {
  const { say } = ui;
  return {
    scene: html`<div class="trick">${finder(trick)}${square(trick, ui)}</div>`,
    controls: buttons(control(trick, ui)),
    ...helped(ui, { status: narrate(trick, say), nudge: say("trick.nudge"), isDone: trick.isSolved }),
  };
}
