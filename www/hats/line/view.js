import { html } from "lit-html";
import { button, labelled, select, transport } from "../../figure/controls.js";
import { helpButton } from "../../figure/help.js";
import { only } from "../../figure/saved.js";
import { answers } from "../answers.js";
import { isSecret } from "../people.js";
import { sizeSettings } from "../settings.js";
import { PLANS, TOOLS } from "./model.js";
import { answerInWords, meanwhile, narrate, reasoningInWords } from "./narration.js";
import { lineScene } from "./scene.js";
import { turnOf } from "./turn.js";

/**
 * @typedef {import("./model.js").Line} Line
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

/**
 * @param {Line} line
 * @param {Ui} ui
 */
function settings(line, ui) {
  const { say, send, set } = ui;
  const plans = labelled(PLANS, (plan) => say(`plan.${plan}`));
  const tools = labelled(TOOLS, (tool) => say(`line.tool.${tool}`));
  return sizeSettings(ui, line.size, ({ prisoners, colors }) => send({ type: "resize", prisoners, colors }), [
    select(say("plan"), line.plan, plans, (plan) => set({ plan })),
    select(say("line.tool"), line.tool, tools, (tool) => set({ tool })),
  ]);
}

/**
 * @param {Line} line
 * @param {Ui} ui
 */
export function view(line, ui) {
  const { say, send, set } = ui;
  const { you, colors, bare, why } = line;
  const isTurn = line.step === you && !bare;
  const isWaiting = isTurn && line.last === you;
  const { play, back, forward, end, scrubAlone } = transport(
    ui,
    { ...line, last: bare ? 1 : line.last },
    { isWaiting },
  );
  const deal = button(say("line.deal"), () => send({ type: "deal" }), { icon: "restart", off: bare });
  const answer = (/** @type {number} */ color) => send({ type: "answer", color }, { play: true });
  const toggleWhy = () => set({ why: !why });
  const turn = turnOf(line);
  return {
    scene: lineScene(say, line, turn, {
      touch: (position) => send({ type: "touch", position }),
      seek: (step) => send({ type: "seek", step }, { run: "seek" }),
    }),
    status: narrate(say, line),
    isOver: line.step === line.prisoners,
    // A film cannot wait for the reader's word.
    film: (/** @type {import("../../figure/saved.js").Texts} */ shared) =>
      only(shared, (name) => name !== "bare" && (name !== "you" || "answer" in shared)),
    spoken: reasoningInWords(say, line),
    meanwhile: turn && { text: meanwhile(say, line), happening: turn.happening, until: turn.beats.face },
    answer: answerInWords(say, line),
    controls: [
      you === undefined ? undefined : answers(say, { colors, off: !isTurn }, answer),
      html`<div class="deck">${play}${back}${forward}${end}${deal}</div>`,
    ],
    help: helpButton(ui, "hints", say("line.why"), toggleWhy, { icon: "hint", pressed: why, off: isSecret(line, 0) }),
    more: [scrubAlone, settings(line, ui)],
  };
}
