import { html, nothing } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { helpButton, helped } from "../../figure/help.js";
import { range } from "../../figure/motion.js";
import { wordProblem } from "../../figure/problem.js";
import { nextDeal } from "../answers.js";
import { colorName } from "../colors.js";
import { yard } from "../yard.js";
import { dealsBoard } from "./deals.js";
import { boxWith, makerBoxes } from "./maker.js";
import { goals, MOST_DRAWN } from "./model.js";
import { narrate } from "./narration.js";
import { bestRule, ownPlan } from "./plan.js";
import { ringPicture } from "./ring.js";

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
 * A queue where they see ahead or are too many to draw, and otherwise a ring. Beside it go all the deals, once tried.
 * @param {HatGame} game
 * @param {Ui} ui
 * @param {import("../yard.js").Person[]} line
 */
function gathering(game, { say, send }, line) {
  const { mode, sight, sees, watcher, own, best, isTried } = game;
  const others = game.people - line.length;
  const board = isTried && own ? dealsBoard(say, own.deals, best?.solved.best ?? 0) : undefined;
  const touch = mode === "make" ? (/** @type {number} */ who) => send({ type: "touch", who }) : undefined;
  const queue = () =>
    yard(say, {
      people: line,
      deal: dealOf(game)?.hats.join(""),
      guardMood: goals(game).best ? "dismayed" : isTried ? "gleeful" : "watching",
      guardSays: others > 0 ? say("more", { count: others }) : undefined,
    });
  const picture =
    sees && sight !== "ahead"
      ? ringPicture(say, { people: line, sees, width: board ? 190 : 350, watcher, touch })
      : queue();
  return html`<div class="gathering ${board ? "tried" : ""}">${picture}${board}</div>`;
}

/**
 * @param {HatGame} game
 * @param {Ui} ui
 */
function scene(game, ui) {
  const { say } = ui;
  const { mode, own, sees, isTried, isFollowing } = game;
  const line = people(game, say);
  const known = line.map(({ hat }) => (typeof hat === "number" ? hat : undefined));
  const plan = isFollowing
    ? bestRule(say, game, known)
    : own && mode === "play" && ownPlan(own, sees ?? [], Boolean(isTried) && !goals(game).best, ui);
  return html`<div class="stack" data-mode=${mode}>${gathering(game, ui, line)}${plan || nothing}</div>`;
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
  const status = refusal ? wordProblem(say, refusal, boxWith(say, refusal.field)) : narrate(ui, game);
  const drawing = { scene: scene(game, ui), controls: controls(game, ui) };
  if (mode === "make") {
    const write = button(say("game.play"), () => send({ type: "play" }), { off: !game.own });
    const show = helpButton(ui, "solution", say("game.show"), () => ui.aid.show(), { icon: "play", off: !best });
    return { ...drawing, status, help: [write, show] };
  }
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
