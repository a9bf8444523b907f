// The size of a line, as every hat figure offers it.

import { html, nothing } from "lit-html";
import { labelled, numberBox, select, selectNumber } from "../figure/controls.js";

const LONGEST_MENU = 30;

/**
 * @param {Pick<import("../figure/types.js").Ui, "say" | "shows" | "typed">} ui
 * @param {import("../../build/hats/core.js").Sizing} size
 * @param {(size: {prisoners: number, colors: number, playing: false, autoplay: false}) => void} resize
 * @param {unknown} [more] the figure's other settings
 */
export function sizeSettings({ say, shows, typed }, { prisoners, colors, most: limits }, resize, more) {
  const most = new Map(limits);
  const change = (/** @type {number} */ prisoners, /** @type {number} */ colors) =>
    resize({ colors, prisoners: Math.min(prisoners, most.get(colors) ?? 1), playing: false, autoplay: false });
  const longest = most.get(colors) ?? 1;
  const box = longest > LONGEST_MENU ? numberBox : selectNumber;
  const fields = html`<div class="row fields" role="group" aria-label=${say("settings")}>
    ${box(say("prisoners"), prisoners, [1, longest], (prisoners) => change(prisoners, colors), typed("prisoners"))}
    ${select(say("colors"), colors, labelled([...most.keys()], String), (colors) => change(prisoners, colors))}${more}
  </div>`;
  return shows("settings") ? fields : nothing;
}
