// <code-cell>: a listing that runs.

import { hosted } from "../../figure/host.js";
import { panelStyles } from "../panel.js";
import { performer } from "../perform.js";
import * as model from "./model.js";
import { cells, listingIn, runCell, withCellsAbove } from "./notebook.js";
import styles from "./styles.css";
import { view } from "./view.js";

/** Unlike other figures, a cell depends on what is inside its element, and on the cells above it. @param {HTMLElement} element */
export function mount(element) {
  const host = hosted({
    ...model,
    read: (/** @type {Parameters<typeof model.read>[0]} */ given) => model.read(given, undefined, listingIn(element)),
    view: (cell, ui) => ({ ...view(cell, ui), link: { code: withCellsAbove(element) } }),
    perform: performer((_, signal) => runCell(element, signal)),
    styles: [...panelStyles, styles],
  })(element);
  cells.set(element, (outcome) => host.tell({ type: "ran", request: undefined, outcome }));
  return host;
}
