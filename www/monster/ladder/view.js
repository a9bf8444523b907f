import { html, nothing, svg } from "lit-html";
import { button, labelled, oneOf, select } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { range } from "../../figure/motion.js";
import { cutBy } from "../fight/aim.js";
import { meanwhile } from "../fight/narration.js";
import { battlefield } from "../fight/scene.js";
import { aimInWords, slashable } from "../fight/slashing.js";
import { swingTo } from "../fight/swing.js";
import { swingButtons } from "../fight/swings.js";
import { claimControls, sums } from "./claim.js";
import { DIFFICULTIES } from "./model.js";
import { narrate, nudge } from "./narration.js";

/**
 * @typedef {import("./model.js").Ladder} Ladder
 * @typedef {import("./model.js").Bout} Bout
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

const RUNG_PITCH = 28;

/**
 * @param {Ladder} ladder
 * @param {Ui} ui
 */
function topBar({ rung, rungs, difficulty, scores, bout }, { say, send, shows }) {
  const named = (/** @type {number | import("./model.js").Difficulty} */ place) => {
    if (typeof place === "string") return say(`ladder.${place}`);
    const score = scores[place - 1];
    return say(score?.isHelped ? "ladder.rung.helped" : "ladder.rung", { rung: place }) + (score ? " ✓" : "");
  };
  const ladder = difficulty && !shows("modes") ? [] : range(rungs).map((index) => index + 1);
  const places = labelled([...ladder, ...DIFFICULTIES], named);
  const isSettled = bout?.result !== undefined;
  const claim = oneOf([say("ladder.declare"), say("ladder.fight")], Number(bout?.isProving ?? 0));
  return html`<div class="bar unlabelled">
    ${select(say("ladder.place"), difficulty ?? rung, places, (place) => send({ type: "go", place }))}
    ${button(say("ladder.next"), () => send({ type: "next" }), { icon: "step", iconOnly: true, primary: isSettled })}
    ${button(claim, () => send({ type: "toggle" }), { off: !bout || isSettled })}
  </div>`;
}

/**
 * The ladder, on its side, with the rungs that are climbed.
 * @param {Ladder} ladder
 */
function rails({ rung, rungs, difficulty, scores }) {
  const width = rungs * RUNG_PITCH;
  const step = (/** @type {Ladder["scores"][number]} */ score, /** @type {number} */ index) => {
    const [across, state] = [(index + 0.5) * RUNG_PITCH, !score ? "" : score.isHelped ? "climbed helped" : "climbed"];
    const here = index + 1 === rung ? svg`<circle class="here" cx=${across} cy="9" r="7" />` : nothing;
    return svg`${here}<path class=${state} d="M${across} 3v12" />`;
  };
  return html`<svg class="rails ${difficulty ? "unearned" : ""}" viewBox="0 0 ${width} 18" aria-hidden="true">
    ${svg`<path d="M2 3H${width - 2}M2 15H${width - 2}" />`}${scores.map(step)}</svg>`;
}

/**
 * The same monster and the reader's score, without their moves.
 * @param {Ladder} ladder
 * @param {number} score
 * @returns {Record<string, string>}
 */
const challengeTo = ({ rung, difficulty, seed }, score) => ({
  ...(difficulty ? { difficulty, seed: `${seed}` } : { rung: `${rung}` }),
  rival: `${score}`,
});

/**
 * @param {Ladder} ladder
 * @param {Bout} bout
 * @param {Ui} ui
 */
function contest(ladder, bout, ui) {
  const { say, send, shows, startAgain } = ui;
  const { step, now, aim, result, isProving } = bout;
  const task = {
    status: aimInWords(say, aim) ?? narrate(ui, ladder, bout),
    nudge: nudge(say, ladder, bout),
    isDone: result !== undefined,
    plays: true,
  };
  const { status, help } = helped(ui, task);
  const isOwn = result !== undefined && !ladder.shown && shows("share");
  const swing = (/** @type {number} */ move) => send({ type: "swing", move });
  const happening = swingTo(bout, step, { aimed: cutBy(aim) });
  const field = () => battlefield(say, happening, now.condition, ladder.shown ? nothing : slashable(bout, send));
  const swings = () => swingButtons(say, bout, { isLocked: ladder.shown, happening }, swing);
  const isLost = !isProving && (now.condition === "victorious" || now.condition === "invincible");
  const again = isLost && startAgain && button(say("start-again"), startAgain, { primary: true });
  return {
    stage: isProving ? sums(say, bout) : field(),
    choices: isProving ? claimControls(ladder, bout, ui) : swings(),
    status,
    meanwhile: isProving ? undefined : meanwhile(say, bout, happening),
    help: [
      button(say("fight.undo"), () => send({ type: "undo" }), {
        icon: "undo",
        off: step === 0 || isProving,
        repeats: true,
      }),
      isOwn ? button(say("ladder.challenge"), ui.openShare) : help,
      again || nothing,
    ],
    otherLink: isOwn ? { label: say("ladder.challenge.link"), state: challengeTo(ladder, result) } : undefined,
  };
}

/**
 * @param {Ladder} ladder
 * @param {Ui} ui
 */
export function view(ladder, ui) {
  const waiting = { stage: nothing, choices: nothing, status: ui.waiting() };
  const { stage, choices, ...drawing } = ladder.bout ? contest(ladder, ladder.bout, ui) : waiting;
  return {
    ...drawing,
    top: topBar(ladder, ui),
    scene: html`<div class="arena">${stage}</div>${rails(ladder)}`,
    controls: html`<div class="moves-or-claim">${choices}</div>`,
  };
}
