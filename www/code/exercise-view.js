// An exercise's editor and controls, around the picture of its result.

import { html, nothing } from "lit-html";
import { labelled, select } from "../figure/controls.js";
import { helped } from "../figure/help.js";
import { NAMES, programParts } from "./panel.js";
import { LANGUAGES } from "./program.js";

/**
 * @template Result
 * @param {import("./exercise.js").Exercise<Result>} exercise
 * @param {import("../figure/types.js").Ui<typeof import("../figure/schema.js").AID, import("./exercise.js").Action>} ui
 * @param {object} task
 * @param {unknown} task.picture of the result, or a function of the frame
 * @param {string} task.legend what the function is given, and returns
 * @param {string | undefined} task.verdict
 * @param {string} task.nudge
 * @param {import("../figure/words.js").Values} task.values for the wording of a fault
 * @returns {import("../figure/types.js").Drawing}
 */
export function exerciseView(exercise, ui, { picture, legend, verdict, nudge, values }) {
  const { say, send } = ui;
  const { language, code, answer } = exercise;
  const { editor, buttons: running, waiting, stale, fault, output } = programParts(exercise, ui, values);
  const status = waiting ?? (fault ? "" : (stale ?? verdict ?? legend));
  const said = helped(ui, { status, nudge, isDone: code === answer });
  const languages = labelled(LANGUAGES, (language) => NAMES[language]);
  const choose = (/** @type {import("./program.js").Language} */ language) => send({ type: "language", language });
  return {
    top: editor,
    scene: (frame) =>
      html`<div class="result ${stale ? "stale" : ""}">${picture instanceof Function ? picture(frame) : picture}</div>`,
    status: said.status,
    alert: said.status === "" ? fault : undefined,
    controls: html`<div class="buttons unlabelled">${select(say("code.language"), language, languages, choose)}${running}</div>`,
    help: said.help,
    below: [said.status === legend ? nothing : html`<p class="note legend">${legend}</p>`, output],
  };
}
