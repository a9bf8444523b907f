// Prisoners in hats, with the stock on the guard's table.

import { svg } from "lit-html";
import { range } from "../../figure/motion.js";
import { body, bubble, hat, unknownHat } from "../art.js";
import { colorName } from "../colors.js";
import { guardOnWall, WALL } from "../prison.js";
import { smallHat } from "../rows.js";
import { hatsInWords } from "./wording.js";

const MOST_STACKED = 8;

/** @param {{stock: number[], isSolved: boolean}} setting */
function guardsTable({ stock, isSolved }) {
  const colors = range(stock.length).filter((color) => stock[color]);
  const size = Math.min(1, 2 / colors.length);
  const heap = (/** @type {number} */ color, /** @type {number} */ place) => {
    const count = stock[color] ?? 0;
    const stacked = range(count > MOST_STACKED ? 1 : count);
    return svg`<g transform="translate(${6 + ((place + 0.5) * 84) / colors.length} 104) scale(${size})">
      ${stacked.map((level) => svg`<g transform="translate(0 ${-3 - Math.min(12, 44 / count) * level}) scale(.8)">${hat(color)}</g>`)}
      <text class="on-light" y=${17 / size} font-size="17" font-weight="700">${count > 99 ? "99+" : count}</text></g>`;
  };
  return svg`<g transform="translate(46 18) scale(.62)">${guardOnWall(isSolved ? "dismayed" : "watching")}</g>
    <path class="inked" fill="#8a5a30" d="M12 120h7v24h-7zM77 120h7v24h-7z" />
    <rect class="inked" fill="#e9c58f" x="4" y="104" width="88" height="22" rx="3" />${colors.map(heap)}`;
}

/** @type {import("./casts.js").Cast} */
export const prisoners = {
  words: (say) => say,
  told: (say, { stock }) => hatsInWords(say, stock),
  backdrop: WALL,
  keeper: guardsTable,
  body,
  worn: (color) => (color === undefined ? unknownHat : hat(color)),
  small: smallHat,
  naming: (say, color) => bubble(colorName(say, color), color),
};
