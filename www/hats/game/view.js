import { html, nothing } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { range } from "../../figure/motion.js";
import { wordProblem } from "../../figure/problem.js";
import { nextDeal } from "../answers.js";
import { colorName } from "../colors.js";
import { yard } from "../yard.js";
import { makerBoxes } from "./maker.js";
import { goals, MOST_DRAWN } from "./model.js";
import { narrate } from "./narration.js";
import { bestRule, ownPlan } from "./plan.js";

/**
 * @typedef {import("./model.js").HatGame} HatGame
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

/** The deal that is acted out. @param {HatGame} game */
const dealOf = ({ turn, own, isTried }) => turn?.deal ?? (isTried ? own?.worst : undefined);

/**
 * @param {HatGame} game
 * @param {import("../../figure/types.js").Words} say
 * @returns {import("../yard.js").Person[]}
 */
function people(game, say) {
  const [{ turn, isAsked, answer }, deal] = [game, dealOf(game)];
  return range(Math.min(game.people, MOST_DRAWN)).map((position) => {
    const [hat, isYou] = [deal?.hats[position], isAsked && position === turn?.you];
    const word = (isYou ? game.ownWord : deal?.said[position]) ?? null;
    if (hat === undefined) return { position, hat: "hidden", mood: "thinking" };
    if (isAsked && answer === undefined)
      return { position, isYou, hat: turn?.sees.includes(position) ? hat : "hidden" };
    return { position, isYou, hat, ...(word === null ? { note: say("game.silence") } : { word, saved: word === hat }) };
  });
}

/**
 * @param {HatGame} game
 * @param {Ui} ui
 */
function scene(game, ui) {
  const { say } = ui;
  const { mode, own, streak, isTried, isFollowing } = game;
  const [line, deal] = [people(game, say), dealOf(game)];
  const isAtBest = goals(game).best || streak.isComplete;
  const others = game.people - line.length;
  const picture = yard(say, {
    people: line,
    deal: deal?.hats.join(""),
    guardMood: isAtBest ? "dismayed" : isTried ? "gleeful" : "watching",
    guardSays: others > 0 ? say("more", { count: others }) : undefined,
  });
  const known = line.map(({ hat }) => (typeof hat === "number" ? hat : undefined));
  const plan = isFollowing
    ? bestRule(say, game, known)
    : own && mode === "play" && ownPlan(own, Boolean(isTried) && !isAtBest, ui);
  return html`<div class="stack" data-mode=${mode}>${picture}${plan || nothing}</div>`;
}

/**
 * @param {HatGame} game
 * @param {Ui} ui
 */
function controls(game, ui) {
  const [{ mode, own, best, answer, isAsked, isTried, isFollowing }, { say, send }] = [game, ui];
  if (mode === "make") return makerBoxes(game, ui);
  const option = (/** @type {number | null} */ word) =>
    button(
      word === null ? say("game.say-nothing") : say("line.say", { color: colorName(say, word) }),
      () => send({ type: "answer", word }),
      { off: answer !== undefined },
    );
  if (isAsked && !game.streak.needsMore) return html`<div class="buttons answers">${[0, 1, null].map(option)}</div>`;
  if (isFollowing) return nextDeal(say("card.again"), ui);
  return own
    ? buttons(
        button(say("game.try"), () => send({ type: "try" }), { icon: "play", primary: true, off: isTried || !best }),
      )
    : nothing;
}

/**
 * @param {HatGame} game
 * @param {Ui} ui
 */
export function view(game, ui) {
  const [{ mode, posed, best, refusal, isAsked, isFollowing }, { say, send }] = [game, ui];
  const reached = goals(game);
  const status = refusal ? wordProblem(say, refusal) : narrate(ui, game);
  const drawing = { scene: scene(game, ui), controls: controls(game, ui) };
  if (mode === "make")
    return { ...drawing, status, help: button(say("game.play"), () => send({ type: "play" }), { icon: "play" }) };
  return {
    ...drawing,
    ...helped(ui, {
      status,
      nudge: say(
        isAsked ? "game.nudge.clubs" : posed.pass ? "game.nudge.pass" : `game.nudge.${posed.speak ?? "in-turn"}`,
      ),
      isDone: !best || Boolean(reached.best || reached.followed) || (isFollowing && !isAsked),
    }),
    more: ui.shows("settings") && ui.shows("modes") ? button(say("game.make"), () => send({ type: "make" })) : nothing,
  };
}
