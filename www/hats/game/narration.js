// A game's rules, and what plans are worth in it, in words.

import { sentences } from "../../figure/words.js";
import { colorName, tallies } from "../colors.js";
import { streakInWords } from "../signal/streak.js";

/**
 * @typedef {import("./model.js").HatGame} HatGame
 * @typedef {NonNullable<HatGame["best"]>} Best
 * @typedef {import("../../figure/types.js").Words} Words
 */

/**
 * @param {Words} say
 * @param {HatGame} game
 */
export function rulesInWords(say, { people, colors, sight, right, posed: { stock, speak = "in-turn", pass } }) {
  return sentences(
    say(`game.sees.${sight ?? "some"}`, { count: people }),
    stock ? say("game.stock", { hats: say.and(tallies(say, stock)) }) : colors > 2 && say("game.colors", { colors }),
    say(`game.speak.${speak}`),
    right !== null && say(pass ? "game.pass" : "game.right", { right }),
  );
}

/** @type {(say: Words, game: HatGame, worth: number) => string} */
const worthInWords = (say, { right, people, deals }, worth) =>
  right === null ? say("game.saves", { worth, people }) : say("game.wins", { worth, deals: deals ?? 0 });

/**
 * @param {Words} say
 * @param {Best} best
 * @param {number} worth of the plan in question
 */
const whyNoBetter = (say, { solved: { atMost }, reason }, worth) =>
  worth < atMost ? say("game.unsettled", { atMost }) : say(`game.reason.${reason}`);

/**
 * @param {Words} say
 * @param {HatGame} game
 * @param {Best} best
 */
const verdict = (say, game, best) =>
  sentences(
    say("game.best", { worth: worthInWords(say, game, best.solved.best) }),
    whyNoBetter(say, best, best.solved.best),
  );

/**
 * @param {Words} say
 * @param {HatGame} game
 * @param {import("../../../build/game/core.js").PlayedDeal} deal
 */
function dealInWords(say, { posed, people }, { hats, said, right }) {
  const wrong = said.findIndex((word, who) => word !== null && word !== hats[who]);
  if (posed.pass && wrong >= 0) return say("game.deal.wrong", { number: wrong + 1 });
  if (said.every((word) => word === null)) return say("game.deal.silent");
  return say("game.deal.right", { right, people });
}

/**
 * @param {Words} say
 * @param {HatGame} game
 * @param {Best} best
 * @param {NonNullable<HatGame["turn"]>} turn
 */
function following(say, game, best, { deal, you }) {
  const { isAsked, answer, streak } = game;
  if (!isAsked) return verdict(say, game, best);
  if (answer === undefined) return say("game.your-turn", { number: you + 1 });
  const word = deal.said[you] ?? null;
  return sentences(
    say(streak.length > 0 ? "game.followed" : "game.strayed"),
    word === null
      ? say("game.why.pass")
      : say("game.why.speak", { tidy: colorName(say, 1 - word), word: colorName(say, word) }),
    streakInWords(say, streak),
    streak.isComplete && say("game.best", { worth: worthInWords(say, game, best.solved.best) }),
  );
}

/**
 * @param {Pick<import("../../figure/types.js").Ui, "say" | "waiting" | "shows">} ui
 * @param {HatGame} game
 */
export function narrate({ say, waiting, shows }, game) {
  const { mode, own, best, turn, isTried, isFollowing } = game;
  if (mode === "play" && !isTried && !isFollowing)
    return sentences(rulesInWords(say, game), say(own ? "game.start" : "game.too-large"));
  if (game.watcher !== undefined) return say("game.watching", { number: game.watcher + 1 });
  if (!best) return waiting();
  if (turn) return following(say, game, best, turn);
  if (!own || mode === "make") {
    const canDraw = mode === "make" && !game.sight && game.sees !== null;
    return sentences(
      shows("verdict") ? verdict(say, game, best) : rulesInWords(say, game),
      canDraw && say("game.touch"),
    );
  }
  const yours = say("game.yours", { worth: worthInWords(say, game, own.worth) });
  if (own.worth >= best.solved.best) return sentences(yours, shows("verdict") && whyNoBetter(say, best, own.worth));
  return sentences(yours, dealInWords(say, game, own.worst), shows("verdict") && say("game.better"));
}
