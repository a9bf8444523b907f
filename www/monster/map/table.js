// The map as text. Of a large one, the corner around the chosen monster.

import { html } from "lit-html";
import { clamp, range } from "../../figure/motion.js";
import { HOPELESS, UNKNOWN } from "../map-picture/picture.js";
import { inWords } from "../parts.js";

const LARGEST_TABLE = 26;

/**
 * @param {import("../parts.js").Words} say
 * @param {import("../map-picture/window.js").MapWindow} window
 * @param {number[] | undefined} cells
 */
export function mapTable(say, { at, across, up, columns, rows, cellOf, monsterAt }, cells) {
  const near = (/** @type {number} */ center, /** @type {number} */ count) => {
    const shown = count > LARGEST_TABLE ? 9 : count;
    return range(shown).map((offset) => clamp(center - 4, 0, count - shown) + offset);
  };
  const [column, row] = cellOf(at);
  const cell = (/** @type {number} */ column, /** @type {number} */ row) => {
    const swings = cells?.[row * columns + column] ?? UNKNOWN;
    return html`<td>${swings >= 0 ? say.number(swings) : say(swings === HOPELESS ? "map.hopeless" : "map.unknown")}</td>`;
  };
  const line = (/** @type {number} */ row) => html`<tr>
    ${up && html`<th scope="row">${inWords(say, monsterAt(0, row), [up])}</th>`}
    ${near(column, columns).map((column) => cell(column, row))}</tr>`;
  const heading = (/** @type {number} */ column) =>
    html`<th scope="col">${inWords(say, monsterAt(column, 0), [across])}</th>`;
  return html`<div class="table" role="group" aria-label=${say("map.table")} tabindex="0"><table>
    <caption>${say("map.legend.swings")}</caption>
    <tr>${up && html`<td></td>`}${near(column, columns).map(heading)}</tr>
    ${near(row, rows).map(line)}
  </table></div>`;
}
