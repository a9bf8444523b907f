// What a riddle says to the reader, or to its author.

import { sentences } from "../../figure/words.js";
import { colorName } from "../colors.js";
import { castOf } from "./casts.js";
import { hasFallen } from "./model.js";
import { fallInWords, nameOf, sightInWords, turnInWords } from "./wording.js";

/**
 * @typedef {import("../../figure/types.js").Words} Words
 * @typedef {import("./model.js").Riddle} Riddle
 * @typedef {import("./model.js").Story} Story
 */

/** An author is told of this many hats by name. The picture shows the rest. */
const MOST_NAMED = 3;

/**
 * @param {Words} say
 * @param {Riddle} riddle
 * @param {import("./model.js").Dealt} dealt
 */
function supposing(say, { stock, sees, you, heard, isMaking }, dealt) {
  if (dealt.fall && hasFallen(dealt, heard))
    return fallInWords(say, { stock, sees, you: isMaking ? undefined : you }, dealt.hats, dealt.fall);
  return sentences(
    say("riddle.stands"),
    !isMaking && say(dealt.looksRight ? "riddle.looks-right" : "riddle.looks-wrong"),
  );
}

/**
 * @param {Words} say
 * @param {Riddle} riddle
 * @param {NonNullable<Riddle["verdict"]>} verdict
 */
function objecting(say, riddle, { said, isGuess, objection }) {
  if (said === undefined) return say("riddle.can-know");
  const color = colorName(say, said);
  if (!objection) return say("riddle.none-left", { color });
  if (isGuess) return say("riddle.guess", { color: colorName(say, objection.hats[riddle.you] ?? 0) });
  return sentences(say("riddle.suppose", { color }), supposing(say, riddle, objection));
}

/**
 * @param {Words} say
 * @param {Riddle} riddle
 * @param {Story} story
 */
function playing(say, riddle, { turns, left, truth }) {
  const { verdict, step, people, you } = riddle;
  if (verdict?.isWrong) return objecting(say, riddle, verdict);
  if (verdict?.isSolved) {
    const color = colorName(say, truth?.hats[you] ?? 0);
    return say(verdict.right === undefined ? "riddle.unknowable" : "riddle.solved", { color });
  }
  const turn = turns[step - 1];
  if (!turn) return say("riddle.start", { hats: castOf(riddle).told(say, riddle) });
  const count = (left[step - 1] ?? 0) - (left[step] ?? 0);
  const crossing = count > 0 ? say("riddle.crosses", { count }) : say("riddle.crosses.none");
  return sentences(say("riddle.not-yet"), turnInWords(say, turn, { people, you }), crossing, say("riddle.now"));
}

/**
 * @param {Words} say
 * @param {Riddle} riddle
 * @param {Story} story
 */
function following(say, { people }, { turns, left, end }) {
  if (left[0] === 0) return say("riddle.too-few");
  const fatal = left.indexOf(0);
  if (fatal > 0)
    return sentences(say("riddle.cannot", { number: fatal }), turnInWords(say, turns[fatal - 1] ?? [], { people }));
  const settled = end.hats.flatMap(([color = 0, ...others], who) =>
    others.length > 0 ? [] : say("riddle.must", { who: nameOf(say, who), color: colorName(say, color) }),
  );
  const named = settled.length > MOST_NAMED ? say("riddle.settled", { count: settled.length }) : settled.join(" ");
  const last = turnInWords(say, turns.at(-1) ?? [], { people });
  return sentences(
    last && say("riddle.turn", { number: turns.length }),
    last,
    say("riddle.left", { count: end.deals }),
    named || say("riddle.settled.none"),
  );
}

/**
 * @param {import("./view.js").Ui} ui
 * @param {Riddle} riddle
 */
export function narrate({ say, waiting }, riddle) {
  const { story, touched, watched, sees, isMaking } = riddle;
  if (!story) return waiting();
  if (watched !== undefined) return `${nameOf(say, watched)} ${sightInWords(say, sees[watched] ?? [])}.`;
  if (touched) return supposing(say, riddle, touched);
  return (isMaking ? following : playing)(say, riddle, story);
}
