// How many lines save each number of prisoners.

import { html, nothing, svg } from "lit-html";

/**
 * @param {import("../../figure/words.js").Words} say
 * @param {import("../../../build/hats/core.js").Score} score
 */
export function histogram(say, { histogram, guaranteed }) {
  const width = 200 / histogram.length;
  const tallest = Math.max(...histogram);
  const counts = histogram.flatMap((count, saved) => (count ? [say("plans.bar", { count, saved })] : []));
  const bar = (/** @type {number} */ lines, /** @type {number} */ saved) => {
    const height = lines && Math.max(2, (34 * lines) / tallest);
    const x = (saved + 0.5) * width;
    return svg`<rect class=${saved === guaranteed ? "worst" : ""} x=${x - width * 0.42} y=${48 - height} width=${width * 0.84} height=${height} rx="1.5" />
      ${saved === histogram.indexOf(tallest) ? svg`<text x=${Math.min(175, x)} y="11" font-size="11">${say.number(lines)}</text>` : nothing}
      ${histogram.length < 14 || saved % 2 === 0 ? svg`<text x=${x} y="59" font-size="11">${saved}</text>` : nothing}`;
  };
  return html`<svg class="histogram" viewBox="0 0 200 72" role="img" aria-label=${counts.join("; ")}>
    ${histogram.map(bar)}${svg`<path d="M0 48.500h200" /><text x="100" y="70" font-size="11">${say("plans.axis")}</text>`}
  </svg>`;
}
