// The tiles that stand beside the rows, with their key.

import { html } from "lit-html";
import { tilePicture } from "../pictures/tiles.js";
import { signalKey } from "../rows.js";

/**
 * @param {import("./view.js").Ui} ui
 * @param {import("./model.js").Grow | import("./model.js").Check} table
 * @param {number | undefined} marked a row
 */
export function tilesWithKey({ say, send }, table, marked) {
  const { tiles, size, step } = table;
  const picture = tilePicture(tiles, {
    name: String,
    label: say("table.picture", { count: tiles.signals.length }),
    tall: 205,
    marked: marked === undefined ? undefined : tiles.rows.indexOf(marked),
    choose: (tile) => send({ type: "row", row: tiles.rows[tile] ?? 0 }),
    ...(table.mode === "check" ? { clues: step } : { grows: true }),
  });
  return html`<div class="stack picture">${picture}${signalKey(say("table.key"), size.colors)}</div>`;
}
