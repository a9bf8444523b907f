import { html, nothing } from "lit-html";
import { button, buttons, oneOf } from "../../figure/controls.js";
import { helpButton } from "../../figure/help.js";
import { inOwnWords, tokensOf } from "../own-names/index.js";
import { identity, inWords, variationsInWords } from "../parts.js";
import { nameKey, trail } from "../trail.js";
import { otherReading } from "../verdict/index.js";
import { narrate } from "./narration.js";
import { battlefield, swingTo } from "./scene.js";
import { slashable } from "./slashing.js";
import { swingButtons } from "./swings.js";

/**
 * @typedef {import("./model.js").Fight} Fight
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

/**
 * @param {Fight} fight
 * @param {Ui} ui
 */
function swings(fight, { say, send }) {
  const { ask, outlook, isShown } = fight;
  const hinted = ask === "hint" && outlook?.verdict.outcome === "slain" ? outlook.verdict.plan[0]?.moves[0] : undefined;
  return swingButtons(say, fight, { hinted, isLocked: isShown }, (move) => send({ type: "swing", move }));
}

/**
 * @param {Fight} fight
 * @param {Ui} ui
 */
function touchable({ now, aim, isShown }, { send }) {
  if (isShown || now.condition !== "alive") return nothing;
  return slashable(now.monster, aim && aim.state !== "cut" ? aim.limbs : [], {
    slash: (limbs) => send({ type: "slash", limbs }),
    slashCrowd: () => send({ type: "slash-crowd" }),
    tap: (limb) => send({ type: "tap", limb }),
  });
}

/**
 * From a lost fight to before it went wrong.
 * @param {Fight} fight
 * @param {Ui} ui
 */
function wayBack({ rules, beats, step }, { say, send, ask }) {
  const played = beats.slice(1, step + 1).map(({ entry }) => entry);
  const retreat = () =>
    ask("solver_retreat", { rules: rules.text, played: played.join() }, (step) => send({ type: "seek", step }));
  return html`<div class="overlay">${button(say("fight.retreat"), retreat, { icon: "undo", primary: true })}</div>`;
}

/**
 * @param {Fight} fight
 * @param {Ui} ui
 */
function tools({ step, beats, prospects, isShown }, ui) {
  const { say, send, isPlaying } = ui;
  const seek = (/** @type {number} */ step) => () => send({ type: "seek", step });
  const ask = (/** @type {"hint" | "solution"} */ what) => () => send({ type: "ask", what });
  const canHint = prospects[0]?.effect !== "over";
  const label = oneOf([say("fight.solution"), say("pause")], Number(isPlaying));
  const solution = isPlaying
    ? button(label, seek(step), { icon: "pause" })
    : helpButton(ui, "solution", label, ask("solution"), { icon: "play" });
  return {
    help: [
      button(say("fight.undo"), seek(step - 1), { icon: "undo", off: step === 0, repeats: true }),
      isShown ? nothing : helpButton(ui, "hints", say("fight.hint"), ask("hint"), { icon: "hint", off: !canHint }),
      solution,
    ],
    more: buttons(
      button(say("fight.redo"), seek(step + 1), { icon: "redo", off: step === beats.length - 1, repeats: true }),
    ),
  };
}

/**
 * @param {Fight} fight
 * @param {Ui} given
 */
export function view(fight, given) {
  const ui = inOwnWords(given, fight.rules);
  const { say } = ui;
  const { rules, beats, step, now, ask, outlook, best } = fight;
  const isHopeless = outlook?.verdict.outcome === "impossible" && (ui.shows("verdict") || ask !== undefined);
  const hasWon = now.condition === "victorious" || now.condition === "invincible";
  const isLost = (isHopeless || hasWon) && step > 0 && best?.verdict.outcome !== "impossible";
  const { title } = rules.puzzle;
  const variations = variationsInWords(say, rules);
  const swing = { ...swingTo(beats, step, 1), aimed: fight.aim?.state === "cut" ? fight.aim.limbs : undefined };
  const condition = isHopeless && now.condition === "alive" ? "hopeless" : now.condition;
  const { help, more } = tools(fight, ui);
  const field = tokensOf(say, rules)?.table ?? battlefield;
  const reread = isHopeless && otherReading(ui, rules, best, (rules) => ui.set({ rules }));
  const names = beats.slice(0, step + 1).map(({ name }) => name);
  return {
    ...identity(rules, fight.isClassic),
    scene: html`<div class="stack">
      ${title ? html`<p class="title">${title}</p>` : nothing}
      <div class="layers">
        ${field(say, swing, condition, inWords(say, now.monster, rules.kinds), touchable(fight, ui))}
        ${isLost ? wayBack(fight, ui) : nothing}
        ${reread ? html`<div class="overlay">${reread}</div>` : nothing}
      </div>
      ${variations ? html`<p class="note">${variations}</p>` : nothing}
    </div>`,
    status: narrate(ui, fight, isHopeless),
    controls: swings(fight, ui),
    help,
    more: [more, trail(say("fight.trail"), names), nameKey(say, rules, now)],
  };
}
