import { html, nothing } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { range } from "../../figure/motion.js";
import { wordProblem } from "../../figure/problem.js";
import { colorName } from "../colors.js";
import { strip } from "../rows.js";
import { castOf } from "./casts.js";
import { board } from "./deals.js";
import { makerControls, panelWith, pick, picked } from "./maker.js";
import { hasFallen } from "./model.js";
import { narrate } from "./narration.js";
import { gathering } from "./scene.js";
import { turnInWords } from "./wording.js";

/**
 * @typedef {import("./model.js").Riddle} Riddle
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

/**
 * The hats that the reader sees, or that follow for an author.
 * @param {Riddle} riddle
 */
function knownHats({ story, sees, you, verdict, isMaking }) {
  if (isMaking) return story?.end.hats.map((colors) => (colors.length === 1 ? colors[0] : undefined)) ?? [];
  return story?.truth?.hats.map((hat, who) => (verdict?.isSolved || sees[you]?.includes(who) ? hat : undefined)) ?? [];
}

/**
 * @param {Riddle} riddle
 * @param {Ui} ui
 */
function scene(riddle, ui) {
  const { story, stock, sees, you, heard, touched, verdict, isMaking, panel } = riddle;
  const supposed = touched ?? verdict?.objection;
  const answers = story?.turns.slice(0, heard).flatMap((said, turn) => said.map((one) => ({ ...one, turn }))) ?? [];
  const objector = supposed && hasFallen(supposed, heard) ? supposed.fall?.answer.who : undefined;
  const choose = (/** @type {number} */ other) =>
    panel === "sight"
      ? ui.send({ type: "see", who: picked(riddle), other })
      : pick(riddle, ui, { who: other, isEveryone: false });
  const crowd = gathering(ui.say, {
    cast: castOf(riddle),
    stock,
    sees,
    hats: supposed?.hats ?? knownHats(riddle),
    said: sees.map((_, who) => answers.findLast((answer) => answer.who === who)),
    you: isMaking ? undefined : you,
    watched: riddle.watched ?? objector ?? (isMaking ? picked(riddle) : you),
    isSupposed: Boolean(supposed),
    isSolved: Boolean(verdict?.isSolved),
    touch: isMaking ? choose : (who) => ui.send({ type: "look", who }),
  });
  return html`<div class="riddle ${isMaking ? "making" : ""}">${crowd}${board(riddle, ui)}</div>`;
}

/**
 * @param {Riddle} riddle
 * @param {Ui} ui
 */
function transcript({ story, heard, people }, { say }) {
  const turns = story?.turns.slice(0, heard) ?? [];
  return html`<ol class="transcript note" aria-label=${say("riddle.transcript")}>
    ${turns.map((turn) => html`<li>${turnInWords(say, turn, { people })}</li>`)}</ol>`;
}

/**
 * @param {Riddle} riddle
 * @param {Ui} ui
 */
function making(riddle, ui) {
  const [{ story, refusal }, { say, send }] = [riddle, ui];
  const you = picked(riddle);
  const play = () => send({ type: "play", you });
  return {
    name: say("riddle.maker"),
    alert: refusal && wordProblem(say, refusal, panelWith(say, refusal.field)),
    controls: makerControls(riddle, ui),
    help: button(say("riddle.play", { number: you + 1 }), play, {
      icon: "play",
      off: story?.truth?.fall !== null,
    }),
    more: transcript(riddle, ui),
  };
}

/**
 * @param {Riddle} riddle
 * @param {Ui} ui
 * @param {string} status
 */
function playing(riddle, ui, status) {
  const [{ stock, verdict }, { say, send, shows }] = [riddle, ui];
  const off = !verdict || verdict.isSolved;
  const answer = (/** @type {number | undefined} */ color) => {
    const label =
      color === undefined
        ? say("riddle.unsure")
        : html`${strip([castOf(riddle).small(color)])}${colorName(say, color)}`;
    return button(label, () => send({ type: "answer", color }), { off });
  };
  const colors = range(stock.length).filter((color) => stock[color]);
  const make = () => send({ type: "make" });
  // The maker says what follows, which is the answer.
  const change = shows("settings") && shows("solution") ? button(say("riddle.make"), make) : nothing;
  const aid = helped(ui, { status, nudge: say("riddle.nudge"), isDone: off });
  return {
    name: say("hat-riddle.name"),
    status: aid.status,
    help: [riddle.hasEdited ? change : nothing, aid.help],
    controls: html`<div class="buttons answers">${colors.map(answer)}${answer(undefined)}</div>`,
    more: [riddle.hasEdited || change === nothing ? nothing : buttons(change), transcript(riddle, ui)],
  };
}

/**
 * @param {Riddle} riddle
 * @param {Ui} given
 */
export function view(riddle, given) {
  const ui = { ...given, say: castOf(riddle).words(given.say) };
  const status = narrate(ui, riddle);
  return { scene: scene(riddle, ui), status, ...(riddle.isMaking ? making(riddle, ui) : playing(riddle, ui, status)) };
}
