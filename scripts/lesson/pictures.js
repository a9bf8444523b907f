// The title's picture and the reader's card, put together from the figures' own art.

import { join } from "node:path";
import { render } from "@lit-labs/ssr";
import { collectResultSync } from "@lit-labs/ssr/lib/render-result.js";
import { svg } from "lit-html";
import { bubble, prisoner } from "../../www/hats/art.js";
import { DOOR, GATEWAY, guardOnWall, WALL } from "../../www/hats/prison.js";
import { FLOWER, monster } from "../../www/monster/art.js";
import { stylesOf } from "../pack/compile.js";
import { ROOT } from "../setup/shell.js";

const SHEETS = ["lesson/pictures", "monster/monster", "hats/hats", "hats/yard"];

/** @type {(x: number, y: number, scale: number, drawing: unknown) => unknown} */
const at = (x, y, scale, drawing) => svg`<g transform="translate(${x} ${y}) scale(${scale})">${drawing}</g>`;

/** @type {[who: import("../../www/hats/art.js").Who, hat: import("../../www/hats/art.js").Headwear, mood: import("../../www/hats/art.js").Mood][]} */
const LINE = [
  [0, 1, "speaking"],
  [1, 0, "waiting"],
  ["you", "hidden", "thinking"],
  [3, 0, "waiting"],
  [4, 1, "puzzled"],
];

/** The wall without its sky, so that the monster can stand behind it. */
const title = svg`<rect class="sky" width="480" height="360" /><circle fill="#ffe08a" cx="52" cy="48" r="25" />
  ${at(362, 206, 1.2, monster({ heads: 3, tails: 3 }, "glaring"))}
  <clipPath id="wall"><path d="M0 230V70${"h14v-10h26v10".repeat(12)}V230z" /></clipPath>
  ${at(0, 130, 1, svg`<g clip-path="url(#wall)">${WALL}</g>`)}${at(386, 130, 1, [GATEWAY, DOOR])}${at(70, 176, 1.05, guardOnWall("gleeful"))}
  ${LINE.map(([who, hat, mood], place) => at(18 + 72 * place, 212, 1.13, prisoner(who, hat, mood)))}
  ${at(198, 222, 1, bubble("?"))}`;

const SWORD = svg`<g transform="translate(57 66) rotate(-62)">
  <path class="inked" fill="#8a5a30" d="M-8-2.500h14v5h-14z" /><path class="inked" fill="#f6f8fc" d="M8-3.500h44l8 3.5-8 3.500h-44z" /><path class="inked" fill="#f7cb2e" d="M5-9h4v18h-4z" /></g>`;
const card = svg`<rect class="sky" width="480" height="220" /><circle fill="#ffe08a" cx="430" cy="44" r="24" />
  <path fill="#d9e6b0" d="M0 160q240-36 480 0v60H0z" />${at(-6, -14, 1, GATEWAY)}
  ${at(112, 38, 1.35, [SWORD, prisoner("you", 0, "freed")])}
  <g transform="translate(356 176) rotate(-38) scale(.68)">${monster({ heads: 3, tails: 3 }, "flinching")}</g>
  <path fill="#c9dc98" d="M215 220q20-26 130-26t135 12v14z" />${at(452, 208, 0.8, FLOWER)}${at(92, 210, 0.6, FLOWER)}`;

const PICTURES = { title: { drawing: title, height: 360 }, card: { drawing: card, height: 220 } };

/**
 * As a data address, which a canvas may copy even on a page that was opened as a file.
 * @param {string} name
 */
export function pictureOf(name) {
  const { drawing, height } = PICTURES[/** @type {keyof typeof PICTURES} */ (name)];
  const shapes = collectResultSync(render(drawing)).replace(/<!--.*?-->|<\?>|\n\s*/g, " ");
  const styles = SHEETS.map((sheet) => stylesOf(join(ROOT, "www", `${sheet}.css`))).join("");
  const text = `<svg xmlns="http://www.w3.org/2000/svg" width="480" height="${height}" viewBox="0 0 480 ${height}">
    <style><![CDATA[${styles}]]></style>${shapes}</svg>`;
  return `data:image/svg+xml,${text.replace(/\s+/g, " ").replace(/[%#"&]/g, encodeURIComponent)}`;
}
