// How much work each search has done by each depth.

import { html, svg } from "lit-html";
import { depthAxis } from "../tree-picture/recorded-layout.js";

const [HEIGHT, TOP, BOTTOM] = [170, 20, 40];

/**
 * @param {import("../parts.js").Words} say
 * @param {{deepening: number[], breadth: number[]}} totals
 * @param {number} width
 * @param {number} depths
 */
export function workChart(say, totals, width, depths) {
  const most = Math.max(10, ...totals.deepening, ...totals.breadth);
  const { across, ticks } = depthAxis(width, depths);
  const [left, right] = [across(0), across(depths)];
  const up = (/** @type {number} */ nodes) => HEIGHT - BOTTOM - (nodes / most) * (HEIGHT - TOP - BOTTOM);
  const methods = /** @type {const} */ (["deepening", "breadth"]);
  const series = (/** @type {(typeof methods)[number]} */ method) => {
    const points = totals[method].map((nodes, depth) => `${across(depth)} ${up(nodes)}`);
    return svg`<g class=${method}><path class="series" stroke-dasharray=${method === "breadth" ? "none" : "6 5"} d="M${points.join("L")}" />
      <circle fill="currentColor" r="4" transform="translate(${points.at(-1)})" /></g>`;
  };
  const summary = (/** @type {(typeof methods)[number]} */ method) =>
    say("search.total", { method: say(`search.${method}`), count: totals[method].at(-1) ?? 0 });
  const spoken = methods.map(
    (method) => `${say(`search.${method}`)}: ${totals[method].map((nodes) => say.number(nodes)).join("; ")}`,
  );
  return html`<div><b>${say("search.chart")}</b>
    <p class="row legend">${methods.map((method) => html`<span class=${method}><svg width="24" height="8" aria-hidden="true">${svg`<path class="series" stroke-dasharray=${method === "breadth" ? "none" : "6 5"} d="M2 4h20" />`}</svg>${summary(method)}</span>`)}</p>
    <svg width=${width} viewBox="0 0 ${width} ${HEIGHT}" role="img" aria-label="${say("search.chart")}. ${spoken.join(". ")}">${svg`
      <path class="grid" d="M${left} ${up(0)}H${right}M${left} ${up(most)}H${right}" />
      <text x=${left + 16} y=${up(most) - 5} font-size="12">${say.number(most)}</text>
      ${ticks.map((depth) => svg`<text x=${across(depth)} y=${HEIGHT - 22} font-size="12">${depth}</text>`)}
      <text x=${width / 2} y=${HEIGHT - 4} font-size="12">${say("search.axis")}</text>${methods.map(series)}`}</svg></div>`;
}
