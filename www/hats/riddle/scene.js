// The people of a riddle, whom they see, and whoever tells them the stock.

import { html, nothing, svg } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { range } from "../../figure/motion.js";
import { phrases } from "../../figure/words.js";
import { bubble } from "../art.js";
import { described } from "../described.js";
import { answerInWords, nameOf, sightInWords } from "./wording.js";

/**
 * @typedef {import("../../figure/types.js").Words} Words
 * @typedef {object} Crowd
 * @property {import("./casts.js").Cast} cast
 * @property {number[]} stock
 * @property {number[][]} sees
 * @property {(number | undefined)[]} hats undefined where one is hidden
 * @property {(import("../../../build/hats/core.js").HatAnswer & {turn: number} | undefined)[]} said each person's latest answer
 * @property {number | undefined} you
 * @property {number | undefined} watched whose sight is drawn
 * @property {boolean} isSupposed the hats are not known to be the real ones
 * @property {boolean} isSolved
 * @property {(who: number) => void} touch
 */

const [PLACE, TOP, HEIGHT] = [70, -24, 186];
const MOST_LISTED = 2;

/**
 * @param {Words} say
 * @param {Crowd} crowd
 */
function keeper(say, crowd) {
  const label = say("riddle.stock", { hats: crowd.cast.told(say, crowd) });
  return html`<svg class="stock" viewBox="0 ${TOP} 96 ${HEIGHT}" role="img" aria-label=${label}>${crowd.cast.keeper(crowd)}</svg>`;
}

/**
 * @param {number[]} seen
 * @param {number} who
 */
const facing = (seen, who) => (2 * seen.filter((other) => other < who).length > seen.length ? -1 : 1);

/**
 * From someone's eyes to each hat that they see.
 * @param {number[]} seen
 * @param {number} who
 */
function gaze(seen, who) {
  const from = (who + 0.5) * PLACE + 16 * facing(seen, who);
  return seen.map((other) => {
    const to = (other + 0.5) * PLACE - 20 * Math.sign(other - who);
    const rise = Math.abs(other - who) > 1 ? -34 : 40;
    return svg`<path class="gaze" d="M${from} 48Q${(from + to) / 2} ${rise} ${to} 26" /><circle class="gazed" cx=${to} cy="26" r="3.5" />`;
  });
}

/** In each gap that nobody sees across. @param {number[][]} sees */
function walls(sees) {
  const isCrossed = (/** @type {number} */ gap) =>
    sees.some((seen, who) => seen.some((other) => who < gap !== other < gap));
  const gaps = range(sees.length).filter((gap) => gap > 0 && !isCrossed(gap));
  return gaps.map(
    (gap) => svg`<g transform="translate(${gap * PLACE - 6} 0)"><path class="inked" fill="#c9785a" d="M0 4h12v122H0z" />
      <path class="inked" d="M0 24h12M0 44h12M0 64h12M0 84h12M0 104h12" /></g>`,
  );
}

/**
 * An eye, and whom it sees.
 * @param {Words} say
 * @param {number[]} seen
 * @param {number} people
 */
function sightTag(say, seen, people) {
  const many = seen.length === people - 1 ? say("riddle.sees.all") : `×${seen.length}`;
  const listed = seen.length > MOST_LISTED ? many : seen.map((other) => other + 1).join(", ") || "–";
  return svg`<path class="eye" d="M8 154q7-8 14 0-7 8-14 0zM14 154h2" /><text class="seen" x="26" y="159" font-size="14">${listed}</text>`;
}

/**
 * @param {Words} say
 * @param {Crowd["cast"]} cast
 * @param {Crowd["said"][number]} answer
 * @returns {{mood: import("../art.js").Mood, speech?: unknown}}
 */
function acting(say, cast, answer) {
  if (!answer) return { mood: "thinking" };
  const { knows, color, hand } = answer;
  if (hand !== undefined) return { mood: hand ? "signalling" : "waiting", speech: bubble(hand ? "↑" : "↓", color) };
  return {
    mood: knows ? "freed" : "puzzled",
    speech: color === undefined ? bubble(knows ? "!" : "?") : cast.naming(say, color),
  };
}

/**
 * @param {Words} say
 * @param {Crowd} crowd
 * @param {number} who
 */
function person(say, { cast, sees, hats, said, you, isSolved }, who) {
  const [seen = [], answer] = [sees[who], said[who]];
  const { mood: own, speech } = acting(say, cast, answer);
  const mood = isSolved && who === you ? "freed" : own;
  const spoken = svg`<g transform="translate(32 10)"><g class="spoken">${speech}</g></g>`;
  return svg`<g transform="translate(${who * PLACE + 3} 0)">
    <ellipse class="shade" cx="32" cy="123" rx="19" ry="3.5" />
    <g transform=${facing(seen, who) < 0 ? "matrix(-1 0 0 1 64 0)" : nothing}>${cast.body(who === you ? "you" : who, mood)}</g>
    <g class="worn" transform="translate(32 39)">${cast.worn(hats[who])}</g>
    ${who === you ? svg`<rect class="you" x="3" y="127" width="58" height="19" rx="9" />` : nothing}
    <text class=${who === you ? "on-you" : ""} x="32" y="142" font-size="15" font-weight="700">${who + 1}${who === you ? ` ${say("you")}` : ""}</text>
    ${sightTag(say, seen, sees.length)}${answer ? keyed(answer.turn, spoken) : nothing}</g>`;
}

/**
 * @param {Words} say
 * @param {Crowd} crowd
 * @param {number} who
 */
function labelOf(say, { sees, hats, said, you, isSupposed }, who) {
  const note = isSupposed && say("riddle.supposed");
  const person = described(say, nameOf(say, who, you), { hat: hats[who] ?? "hidden", note });
  return phrases(person, sightInWords(say, sees[who] ?? []), said[who] && answerInWords(say, said[who]));
}

/**
 * @param {Words} say
 * @param {Crowd} crowd
 */
export function gathering(say, crowd) {
  const { cast, sees, watched, isSupposed, touch } = crowd;
  const everyone = range(sees.length);
  const place = (/** @type {number} */ who) =>
    html`<button type="button" aria-label=${labelOf(say, crowd, who)} @click=${() => touch(who)}></button>`;
  const light = (/** @type {number} */ who) =>
    svg`<ellipse class="spot" cx=${(who + 0.5) * PLACE} cy="72" rx="33" ry="56" />`;
  return html`<div class="gathering ${isSupposed ? "supposed" : ""}">
    <svg class="backdrop" viewBox="0 0 1200 230" preserveAspectRatio="xMidYMax slice" aria-hidden="true">${cast.backdrop}</svg>
    <div class="panning">${keeper(say, crowd)}<div class="people">
      <svg viewBox="0 ${TOP} ${sees.length * PLACE} ${HEIGHT}" aria-hidden="true">
        ${watched === undefined ? nothing : light(watched)}${walls(sees)}
        ${watched === undefined ? nothing : gaze(sees[watched] ?? [], watched)}
        ${everyone.map((who) => person(say, crowd, who))}
      </svg>
      <div class="places">${everyone.map(place)}</div>
    </div></div>
  </div>`;
}
