// The line as it stands after some have spoken.

import { nothing } from "lit-html";
import { AT_REST } from "../../figure/sprites.js";
import { peopleIn } from "../people.js";
import { isRaised, yard } from "../yard.js";
import { overview } from "./overview.js";
import { clue, namingArrow, sight, signalAndCoin, thought, thoughtTrail } from "./reasoning.js";
import { windowOn } from "./turn.js";

/**
 * @typedef {import("../../figure/words.js").Words} Words
 * @typedef {import("./model.js").Line} Line
 * @typedef {import("./turn.js").Turn} Turn
 */

/**
 * @param {Words} say
 * @param {Line} line
 * @returns {import("../yard.js").Person[]}
 */
function everyone(say, line) {
  const { step, you, prisoners, reasoning } = line;
  const speaker = step === you ? you : step - 1;
  const lightOn = (/** @type {number} */ position) => {
    if (step === prisoners || position > speaker) return undefined;
    return position === speaker ? "lit" : reasoning ? "behind" : undefined;
  };
  return peopleIn(line, step).map((person, position) => ({
    ...person,
    ...(line.bare && { hat: "none" }),
    light: lightOn(position),
    ...(line.slips.includes(position) && { caption: `${position + 1}!`, note: say("prisoner.slips") }),
  }));
}

/**
 * What the turn adds to one prisoner's place.
 * @param {Words} say
 * @param {Line} line
 * @param {Turn} turn
 * @param {number} position
 * @returns {import("../yard.js").Extras}
 */
function extras(say, line, turn, position) {
  const { first, end } = windowOn(line);
  const isSpeaker = position === turn.position;
  const tick = turn.ticks.find((tick) => tick.where === "in-view" && tick.position === position);
  const { under = nothing, over = nothing } = tick ? clue(say, line, turn, tick, isRaised(position, end - first)) : {};
  const reason = line.reasoning?.reason;
  const isNamed = reason === "tell" ? position === turn.position + 1 : reason === "repeat" && isSpeaker;
  const isSignal = position === 0 && line.turns[0]?.reason === "signal";
  const side = position < first + 2 ? "left" : position >= end - 2 ? "right" : "middle";
  return {
    under: [
      isSpeaker && line.step !== line.you ? sight(turn, end - position - 1) : nothing,
      isSpeaker && reason ? thoughtTrail(turn) : nothing,
      under,
    ],
    over: [
      isSignal ? signalAndCoin(say, line, isSpeaker ? turn : { ...turn, happening: AT_REST }) : nothing,
      over,
      isNamed ? namingArrow(turn, reason === "tell") : nothing,
    ],
    above: isSpeaker && reason ? thought(say, line, turn, side) : undefined,
  };
}

/**
 * @param {Words} say
 * @param {Line} line
 * @param {Turn | undefined} turn
 * @param {{touch(position: number): void, seek(step: number): void}} on
 */
export function lineScene(say, line, turn, { touch, seek }) {
  const { prisoners, step, freed } = line;
  const { first, end } = windowOn(line);
  const isOver = step === prisoners;
  const ending = freed < prisoners - 1 ? "gleeful" : "dismayed";
  const picture = yard(say, {
    people: everyone(say, line).slice(first, end),
    deal: `${line.seed} ${prisoners} ${line.colors}`,
    touch,
    turn: turn && { ...turn, extras: (position) => extras(say, line, turn, position) },
    guardMood: isOver ? ending : "watching",
    guardSays: isOver ? say(`guard.${ending}`) : line.bare ? say("guard.ready") : undefined,
    isOpen: isOver && freed > 0,
  });
  return [picture, end - first < prisoners ? overview(say, line, turn, seek) : nothing];
}
