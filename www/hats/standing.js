// One prisoner in the yard: their hat drops on, they speak, the hat is lifted, and their face tells the rest.

import { nothing, svg } from "lit-html";
import { hump, phase, pop } from "../figure/motion.js";
import { layersOf } from "../figure/sprites.js";
import { body, bubble, headwear } from "./art.js";
import { colorName } from "./colors.js";

/**
 * @typedef {import("../figure/words.js").Words} Words
 * @typedef {import("../figure/sprites.js").Happening} Happening
 * @typedef {import("./yard.js").Person} Person
 * @typedef {{word: number, lift: number, face: number, end: number}} Beats
 * @typedef {{dealt: Happening, spoken: Happening, judged: Happening, beats: Beats}} Acting
 */

export const { sprite, group } = layersOf([0, -42, 64, 190]);
const SHADOW = svg`<ellipse class="shade" cx="32" cy="123" rx="19" ry="3.5" />`;
const BARS = svg`<path class="gloom" d="M9 68h46v56H9z" />
  <path class="bars" d="M9 124h46M9 68h46M10 68v56M21 68v56M32 68v56M43 68v56M54 68v56" />
  <circle class="inked" fill="#c9303c" cx="32" cy="94" r="12" /><path stroke="#fff" stroke-width="3.5" d="M27 89l10 10m0-10l-10 10" />`;

/** The length of a speech bubble's tail. @param {boolean} isRaised above their neighbours' */
export const bubbleRise = (isRaised) => (isRaised ? 31 : 7);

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
 * @param {Person} person
 * @param {Acting} acting
 */
function figure({ position, hat, saved, isYou, mood: usual = "waiting" }, { dealt, judged, beats }) {
  const who = isYou ? "you" : position;
  const mood = saved === undefined ? usual : saved ? "freed" : "caught";
  const { word, lift, face, end } = beats;
  const drop = dealt.move((time) => {
    const fallen = phase(time - 0.08 * (position % 10), 0, 0.25);
    return { y: -110 * (1 - fallen ** 2), opacity: Math.min(1, 3 * fallen) };
  });
  const raise = judged.move((time) => ({ y: -13 * (phase(time, lift, face - 0.05) - phase(time, face, end)) }));
  const cheer = judged.move((time) => ({ y: saved ? -14 * hump(phase(time, face, end)) : 0 }));
  const dim = judged.move((time) => ({ opacity: 0.86 * (1 - phase(time, lift, lift + 0.1)) }), { isPassing: true });
  const isJudgedNow = judged.cue !== undefined;
  const before = () => [
    sprite(body(who, "thinking"), judged.between(0, word)),
    sprite(body(who, "speaking"), judged.between(word, face)),
  ];
  return group(
    [
      isJudgedNow ? before() : nothing,
      sprite(body(who, mood), judged.between(face)),
      group(sprite(headwear(hat, mood), drop), raise),
      isJudgedNow ? sprite(headwear("hidden", "speaking"), dim) : nothing,
    ],
    cheer,
  );
}

/**
 * @param {Words} say
 * @param {Person} person
 * @param {Acting} acting
 * @param {boolean} isRaised
 */
export function standing(say, person, acting, isRaised) {
  const { word, saved } = person;
  const { spoken, judged, beats } = acting;
  const cage = judged.move((time) => ({ tall: pop(phase(time, beats.face, beats.end)) }), { pivot: [32, 124] });
  const speak = spoken.move((time) => ({ scale: pop(phase(time, beats.word, beats.lift)) }), { pivot: [32, 10] });
  const said = (/** @type {number} */ word) =>
    svg`<g transform="translate(32 13)">${bubble(colorName(say, word), word, bubbleRise(isRaised))}</g>`;
  return [
    sprite(nameTag(say, person)),
    figure(person, acting),
    saved === false ? sprite(BARS, cage) : nothing,
    word === undefined ? nothing : sprite(said(word), speak),
  ];
}
