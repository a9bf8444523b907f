import { html, nothing } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { range } from "../../figure/motion.js";
import { sentences } from "../../figure/words.js";
import { colorName, colorNames } from "../colors.js";
import { linePicture } from "../pictures/lines.js";
import { everyTable, lonePicture } from "./pictures.js";

/**
 * @typedef {import("./model.js").Team} Team
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

/**
 * @param {Team} team
 * @param {Ui} ui
 */
function picture({ table, signals, kept, clash, isAsking, isWaiting }, { say, send }) {
  const shown = { ...table, signals, kept, clashes: clash ? [clash] : [] };
  return linePicture(shown, {
    name: (signal) => colorName(say, signal),
    isAsking,
    isWaiting,
    touch: (row) => send({ type: "row", row }),
    describe: ({ hats, signal, isClashing }) =>
      say(signal === undefined ? "team.row.blank" : isClashing ? "team.row.clash" : "team.row", {
        hats: colorNames(say, hats),
        word: colorName(say, signal ?? 0),
      }),
  });
}

/**
 * @param {Team} team
 * @param {import("../../figure/types.js").Words} say
 */
function narrate(team, say) {
  const { table, signals, clash, blanks, blamed, listeners, tossed, rivals } = team;
  const { isAsking, isTooSoon, isWaiting, isAlone, grown } = team;
  if (isAlone) return tossed === undefined ? say("team.alone") : say("team.even", { word: colorName(say, tossed) });
  if (rivals) return say("team.rivals", { count: rivals.length, working: rivals.filter(({ works }) => works).length });
  if (isAsking && isTooSoon) return say("team.too-soon");
  if (isWaiting) return say("team.waiting");
  if (isAsking && blamed === undefined) return say("team.ask");
  if (isAsking && clash && blamed) {
    const hat = table.hats[clash.indices[0] ?? 0]?.[blamed - 1] ?? 0;
    return say("team.not-stuck", { number: blamed + 1, color: colorName(say, hat) });
  }
  if (clash) {
    const trouble = say(listeners > 1 ? "team.clash" : "team.clash.two", { number: clash.position + 1 });
    return sentences(blamed === clash.position && say("team.yes"), trouble);
  }
  const [own = 0, ...ahead] = table.hats[1] ?? [];
  const example = { word: colorName(say, signals[1] ?? 0), color: colorName(say, own) };
  if (table.works)
    return listeners > 1
      ? say("team.works", { ...example, hats: colorNames(say, ahead) })
      : say("team.works.two", example);
  return say(grown ? "team.copies" : "team.start", { count: blanks, number: listeners + 1 });
}

/**
 * @param {Team} team
 * @param {Ui} ui
 */
function controls({ listeners, tossed, rivals, grown, hasBeenAlone, isAlone, isAsking, isWaiting }, { say, send }) {
  const toTable = { focus: ".lines button:not([aria-disabled])" };
  const add = button(say("team.add"), () => send({ type: "split" }, toTable), { icon: "plus", primary: true });
  const toss = (/** @type {number} */ color) =>
    button(say("line.say", { color: colorName(say, color) }), () => send({ type: "toss", color }), {
      pressed: color === tossed,
    });
  const join = button(say("team.friend"), () => send({ type: "split" }, toTable), {
    primary: true,
    off: tossed === undefined,
  });
  const onward = html`<div class="buttons ${tossed === undefined ? "unearned" : ""}">${join}</div>`;
  if (isAlone) return buttons([0, 1].map(toss), onward);
  if (isWaiting) return buttons(add);
  if (rivals) return everyTable(say, rivals);
  if (grown || hasBeenAlone) return html`<div class="no-buttons"></div>`;
  if (listeners === 1) return nothing;
  const blame = (/** @type {number} */ place) =>
    button(say("team.hat", { number: place + 2 }), () => send({ type: "blame", position: place + 1 }), {
      off: !isAsking,
      primary: isAsking,
    });
  return html`<div role="group" aria-label=${say("team.which")}>${buttons(range(listeners).map(blame))}</div>`;
}

/**
 * @param {Team} team
 * @param {Ui} ui
 */
export function view(team, ui) {
  const [{ table, grown }, { say }] = [team, ui];
  return {
    scene: team.isAlone ? lonePicture(say, team.tossed) : picture(team, ui),
    controls: controls(team, ui),
    ...helped(ui, {
      status: narrate(team, say),
      nudge: say(grown ? "team.nudge.copies" : "team.nudge"),
      isDone: table.works,
    }),
  };
}
