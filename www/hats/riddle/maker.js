// The maker's controls: one panel at a time.

import { html } from "lit-html";
import { button, buttons, labelled, select, stepper } from "../../figure/controls.js";
import { range } from "../../figure/motion.js";
import { colorName, LETTERS } from "../colors.js";
import { PANELS } from "./edit.js";
import { answerInWords, nameOf } from "./wording.js";

/**
 * @typedef {import("./model.js").Riddle} Riddle
 * @typedef {import("./view.js").Ui} Ui
 */

const LARGEST_STOCK = 99;
const SIGHTS = /** @type {const} */ (["ahead", "all", "neighbours", "own"]);

/** The person whom the boxes name, even after some have left. @param {Riddle} riddle */
export const picked = ({ picks, people }) => Math.min(picks.who, people - 1);

/**
 * @param {Riddle} riddle
 * @param {Ui} ui
 * @param {Partial<Riddle["picks"]>} change
 */
export const pick = ({ picks }, { set }, change) => set({ picks: { ...picks, ...change } });

/** @type {(riddle: Riddle, ui: Ui) => unknown} */
function peoplePanel({ people, mostPeople }, { say, send }) {
  return stepper(say, say("prisoners"), people, [1, mostPeople], (people) => send({ type: "people", people }));
}

/** @type {(riddle: Riddle, ui: Ui) => unknown} */
function stockPanel(riddle, ui) {
  const [{ stock, picks }, { say, send }] = [riddle, ui];
  const { color } = picks;
  const colors = labelled(range(LETTERS.length), (color) => colorName(say, color));
  return [
    select(say("riddle.color"), color, colors, (color) => pick(riddle, ui, { color })),
    stepper(say, say("riddle.in-stock"), stock[color] ?? 0, [0, LARGEST_STOCK], (count) =>
      send({ type: "stock", color, count }),
    ),
  ];
}

/** @type {(riddle: Riddle, ui: Ui) => unknown} */
function sightPanel(riddle, ui) {
  const [{ sight, sees, people }, { say, send }] = [riddle, ui];
  const sights = labelled(SIGHTS, (name) => say(`riddle.sight.${name}`));
  const choose = (/** @type {(typeof SIGHTS)[number]} */ name) =>
    send({ type: "sight", seeing: name === "own" ? { lists: sees } : { rule: name } });
  const watchers = labelled(range(people), (who) => nameOf(say, who));
  return [
    select(say("riddle.sight"), sight ?? "own", sights, choose),
    select(say("riddle.watcher"), picked(riddle), watchers, (who) => pick(riddle, ui, { who })),
  ];
}

/** @type {(riddle: Riddle, ui: Ui) => unknown} */
function answersPanel(riddle, ui) {
  const [{ people, stock, picks, story }, { say, send }] = [riddle, ui];
  const speakers = [...range(people).map(String), "all"];
  const speaker = picks.isEveryone ? "all" : String(picked(riddle));
  const named = (/** @type {string} */ who) => (who === "all" ? say("riddle.everyone") : nameOf(say, Number(who)));
  const chooseSpeaker = (/** @type {string} */ who) =>
    pick(riddle, ui, who === "all" ? { isEveryone: true } : { isEveryone: false, who: Number(who) });
  const hands = stock.flatMap((_, color) => [true, false].map((hand) => ({ knows: false, hand, color })));
  const sayable = [{ knows: false }, { knows: true }, ...stock.map((_, color) => ({ knows: true, color })), ...hands];
  const answers = sayable.map((said, index) => /** @type {const} */ ([index, answerInWords(say, said)]));
  const answer = picks.answer < sayable.length ? picks.answer : 0;
  const speaking = picks.isEveryone ? range(people) : [picked(riddle)];
  const said = speaking.map((who) => ({ who, knows: false, ...sayable[answer] }));
  const add = (/** @type {boolean} */ isTogether) => () => send({ type: "say", said, isTogether });
  const off = !story?.turns.length;
  return [
    select(say("riddle.speaker"), speaker, labelled(speakers, named), chooseSpeaker),
    select(say("riddle.answer"), answer, answers, (answer) => pick(riddle, ui, { answer })),
    buttons(
      button(say("riddle.say"), add(false), { primary: true }),
      button(say("riddle.say.together"), add(true), { off }),
      button(say("riddle.unsay"), () => send({ type: "unsay" }), { off, repeats: true }),
    ),
  ];
}

/** @type {Record<string, Riddle["panel"]>} */
const HOLDERS = { people: "people", stock: "stock", sees: "sight", turns: "answers" };

/** What the maker calls the place where a field is set. @type {(say: Ui["say"], field: string) => string} */
export const panelWith = (say, field) => say(`riddle.panel.${HOLDERS[field.replace(/\W.*/, "")] ?? "stock"}`);

const CONTENTS = { people: peoplePanel, stock: stockPanel, sight: sightPanel, answers: answersPanel };

/**
 * @param {Riddle} riddle
 * @param {Ui} ui
 */
export function makerControls(riddle, ui) {
  const { say, set } = ui;
  const tab = (/** @type {Riddle["panel"]} */ panel) =>
    button(say(`riddle.panel.${panel}`), () => set({ panel }), { pressed: panel === riddle.panel });
  return [
    buttons(PANELS.map(tab)),
    html`<div class="panel ${riddle.panel}-panel ${riddle.panel === "answers" ? "unlabelled" : ""}">${CONTENTS[riddle.panel](riddle, ui)}</div>`,
  ];
}
