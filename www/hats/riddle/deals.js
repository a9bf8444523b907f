// Every deal as a small picture, crossed out once it has fallen.

import { html, nothing, svg } from "lit-html";
import { colorNames } from "../colors.js";
import { CELL } from "../rows.js";
import { castOf } from "./casts.js";
import { hasFallen } from "./model.js";

const MOST_LARGE = 8;

/**
 * @param {import("./model.js").Riddle} riddle
 * @param {import("./view.js").Ui} ui
 * @param {import("./model.js").Dealt} dealt
 */
function picture(riddle, { say, send }, dealt) {
  const { you, heard, touched, nudged, verdict, isMaking } = riddle;
  const { hats, looksRight } = dealt;
  const [width, isOut] = [hats.length * CELL, hasFallen(dealt, heard)];
  const isLit = looksRight && (nudged || verdict?.isSolved);
  const isObjection = verdict?.objection?.hats.join() === hats.join();
  const label = [colorNames(say, hats), isOut && say("riddle.crossed"), isLit && say("riddle.lit")];
  return html`<button type="button" class="${isOut ? "fallen" : ""} ${isLit ? "lit" : ""}"
    aria-label=${label.filter(Boolean).join("; ")} aria-pressed=${touched ? touched === dealt : isObjection}
    @click=${() => send({ type: "suppose", hats })}>
    <svg viewBox="0 0 ${width} 34" aria-hidden="true">
      ${isMaking ? nothing : svg`<rect class="you" x=${you * CELL + 3} y="29" width=${CELL - 6} height="5" rx="2.5" />`}
      ${hats.map((hat, who) => svg`<g transform="translate(${(who + 0.5) * CELL} 16)">${castOf(riddle).small(hat)}</g>`)}
      ${isOut ? svg`<path class="cross" pathLength="1" d="M2 28L${width - 2} 4" />` : nothing}
    </svg></button>`;
}

/**
 * @param {import("./model.js").Riddle} riddle
 * @param {import("./view.js").Ui} ui
 */
export function board(riddle, ui) {
  const { story, heard } = riddle;
  if (!story) return html`<div class="deals"></div>`;
  const label = ui.say("riddle.left", { count: story.left[heard] ?? 0 });
  if (heard < story.drawnAfter || story.drawn.length === 0) return html`<p class="deals counted">${label}</p>`;
  return html`<div class="deals ${story.drawn.length > MOST_LARGE ? "" : "few"}" role="group" aria-label=${label}>
    ${story.drawn.map((dealt) => picture(riddle, ui, dealt))}</div>`;
}
