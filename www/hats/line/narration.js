// The narration of the line.

import { range } from "../../figure/motion.js";
import { colorName, tallies } from "../colors.js";
import { isSecret } from "../people.js";

/**
 * @typedef {import("../../figure/words.js").Words} Words
 * @typedef {import("./model.js").Line} Line
 */

/**
 * "3 red and 2 blue"
 * @param {Words} say
 * @param {number[]} hats
 * @param {number} colors
 */
export function tally(say, hats, colors) {
  const counts = range(colors).map((color) => hats.filter((hat) => hat === color).length);
  return say.and(tallies(say, counts).filter((_, color) => counts[color])) || say("line.tally.none");
}

/**
 * @param {Words} say
 * @param {Line} line
 * @param {number} position
 */
function reasoning(say, line, position) {
  const { reason = "guess", meant = 0, heardSum: heard = 0, seenSum: seen = 0 } = line.turns[position] ?? {};
  const [[signal = 0], [total = 0, remainder = 0] = []] = [line.said, line.known[position]];
  const values = {
    heard,
    seen,
    signal,
    total,
    colors: line.colors,
    points: meant,
    color: colorName(say, meant),
  };
  if (reason !== "signal" && reason !== "deduce") return say(`why.${reason === "custom" ? "guess" : reason}`, values);
  const parity = (/** @type {number} */ remainder) => say(remainder ? "odd" : "even");
  if (line.colors > 2) return say(`why.${reason}.points`, values);
  return say(`why.${reason}`, {
    ...values,
    parity: parity(reason === "signal" ? meant : signal),
    known: parity(remainder),
  });
}

/**
 * @param {Words} say
 * @param {Line} line
 * @param {boolean} withReason
 */
function lastTurn(say, line, withReason) {
  const position = line.step - 1;
  const values = {
    number: line.step,
    word: colorName(say, line.said[position] ?? 0),
    hat: colorName(say, line.hats[position] ?? 0),
  };
  const who = position === line.you ? "you" : "other";
  if (isSecret(line, position)) return [say("line.other.says", values)];
  return [
    say(line.slips.includes(position) && who === "other" ? "line.slips" : `line.${who}.says`, values),
    say(`line.${who}.${line.saved[position] ? "freed" : "caught"}`, values),
    withReason ? say(who === "you" ? "why.you" : "why.other", { reason: reasoning(say, line, position) }) : "",
  ];
}

/**
 * @param {Words} say
 * @param {Line} line
 * @param {boolean} withReason
 */
export function narrate(say, line, withReason) {
  const { step, you, prisoners, colors } = line;
  if (line.bare) return say("line.bare");
  const sentences = step > 0 && step !== you ? lastTurn(say, line, withReason) : [];
  if (step === you) {
    const seen = tally(say, line.hats.slice(you + 1), colors);
    if (you > 0)
      sentences.push(
        say("line.heard", {
          first: colorName(say, line.said[0] ?? 0),
          rest: tally(say, line.said.slice(1, you), colors),
        }),
      );
    sentences.push(say("line.your-turn", { seen }));
  } else if (step === 0 && line.tool !== "hat") {
    sentences.push(say(`line.start.${line.tool}`));
  } else if (step === 0) {
    sentences.push(
      you === undefined ? say("line.start", { count: prisoners }) : say("line.start.you", { number: you + 1 }),
    );
  } else if (step === prisoners) {
    sentences.push(say("line.end", { count: line.freed, prisoners }));
  }
  return sentences.filter(Boolean).join(" ");
}
