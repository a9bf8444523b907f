import { html } from "lit-html";
import { button, labelled, select, selectNumber } from "../../figure/controls.js";
import { helped } from "../../figure/help.js";
import { peopleIn } from "../people.js";
import { yard } from "../yard.js";
import { goals, OTHERS, TELLS } from "./model.js";

/**
 * @typedef {import("./model.js").Planner} Planner
 * @typedef {import("../../figure/types.js").Ui<typeof import("./model.js").attributes, import("./model.js").Action>} Ui
 */

/**
 * @param {Planner} planner
 * @param {import("../../figure/types.js").Words} say
 */
function scene({ score, played, team, step, last, isGood }, say) {
  const people = peopleIn({ hats: score.worst, played }, step ?? 0).map((person, position) => ({
    ...person,
    ...(step === undefined && { hat: /** @type {const} */ ("none") }),
    ...(position % team === 0 && { caption: "★", note: say("planner.leader") }),
    endsTeam: (position + 1) % team === 0,
  }));
  const moment = step === undefined ? "waiting" : step < last ? "dealt" : isGood ? "grudging" : "gloating";
  return yard(say, {
    people,
    deal: score.worst.join(""),
    guardMood: moment === "dealt" || moment === "gloating" ? "gleeful" : "watching",
    guardSays: say(`planner.guard.${moment}`),
  });
}

/**
 * @param {Planner} planner
 * @param {Ui} ui
 */
export function view(planner, ui) {
  const { say, send, set } = ui;
  const { team, teams, tells, others, score, step, last } = planner;
  const moment = step === undefined ? "start" : step < last ? "playing" : "scored";
  const status = say(`planner.${moment}`, { lines: score.lines, count: score.guaranteed });
  const leaders = labelled(TELLS, (what) => say(`planner.tells.${what}`));
  const followers = labelled(OTHERS, (what) => say(`planner.others.${what}`));
  return {
    scene: scene(planner, say),
    controls: html`<div class="parts">
      ${selectNumber(say("planner.team"), team, teams, (team) => set({ team }))}
      ${select(say("planner.tells"), tells, leaders, (tells) => set({ tells }))}
      ${select(say("planner.others"), others, followers, (others) => set({ others }))}
      ${button(say("planner.try"), () => send({ type: "try" }), { icon: "play", primary: true })}
    </div>`,
    ...helped(ui, { status, nudge: say("planner.nudge"), isDone: goals(planner).half }),
  };
}
