import { html, nothing } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { range } from "../../figure/motion.js";
import { colorName, colorNames } from "../colors.js";
import { linePicture } from "../pictures/lines.js";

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
function narrate({ table, signals, clash, blanks, blamed, listeners, isAsking, isTooSoon, isWaiting, grown }, say) {
  if (isAsking && isTooSoon) return say("team.too-soon");
  if (isWaiting) return say("team.waiting");
  if (isAsking && blamed === undefined) return say("team.ask");
  if (isAsking && clash && blamed) {
    const hat = table.hats[clash.indices[0] ?? 0]?.[blamed - 1] ?? 0;
    return say("team.not-stuck", { number: blamed + 1, color: colorName(say, hat) });
  }
  if (clash) return say(table.hats.length > 2 ? "team.clash" : "team.clash.two", { number: clash.position + 1 });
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
function controls({ listeners, isAsking, isWaiting }, { say, send }) {
  const toTable = { focus: ".lines button:not([aria-disabled])" };
  const add = button(say("team.add"), () => send({ type: "split" }, toTable), { icon: "plus", primary: true });
  if (isWaiting) return buttons(add);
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
    scene: picture(team, ui),
    controls: controls(team, ui),
    ...helped(ui, {
      status: narrate(team, say),
      nudge: say(grown ? "team.nudge.copies" : "team.nudge"),
      isDone: table.works,
    }),
  };
}
