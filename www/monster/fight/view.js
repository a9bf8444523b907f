import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button, transport } from "../../figure/controls.js";
import { helpButton } from "../../figure/help.js";
import { hiddenBy } from "../../figure/schema.js";
import { inOwnWords } from "../own-names/index.js";
import { identity, variationsInWords } from "../parts.js";
import { nameKey, trail } from "../trail.js";
import { otherReading, verdictInWords } from "../verdict/index.js";
import { cutBy } from "./aim.js";
import { meanwhile, narrate } from "./narration.js";
import { fieldFor } from "./scene.js";
import { slashable } from "./slashing.js";
import { strip } from "./strip.js";
import { swingTo } from "./swing.js";
import { swingButtons } from "./swings.js";

/**
 * @typedef {import("./model.js").Fight} Fight
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

/** In pixels: a button and a gap at each end of the strip. */
const BESIDE_STRIP = 100;

/**
 * The strip, between a step back and a step on.
 * @param {Fight} fight
 * @param {Ui} ui
 * @param {import("./swing.js").Swing} swing
 */
function timeline(fight, { say, send, width }, swing) {
  const { step, beats, isShown } = fight;
  const seek = (/** @type {number} */ step, /** @type {string | undefined} */ run) =>
    send({ type: "seek", step }, { run });
  const [back, on] = isShown ? [say("back"), say("step")] : [say("fight.undo"), say("fight.redo")];
  const small = { iconOnly: true, repeats: true };
  const names = beats.slice(0, step + 1).map(({ name }) => name);
  return html`<div class="timeline">
    ${button(back, () => seek(step - 1, undefined), { ...small, icon: isShown ? "back" : "undo", off: step === 0 })}
    ${strip(say, fight, swing, width - BESIDE_STRIP, (to) => to === step || seek(to, "seek"))}
    ${button(on, () => seek(step + 1, undefined), { ...small, icon: isShown ? "step" : "redo", off: step === beats.length - 1 })}
    <div class="unseen">${trail(say("fight.trail"), names)}</div>
  </div>`;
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
  return button(say("fight.retreat"), retreat, { primary: true });
}

/**
 * "Show solution" turns into Pause, and so keeps the focus. A way out of a lost fight takes the place of the hint.
 * @param {Fight} fight
 * @param {Ui} ui
 * @param {boolean} isHopeless
 */
function footer(fight, ui, isHopeless) {
  const { rules, step, beats, now, prospects, best, isShown } = fight;
  const { say, send, inherited } = ui;
  const { play, end } = transport(ui, { step, last: beats.length - 1 }, { isLoading: isShown && !best });
  /** @type {(lead: unknown, kind: string, other: unknown) => unknown} */
  const both = (lead, kind, other) => [
    lead === nothing ? lead : html`<div class="lead">${lead}</div>`,
    keyed(kind, other),
  ];
  if (isShown) return both(play, "end", end);
  const ask = (/** @type {"hint" | "solution"} */ what) => () => send({ type: "ask", what });
  const hasWon = now.condition === "victorious" || now.condition === "invincible";
  const isLost = (isHopeless || hasWon) && step > 0 && best?.verdict.outcome !== "impossible";
  const wayOut = isLost
    ? wayBack(fight, ui)
    : isHopeless && otherReading(ui, rules, best, (rules) => ui.set({ rules }));
  if (inherited.quiet) return both(ui.isPlaying ? play : nothing, "way-out", wayOut || nothing);
  const canHint = prospects[0]?.effect !== "over";
  return both(
    ui.isPlaying ? play : helpButton(ui, "solution", say("fight.solution"), ask("solution"), { icon: "play" }),
    wayOut ? "way-out" : "hint",
    wayOut || helpButton(ui, "hints", say("fight.hint"), ask("hint"), { icon: "hint", off: !canHint }),
  );
}

/**
 * The fight that was played, or else the solution.
 * @param {import("../../figure/saved.js").Texts} shared
 */
function film({ ask: _, ...shared }) {
  if (shared.played) return shared;
  return hiddenBy(shared.hide).includes("solution") ? undefined : { ...shared, shown: "0" };
}

/**
 * @param {Fight} fight
 * @param {Ui} given
 */
export function view(fight, given) {
  const ui = inOwnWords(given, fight.rules);
  const { say, send } = ui;
  const { rules, step, now, ask, aim, outlook, best, isShown } = fight;
  const isHopeless = outlook?.verdict.outcome === "impossible" && (ui.shows("verdict") || ask !== undefined);
  const hinted = ask === "hint" && outlook?.verdict.outcome === "slain" ? outlook.verdict.plan[0]?.moves[0] : undefined;
  const { title } = rules.puzzle;
  const variations = variationsInWords(say, rules);
  const happening = swingTo(fight, step, { aimed: cutBy(aim) });
  const condition = isHopeless && now.condition === "alive" ? "hopeless" : now.condition;
  const field = fieldFor(rules);
  const swing = (/** @type {number} */ move) => send({ type: "swing", move });
  return {
    ...identity(rules, fight.isClassic),
    scene: html`<div class="stack">
      ${title ? html`<p class="title">${title}</p>` : nothing}
      ${field(say, happening, condition, isShown ? nothing : slashable(fight, send))}
      ${variations ? html`<p class="note">${variations}</p>` : nothing}
    </div>`,
    status: narrate(ui, fight, isHopeless),
    isOver: condition !== "alive",
    film,
    meanwhile: meanwhile(say, fight, happening),
    answer: best && verdictInWords(say, rules, best),
    controls: [
      timeline(fight, ui, happening),
      swingButtons(say, fight, { hinted, isLocked: isShown, happening }, swing),
    ],
    footer: footer(fight, ui, isHopeless),
    more: nameKey(say, rules, now),
  };
}
