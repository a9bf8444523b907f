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
 */
function lastTurn(say, line) {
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
  ];
}

/**
 * Who owes their freedom to the plan, and who to luck.
 * @param {Words} say
 * @param {Line} line
 */
function luck(say, { certain, saved }) {
  return certain ? say(saved[0] ? "line.end.lucky" : "line.end.unlucky", { count: certain }) : "";
}

/**
 * @param {Words} say
 * @param {Line} line
 */
export function narrate(say, line) {
  const { step, you, prisoners, colors } = line;
  if (line.bare) return say("line.bare");
  const sentences = step > 0 && step !== you ? lastTurn(say, line) : [];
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
    sentences.push(say("line.end", { count: line.freed, prisoners }), luck(say, line));
  }
  return sentences.filter(Boolean).join(" ");
}

/**
 * What the picture shows of the reasoning, for those who cannot see it.
 * @param {Words} say
 * @param {Line} line
 */
export function reasoningInWords(say, line) {
  if (!line.reasoning) return undefined;
  const position = line.step - 1;
  return say(position === line.you ? "why.you" : "why.other", { reason: reasoning(say, line, position) });
}

/**
 * What is said while a turn is still being acted out.
 * @param {Words} say
 * @param {Line} line
 */
export function meanwhile(say, { step, you, said, reasoning, colors }) {
  if (step - 1 === you) return say("line.you.says", { word: colorName(say, said[you] ?? 0) });
  const reason = reasoning?.reason;
  if (reason !== "signal" && reason !== "deduce") return say("line.looks", { number: step });
  return say(colors > 2 ? `line.adds.${reason}` : `line.counts.${reason}`, { number: step });
}

/**
 * @param {Words} say
 * @param {Pick<Line, "certain" | "prisoners" | "colors">} line
 */
export function answerInWords(say, { certain, prisoners, colors }) {
  if (certain === null) return undefined;
  return say(certain > 0 ? "line.answer" : "line.answer.alone", { count: certain, prisoners, colors });
}
