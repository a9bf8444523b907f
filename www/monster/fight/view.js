import { html, nothing } from "lit-html";
import { button } from "../../figure/controls.js";
import { cutInWords, growthInWords, identity, inWords, KINDS, variationsInWords } from "../parts.js";
import { trail } from "../trail.js";
import { narrate } from "./narration.js";
import { battlefield } from "./scene.js";

/**
 * @typedef {import("./model.js").Fight} Fight
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

/**
 * @param {Fight} fight
 * @param {Ui} ui
 */
function swings({ rules, prospects, now, step, mostRuns, ask, outlook }, { say, send }) {
  const hinted = ask === "hint" && outlook?.verdict.outcome === "slain" ? outlook.verdict.plan[0]?.moves[0] : undefined;
  return rules.puzzle.moves.map((move, index) => {
    const prospect = prospects[index];
    const lacking = prospect?.effect === "too-few" ? KINDS[prospect.kind] : undefined;
    const note = lacking
      ? say("fight.too-few", { parts: inWords(say, now.monster, [lacking]) })
      : growthInWords(say, move.grow);
    const isOver = prospect?.effect === "over" || step >= mostRuns;
    return html`<button type="button" class=${index === hinted ? "hinted" : ""}
      aria-disabled=${lacking || isOver ? "true" : nothing} @click=${() => send({ type: "swing", move: index })}>
      <span>${cutInWords(say, move)}</span> <span class="note">${isOver ? say("fight.over") : note}</span>
      ${move.name ? html` <i class="note">${move.name}</i>` : nothing}
    </button>`;
  });
}

/**
 * @param {Fight} fight
 * @param {Ui} ui
 */
function retreat({ rules, beats, step }, { say, send, ask }) {
  const played = beats.slice(1, step + 1).map(({ entry }) => entry);
  const goBack = () =>
    ask("solver.retreat", { rules: rules.text, played: played.join() }, (step) =>
      send({ type: "seek", step }, { focus: ".swings button:not([aria-disabled])" }),
    );
  return html`<div class="row">${button(say("fight.retreat"), goBack, { icon: "undo", primary: true })}</div>`;
}

/**
 * @param {Fight} fight
 * @param {Ui} ui
 */
function tools({ step, beats, prospects }, { say, send, shows, isPlaying }) {
  const seek = (/** @type {number} */ step) => () => send({ type: "seek", step });
  const ask = (/** @type {"hint" | "solution"} */ what) => () => send({ type: "ask", what });
  const isOver = prospects[0]?.effect === "over";
  const solution = isPlaying ? seek(step) : ask("solution");
  return html`<div class="row tools">
    ${button(say("fight.undo"), seek(step - 1), { icon: "undo", off: step === 0 })}
    ${button(say("fight.redo"), seek(step + 1), { icon: "redo", off: step === beats.length - 1 })}
    ${button(say("fight.restart"), () => send({ type: "restart" }), { icon: "restart", off: beats.length === 1 })}
    ${shows("hints") ? button(say("fight.hint"), ask("hint"), { icon: "hint", off: isOver }) : nothing}
    ${
      isPlaying || shows("solution")
        ? button(say(isPlaying ? "pause" : "fight.solution"), solution, { icon: isPlaying ? "pause" : "play" })
        : nothing
    }
  </div>`;
}

/**
 * @param {Fight} fight
 * @param {Ui} ui
 */
export function view(fight, ui) {
  const { say } = ui;
  const { rules, beats, step, now, ask, outlook, best } = fight;
  const isHopeless = outlook?.verdict.outcome === "impossible" && (ui.shows("verdict") || ask !== undefined);
  const isLost = (isHopeless || now.condition === "victorious") && step > 0 && best?.verdict.outcome !== "impossible";
  const { title } = rules.puzzle;
  const variations = variationsInWords(say, rules);
  const label = inWords(say, now.monster, rules.kinds);
  const field = (/** @type {import("../../figure/types.js").Frame} */ { step, time }) => {
    const beat = beats[step] ?? now;
    const swing = { before: (beats[step - 1] ?? beat).monster, left: beat.left, after: beat.monster, time };
    return battlefield(
      say,
      swing,
      isHopeless && beat === now && now.condition === "alive" ? "hopeless" : beat.condition,
      label,
    );
  };
  return {
    ...identity(rules, fight.isClassic),
    scene: (/** @type {import("../../figure/types.js").Frame} */ frame) => html`<div class="stack">
      ${title ? html`<p class="title">${title}</p>` : nothing}
      ${field(frame)}
      ${variations ? html`<p class="note">${variations}</p>` : nothing}
    </div>`,
    status: narrate(ui, fight, isHopeless),
    controls: html`<div class="swings">${swings(fight, ui)}</div>
      ${isLost ? retreat(fight, ui) : nothing}
      ${tools(fight, ui)}
      ${trail(
        say("fight.trail"),
        beats.slice(0, step + 1).map(({ name }) => name),
      )}`,
  };
}
