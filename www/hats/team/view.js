import { nothing } from "lit-html";
import { button, buttons } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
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
function picture({ table, signals, kept, clash, isWaiting }, { say, send }) {
  const shown = { ...table, signals, kept, clashes: clash ? [clash] : [] };
  return linePicture(shown, {
    name: (signal) => colorName(say, signal),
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
function narrate({ table, clash, blanks, isWaiting, grown }, say) {
  if (isWaiting) return say("team.waiting");
  if (clash) return say(table.hats.length > 2 ? "team.clash" : "team.clash.two", { number: clash.position + 1 });
  return table.works ? say("team.works") : say(grown ? "team.copies" : "team.start", { count: blanks });
}

/**
 * @param {Team} team
 * @param {Ui} ui
 */
export function view(team, ui) {
  const { say, send } = ui;
  const { table, grown, isWaiting } = team;
  const split = () => send({ type: "split" }, { focus: ".lines button:not([aria-disabled])" });
  const add = button(say("team.add"), split, { icon: "plus", primary: true, off: !isWaiting });
  return {
    scene: picture(team, ui),
    controls: grown ? buttons(add) : nothing,
    ...helped(ui, {
      status: narrate(team, say),
      nudge: say(grown ? "team.nudge.copies" : "team.nudge"),
      isDone: table.works,
    }),
  };
}
