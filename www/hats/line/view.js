import { html, nothing } from "lit-html";
import { button, buttons, labelled, select, transport } from "../../figure/controls.js";
import { helpButton } from "../../figure/help.js";
import { answers } from "../answers.js";
import { isSecret } from "../people.js";
import { sizeSettings } from "../settings.js";
import { PLANS, TOOLS } from "./model.js";
import { narrate } from "./narration.js";
import { lineScene } from "./scene.js";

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
  const speeds = line.prisoners > 30 ? [1, 4, 20, 100] : [1, 2, 4];
  const isWaiting = isTurn && line.last === you;
  const { play, step, scrub } = transport(ui, { ...line, last: bare ? 1 : line.last }, { speeds, isWaiting });
  const deal = button(say("line.deal"), () => send({ type: "deal" }), { icon: "restart", off: bare });
  const answer = (/** @type {number} */ color) => send({ type: "answer", color }, { play: true });
  const toggleWhy = () => set({ why: !why });
  return {
    scene: lineScene(say, line, (position) => send({ type: "touch", position })),
    status: narrate(say, line, why),
    controls:
      you === undefined
        ? buttons(play, step, deal)
        : [answers(say, { colors, off: !isTurn }, answer), buttons(play, deal)],
    help: helpButton(ui, "hints", say("line.why"), toggleWhy, { icon: "hint", pressed: why, off: isSecret(line, 0) }),
    more: [you === undefined ? nothing : html`<div class="row">${step}</div>`, scrub, settings(line, ui)],
  };
}
