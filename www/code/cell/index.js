// <code-cell>: a listing that runs.

import { hosted } from "../../figure/host.js";
import { panelStyles } from "../panel.js";
import { performer } from "../perform.js";
import * as model from "./model.js";
import { cells, fellowsOf, listingIn, programsAbove, runCell } from "./notebook.js";
import styles from "./styles.css";
import { view } from "./view.js";

/** Unlike other figures, a cell depends on what is inside its element, and on the cells above it. @param {HTMLElement} element */
export function mount(element) {
  /** @type {import("../../figure/types.js").Figure<typeof model.attributes, model.Cell, Parameters<typeof model.update>[1]>} */
  const figure = {
    ...model,
    read: (given) => model.read(given, undefined, listingIn(element), programsAbove(element)),
    view: (cell, ui) => ({
      ...view(cell, ui),
      // It has to run by itself.
      link: (shared) => ({
        ...shared,
        code: [...programsAbove(element), shared.code ?? listingIn(element)].join("\n\n"),
      }),
    }),
    perform: performer((_, signal) => runCell(element, signal)),
    styles: [...panelStyles, styles],
  };
  const host = hosted(figure)(element);
  cells.set(element, {
    ran: (outcome) => host.tell({ type: "ran", request: undefined, outcome }),
    refresh: () => host.refresh(),
  });
  // What the cells below have printed is then out of date.
  new MutationObserver(() => {
    for (const fellow of fellowsOf(element)) cells.get(fellow)?.refresh();
  }).observe(element, { attributeFilter: ["code"] });
  return host;
}
