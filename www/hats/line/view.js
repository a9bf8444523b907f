import { html, nothing } from "lit-html";
import { button, labelled, select, transport } from "../../figure/controls.js";
import { range } from "../../figure/motion.js";
import { colorName } from "../colors.js";
import { smallHat, strip } from "../rows.js";
import { sizeSettings } from "../settings.js";
import { isSecret, PLANS, TOOLS } from "./model.js";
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
function answers({ colors }, { say, send }) {
  const option = (/** @type {number} */ color) =>
    button(html`${strip([smallHat(color)])}${say("line.say", { color: colorName(say, color) })}`, () =>
      send({ type: "answer", color }, { focus: ".transport button" }),
    );
  return html`<div class="row answers">${range(colors).map(option)}</div>`;
}

/**
 * @param {Line} line
 * @param {Ui} ui
 */
export function view(line, ui) {
  const { say, send, set, shows } = ui;
  const why = shows("hints") && line.why;
  const isWaiting = line.step === line.you;
  const plans = labelled(PLANS, (plan) => say(`plan.${plan}`));
  const tools = labelled(TOOLS, (tool) => say(`line.tool.${tool}`));
  const touch = (/** @type {number} */ position) => send({ type: "touch", position });
  return {
    scene: (/** @type {import("../../figure/types.js").Frame} */ frame) => lineScene(say, line, frame, touch),
    status: narrate(say, line, why),
    controls: html`${transport(ui, line, { speeds: line.prisoners > 30 ? [1, 4, 20, 100] : [1, 2, 4], isWaiting })}
      ${isWaiting ? answers(line, ui) : nothing}
      <div class="row fields">
        ${button(say("line.deal"), () => send({ type: "deal" }), { icon: "restart" })}
        ${shows("hints") ? button(say("line.why"), () => set({ why: !why }), { icon: "hint", pressed: why, off: isSecret(line, 0) }) : nothing}
        ${shows("settings") ? select(say("line.tool"), line.tool, tools, (tool) => set({ tool })) : nothing}
      </div>`,
    footer: sizeSettings(
      ui,
      line.size,
      set,
      select(say("plan"), line.plan, plans, (plan) => set({ plan })),
    ),
  };
}
