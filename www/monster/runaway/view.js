import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button, buttons } from "../../figure/controls.js";
import { sentences } from "../../figure/words.js";
import { battlefield } from "../fight/scene.js";
import { swingTo } from "../fight/swing.js";
import { cutInWords, inWords } from "../parts.js";
import { recipe } from "../recipe/recipe.js";
import { GUESSES, SWING_SECONDS } from "./model.js";

/**
 * @param {import("./model.js").Runaway} runaway
 * @param {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} ui
 */
export function view({ rules, beats, step, last, guess, isPlain, isRunning }, { say, send }) {
  const now = /** @type {(typeof beats)[number]} */ (beats[step]);
  const swing = swingTo({ beats, rules }, step, { seconds: SWING_SECONDS });
  const monster = inWords(say, now.monster, rules.kinds);
  const values = { count: step, monster, swing: cutInWords(say, rules.puzzle.moves[now.run.moves[0] ?? 0]) };
  const stopped = step === last ? "gave-up" : isPlain ? "stopped" : "early";
  const start = () => send({ type: "seek", step: step < last ? step : 0 }, { play: true });
  const predict = (/** @type {(typeof GUESSES)[number]} */ guess) =>
    button(say(`runaway.guess.${guess}`), () => send({ type: "guess", guess }, { play: true }));
  const startAndStop = [
    button(say("runaway.go"), start, { icon: "play", primary: true, off: isRunning }),
    button(say("work.stop"), () => send({ type: "seek", step }), { icon: "pause", primary: true, off: !isRunning }),
  ];
  const isAsking = step === 0 && !guess && !isRunning;
  return {
    scene: html`<div class="stack">
      ${battlefield(say, swing, "alive")}${recipe(say, ["dead", "swing"], isRunning ? "swing" : undefined)}
    </div>`,
    status: sentences(
      isPlain && !isRunning && guess && say(guess === "endless" ? "runaway.foreseen" : "runaway.unforeseen"),
      say(
        isAsking ? "runaway.ask" : step === 0 ? "runaway.start" : isRunning ? "runaway.running" : `runaway.${stopped}`,
        values,
      ),
    ),
    controls: keyed(isAsking, buttons(isAsking ? GUESSES.map(predict) : startAndStop)),
  };
}
