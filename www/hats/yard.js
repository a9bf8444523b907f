// The yard, where the prisoners stand in single file.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { clamp, phase } from "../figure/motion.js";
import { AT_REST, happening, layersOf, moving } from "../figure/sprites.js";
import { described } from "./described.js";
import { DOOR, GATEWAY, GATEWAY_FROM_OUTSIDE, guardOnWall, MEADOW, WALL } from "./prison.js";
import { standing } from "./standing.js";

/**
 * @typedef {import("../figure/words.js").Words} Words
 * @typedef {object} Person
 * @property {number} position
 * @property {import("./art.js").Headwear} hat
 * @property {number} [word] once it is spoken
 * @property {boolean} [saved] once the reader may know
 * @property {boolean} [isYou]
 * @property {import("./art.js").Mood} [mood] until then
 * @property {"lit" | "behind"} [light]
 * @property {string} [caption] in place of their number
 * @property {string} [note] for a screen reader, on what the caption means
 * @property {boolean} [endsTeam]
 *
 * @typedef {{under: unknown, over: unknown, above: unknown}} Extras sprites under and over a prisoner, and their thought
 * @typedef {object} Turn only its speaker moves
 * @property {number} position
 * @property {import("../figure/sprites.js").Happening} happening
 * @property {import("./standing.js").Beats} beats
 * @property {(position: number) => Extras} extras
 *
 * @typedef {object} Yard
 * @property {Person[]} people
 * @property {unknown} deal the hats drop again when it changes
 * @property {(position: number) => void} [touch]
 * @property {Turn} [turn] without one, each speaks and is judged as soon as they have a word and a fate
 * @property {import("./prison.js").GuardMood} [guardMood]
 * @property {string} [guardSays]
 * @property {boolean} [isOpen] the gate, which the freed then walk out of
 */

/** In seconds. */
const USUAL_BEATS = { word: 0, lift: 0.3, face: 0.6, end: 1 };
/** In seconds after the last turn: the gate opens, the freed set out, and they are seen outside the wall. */
const ENDING = { opened: 0.6, walking: 0.7, outside: 4, back: 4.4, end: 4.9 };
const SECONDS_A_PLACE = 0.24;
/** More than this stand close, with their words on two levels. */
const MOST_AT_EASE = 6;
const atGate = layersOf([0, 0, 90, 230]);
const onWall = layersOf([-45, -74, 90, 108]);

/**
 * Whether someone's word goes above their neighbours'.
 * @param {number} position
 * @param {number} count of those in view
 */
export const isRaised = (position, count) => count > MOST_AT_EASE && position % 2 === 1;

/**
 * @param {Yard} yard
 * @param {Person} person
 * @returns {import("./standing.js").Acting}
 */
function actingOf({ deal, turn }, { position, hat, word, saved }) {
  const on = (/** @type {unknown} */ news) =>
    news === undefined ? AT_REST : happening({ cue: `${deal} ${news}`, seconds: USUAL_BEATS.end });
  if (!turn)
    return { dealt: on(hat === "none" ? undefined : ""), spoken: on(word), judged: on(saved), beats: USUAL_BEATS };
  const spoken = position === turn.position ? turn.happening : AT_REST;
  return { dealt: AT_REST, spoken, judged: saved === undefined ? AT_REST : spoken, beats: turn.beats };
}

/**
 * What follows the last turn. Its moves count time from the end of that.
 * @param {Yard} yard
 */
function endingOf({ turn, isOpen, guardMood = "watching" }) {
  const start = (turn?.beats ?? USUAL_BEATS).end;
  const hasEnding = isOpen || (turn && guardMood !== "watching");
  const length = start + ENDING.end;
  const timing = { cue: hasEnding ? "ending" : undefined, seconds: length, length, stills: [start + ENDING.opened] };
  const { cue, move, between } = happening(timing);
  /** @type {typeof move} */
  const later = (pose, more) => move((time) => pose(time - start), more);
  return { cue, move: later, before: between(0, start), after: between(start) };
}

/**
 * They go out through the gate, the foremost first.
 * @param {ReturnType<typeof endingOf>} ending
 * @param {number} index
 * @param {number} count
 */
function walkingOut(ending, index, count) {
  const ahead = count - 1 - index;
  const from = ENDING.walking + 0.04 * ahead;
  const until = from + 0.7 + SECONDS_A_PLACE * ahead;
  const fromMiddle = 100 * (index - (count - 1) / 2);
  const walk = (/** @type {number} */ time) => {
    const isOut = time > until + 0.1;
    const walked = isOut ? 0 : clamp((time - from) / (until - from), 0, 1);
    const [through, bob] = [isOut ? 0 : phase(time, until - 0.5, until), walked && Math.abs(Math.sin(time * 12))];
    return {
      x: `calc(${walked} * (var(--gate) - ${fromMiddle}%))`,
      y: -13 * through - 2.5 * bob,
      scale: 1 - 0.3 * through,
      opacity: 1 - phase(time, until - 0.2, until) + phase(time, ENDING.back, ENDING.end),
    };
  };
  return ending.move(walk, { pivot: [50, 87] });
}

/** @type {(drawing: unknown, move?: import("../figure/sprites.js").Move) => unknown} */
const backdrop = (drawing, move) =>
  html`<svg class="backdrop ${moving(move)}" .move=${move} viewBox="0 0 1200 230" preserveAspectRatio="xMidYMax slice"
    aria-hidden="true">${drawing}</svg>`;

/**
 * The gate, and the guard on the wall.
 * @param {Words} say
 * @param {Yard} yard
 * @param {ReturnType<typeof endingOf>} ending
 * @param {boolean} isInTheWay of a thought, so he walks to the other end
 */
function prison(say, { guardMood = "watching", guardSays, isOpen }, ending, isInTheWay) {
  const swing = (/** @type {number} */ time) => {
    const opened = phase(time, 0, ENDING.opened);
    return { wide: 1 - opened, opacity: Number(opened < 1) };
  };
  const opening = isOpen ? ending.move(swing, { pivot: [74, 0], isPassing: true }) : undefined;
  const taunt = () => html`<p class="taunt ${moving(ending.after)}" .move=${ending.after}>
    <span class="unseen">${say("guard")}</span> ${guardSays}</p>`;
  const outside = ending.move((time) => ({ opacity: phase(time, ENDING.outside, ENDING.back) }));
  return html`${backdrop(WALL)}${isOpen ? backdrop(MEADOW, outside) : nothing}
    <div class="gate">
      ${atGate.sprite(GATEWAY)}${atGate.sprite(DOOR, opening)}${isOpen ? atGate.sprite(GATEWAY_FROM_OUTSIDE, outside) : nothing}
    </div>
    <div class="guard ${isInTheWay ? "aside" : ""}">
      ${ending.cue ? onWall.sprite(guardOnWall("watching"), ending.before) : nothing}
      ${onWall.sprite(guardOnWall(guardMood), ending.after)}
    </div>${guardSays ? taunt() : nothing}`;
}

/**
 * @param {Words} say
 * @param {Yard} yard
 */
export function yard(say, yard) {
  const { people, touch, turn, isOpen } = yard;
  const ending = endingOf(yard);
  const extras = people.map(({ position }) => turn?.extras(position));
  const place = (/** @type {Person} */ person, /** @type {number} */ index) => {
    const { position, light = "", endsTeam, saved, isYou } = person;
    const name = say(isYou ? "prisoner.you" : "prisoner", { number: position + 1 });
    const [acting, raised] = [actingOf(yard, person), isRaised(position, people.length)];
    const looks = [say, raised, acting.dealt.cue, acting.spoken.cue, JSON.stringify({ ...person, light: "" })];
    const { under, over, above } = extras[index] ?? {};
    const content = html`<span class="unseen">${described(say, name, person)}</span>
      <div class="layers">${under}${guard(looks, () => standing(say, person, acting, raised))}${over}</div>`;
    const walk = isOpen && saved ? walkingOut(ending, index, people.length) : undefined;
    return html`<li class="${light} ${endsTeam ? "ends-team" : ""} ${moving(walk)}" .move=${walk}>
      ${touch ? html`<button type="button" class="person" @click=${() => touch(position)}>${content}</button>` : html`<div class="person">${content}</div>`}
      ${above}
    </li>`;
  };
  const isInTheWay = !ending.cue && extras.slice(0, people.length / 2).some((one) => one?.above);
  return html`<div class="yard">${prison(say, yard, ending, isInTheWay)}
    <ol class="file ${people.length > MOST_AT_EASE ? "crowded" : ""}">${people.map(place)}</ol>
  </div>`;
}
