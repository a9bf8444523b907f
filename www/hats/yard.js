// The yard, where the prisoners stand in single file.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { hump, phase, pop } from "../figure/motion.js";
import { layersOf } from "../figure/sprites.js";
import { body, bubble, headwear, prisoner } from "./art.js";
import { colorName } from "./colors.js";
import { described } from "./described.js";
import { gate, guardOnWall, WALL } from "./prison.js";

/**
 * @typedef {import("../figure/words.js").Words} Words
 * @typedef {object} Person
 * @property {number} position
 * @property {import("./art.js").Headwear} hat
 * @property {number} [word] once it is spoken
 * @property {boolean} [saved] once the reader may know
 * @property {boolean} [isYou]
 * @property {import("./art.js").Mood} [mood] until then
 * @property {"lit" | "seen"} [light]
 * @property {string} [caption] in place of their number
 * @property {string} [note] for a screen reader, on what the caption means
 * @property {boolean} [endsTeam]
 *
 * @typedef {object} Yard
 * @property {Person[]} people
 * @property {unknown} deal the hats drop again when it changes
 * @property {(position: number) => void} [touch]
 * @property {import("./prison.js").GuardMood} [guardMood]
 * @property {string} [guardSays]
 * @property {boolean} [isOpen] the gate, which the freed then walk out of
 */

const TURN_SECONDS = 1;
/** More than this stand close, with their words on two levels. */
const MOST_AT_EASE = 6;
const { sprite, group } = layersOf([0, -42, 64, 190]);
const SHADOW = svg`<ellipse class="shade" cx="32" cy="123" rx="19" ry="3.5" />`;
const BARS = svg`<path class="gloom" d="M9 68h46v56H9z" />
  <path class="bars" d="M9 124h46M9 68h46M10 68v56M21 68v56M32 68v56M43 68v56M54 68v56" />`;

/**
 * @param {Words} say
 * @param {Person} person
 */
function nameTag(say, { position, isYou, caption }) {
  const tag = isYou ? svg`<rect class="you" x="9" y="127" width="46" height="20" rx="10" />` : nothing;
  const text = caption ?? (isYou ? say("you") : position + 1);
  return svg`${SHADOW}${tag}<text class=${isYou ? "on-you" : ""} x="32" y="143" font-size="16" font-weight="700">${text}</text>`;
}

/**
 * @param {Words} say
 * @param {Person} person
 * @param {unknown} deal
 * @param {boolean} isRaised their word goes above their neighbours'
 */
function standing(say, person, deal, isRaised) {
  const { position, hat, word, saved } = person;
  const who = person.isYou ? "you" : position;
  const mood = saved === undefined ? (person.mood ?? "waiting") : saved ? "freed" : "caught";
  /** @type {(cue: unknown, pose: import("../figure/sprites.js").Move["pose"], more?: object) => import("../figure/sprites.js").Move} */
  const on = (cue, pose, more) => ({
    cue: cue === undefined ? cue : `${deal} ${cue}`,
    seconds: TURN_SECONDS,
    pose,
    ...more,
  });
  const drop = on(hat === "none" ? undefined : "", (time) => {
    const fallen = phase(time - 0.08 * (position % 10), 0, 0.25);
    return { y: -110 * (1 - fallen ** 2), opacity: Math.min(1, 3 * fallen) };
  });
  const verdict = on(saved, (time) => ({
    opacity: Number(time >= 0.5),
    y: saved ? -14 * hump(phase(time, 0.5, 1)) : 0,
  }));
  const suspense = on(saved, (time) => ({ opacity: Number(time < 0.5) }), { isPassing: true });
  const cage = on(saved, (time) => ({ tall: pop(phase(time, 0.5, 0.9)) }), { pivot: [32, 124] });
  const speak = on(word, (time) => ({ scale: pop(phase(time, 0, 0.3)) }), { pivot: [32, 10] });
  const said = (/** @type {number} */ word) =>
    svg`<g transform="translate(32 13)">${bubble(colorName(say, word), word, isRaised ? 31 : 7)}</g>`;
  return html`<div class="layers">${sprite(nameTag(say, person))}
    ${group([sprite(body(who, mood)), sprite(headwear(hat, mood), drop)], verdict)}
    ${saved === undefined ? nothing : sprite(prisoner(who, "hidden", "speaking"), suspense)}
    ${saved === false ? sprite(BARS, cage) : nothing}
    ${word === undefined ? nothing : sprite(said(word), speak)}</div>`;
}

/**
 * @param {Words} say
 * @param {Yard} yard
 */
export function yard(say, { people, deal, touch, guardMood = "watching", guardSays, isOpen = false }) {
  const isCrowded = people.length > MOST_AT_EASE;
  const place = (/** @type {Person} */ person) => {
    const { position, light = "", endsTeam, saved, isYou } = person;
    const name = say(isYou ? "prisoner.you" : "prisoner", { number: position + 1 });
    const content = guard([say, deal, isCrowded, JSON.stringify({ ...person, light: "" })], () => [
      html`<span class="unseen">${described(say, name, person)}</span>`,
      standing(say, person, deal, isCrowded && position % 2 === 1),
    ]);
    return html`<li class="${light} ${endsTeam ? "ends-team" : ""} ${isOpen && saved ? "leaving" : ""}">
      ${touch ? html`<button type="button" @click=${() => touch(position)}>${content}</button>` : html`<div>${content}</div>`}
    </li>`;
  };
  return html`<div class="yard">
    <svg class="backdrop" viewBox="0 0 1200 230" preserveAspectRatio="xMidYMax slice" aria-hidden="true">${WALL}</svg>
    <svg class="gate" viewBox="0 0 90 230" aria-hidden="true">${gate(isOpen)}</svg>
    <svg class="guard" viewBox="-45 -74 90 108" aria-hidden="true">${guardOnWall(guardMood)}</svg>
    ${guardSays ? html`<p class="taunt"><span class="unseen">${say("guard")}</span> ${guardSays}</p>` : nothing}
    <ol class="file ${isCrowded ? "crowded" : ""}">${people.map(place)}</ol>
  </div>`;
}
