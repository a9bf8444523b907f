import { html } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { sentences } from "../../figure/words.js";
import { answers, nextDeal } from "../answers.js";
import { colorName } from "../colors.js";
import { peopleIn } from "../people.js";
import { ruleCard } from "../signal/art.js";
import { countedByCard, placesOf } from "../signal/line.js";
import { streakInWords } from "../signal/streak.js";
import { yard } from "../yard.js";
import { countsPicture, twoCounts } from "./counts.js";
import { goals } from "./model.js";

/**
 * @typedef {import("./model.js").Listening} Listening
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 * @typedef {import("../../figure/types.js").Words} Words
 */

/** The quicker count is pointed out only once the slower one has been seen twice. @param {Listening} listening */
const isQuick = ({ streak }) => streak.length > 2;

/** @type {(people: import("../yard.js").Person[], positions: number[]) => import("../yard.js").Person[]} */
const lit = (people, positions) =>
  people.map((person) => (positions.includes(person.position) ? { ...person, light: "lit" } : person));

/**
 * @param {Listening} listening
 * @param {Words} say
 */
function narrate(listening, say) {
  const { card, played, trials, tried, answer, count, word, streak, isLastRound } = listening;
  const counts = twoCounts(listening);
  const name = (color = 0) => colorName(say, color);
  const [own, first] = [answer ?? tried.at(-1), name(played.said[0])];
  if (answer === word)
    return sentences(
      isQuick(listening)
        ? say("listen.notice", { count, color: name(card.counted), own: name(word) })
        : say(counts.first === counts.own ? "listen.alike" : "listen.differ", { own: name(word) }),
      streakInWords(say, streak),
    );
  const trial = own === undefined ? undefined : trials[own];
  if (!trial) return say(isLastRound ? "listen.last" : "listen.start", { first, second: name(played.said[1]) });
  const values = { own: name(own), count: trial.count, color: name(card.counted), word: name(trial.word), first };
  return sentences(
    answer !== undefined && say("listen.wrong"),
    say(trial.agrees ? "listen.agrees" : "listen.disagrees", values),
  );
}

/**
 * @param {Listening} listening
 * @param {Words} say
 */
function people(listening, say) {
  const { hats, you, card, tried, answer } = listening;
  const counted = isQuick(listening) ? countedByCard(listening) : [];
  if (answer === listening.word) return lit(peopleIn(listening, hats.length), counted);
  const [waiting, hat] = [peopleIn(listening, answer === undefined ? you : you + 1), tried.at(-1)];
  if (hat === undefined || answer !== undefined) return waiting;
  const supposed = waiting.map((person) => (person.isYou ? { ...person, hat, note: say("listen.supposed") } : person));
  const seenByFirst = hats.map((color, position) => (position === you ? hat : position > 0 ? color : undefined));
  return lit(supposed, placesOf(seenByFirst, card.counted));
}

/**
 * @param {Listening} listening
 * @param {Ui} ui
 */
export function view(listening, ui) {
  const { say, send } = ui;
  const { card, seed, tried, answer, streak } = listening;
  const { freed } = goals(listening);
  const tryOn = (/** @type {number} */ color) =>
    button(say("listen.try", { color: colorName(say, color) }), () => send({ type: "try", color }), {
      pressed: color === tried.at(-1),
      off: answer !== undefined || listening.isLastRound,
    });
  return {
    scene: html`<div class="stack">
      ${yard(say, { people: people(listening, say), deal: seed, guardMood: freed ? "dismayed" : "watching", isOpen: freed && listening.isLastRound })}
      <div class="notes">${countsPicture(listening, say)}${ruleCard(say, card, freed)}</div>
    </div>`,
    controls: streak.needsMore
      ? nextDeal(say("card.again"), ui)
      : html`<div class="choices-and-words">${buttons([0, 1].map(tryOn))}
      ${answers(say, { colors: 2, off: answer !== undefined }, (color) => send({ type: "answer", color }))}</div>`,
    ...helped(ui, { status: narrate(listening, say), nudge: say("listen.nudge"), isDone: freed }),
  };
}
