// What is drawn around a program's result: the editor, Run, faults, and what it printed.

import { html, nothing } from "lit-html";
import layout from "prism-code-editor/layout.css";
import { button, buttons, labelled, select } from "../figure/controls.js";
import { helped } from "../figure/help.js";
import { sentences } from "../figure/words.js";
import { editor } from "./editor.js";
import styles from "./panel.css";
import { LANGUAGES, LONGEST_PROGRAM } from "./program.js";
import { SECONDS } from "./sandbox.js";

export const panelStyles = [layout, styles];
const NAMES = { python: "Python", javascript: "JavaScript" };

/**
 * @param {import("../figure/words.js").Words} say
 * @param {import("./sandbox.js").Fault} fault
 * @param {import("../figure/words.js").Values} values
 */
function faultInWords(say, { kind, line, call = "", message = "" }, values) {
  const isWrongValue = ["colour", "rows", "plain", "moves"].includes(kind);
  return sentences(
    line !== undefined && say("code.line", { line: `${line}` }),
    say(`code.fault.${kind}`, { ...values, message, call, seconds: SECONDS, max: LONGEST_PROGRAM }),
    call !== "" && !isWrongValue && say("code.during", { call }),
  );
}

/**
 * @template Result
 * @param {import("./program.js").Program<Result>} program
 * @param {import("../figure/types.js").Ui<ReturnType<typeof import("../figure/schema.js").aid>, import("./program.js").Action>} ui
 * @param {object} task
 * @param {unknown} task.picture of the result, or a function of the frame
 * @param {string} task.status
 * @param {string} task.nudge
 * @param {import("../figure/words.js").Values} task.values for the wording of a fault
 * @returns {import("../figure/types.js").Drawing}
 */
export function codePanel(program, ui, { picture, status, nudge, values }) {
  const { say, send } = ui;
  const { language, code, starter, answer, stashed, request, outcome } = program;
  const { fault, printed = [], isCut } = outcome ?? {};
  const line = fault?.line;
  const said = helped(ui, {
    status: request ? say("code.running") : fault ? "" : status,
    nudge,
    isDone: code === answer,
  });

  const edit = (/** @type {string} */ code) => send({ type: "edit", code });
  const contents = {
    code,
    language,
    label: say("code.editor"),
    faultyLine: outcome?.code === code ? line : undefined,
    edit,
  };
  const output = html`<pre class="printed" role="log" tabindex="0" aria-label=${say("code.printed")}>${printed.join("\n")}${isCut ? "\n…" : ""}</pre>`;
  const scene = (/** @type {import("../figure/types.js").Frame} */ frame) =>
    html`<div class="result">${picture instanceof Function ? picture(frame) : picture}</div>${printed.length > 0 ? output : nothing}`;
  const languages = labelled(LANGUAGES, (language) => NAMES[language]);
  return {
    top: editor(contents),
    scene,
    status: said.status,
    alert: fault && said.status === "" ? faultInWords(say, fault, values) : undefined,
    controls: buttons(
      select(say("code.language"), language, languages, (language) => send({ type: "language", language })),
      button(say("code.run"), () => send({ type: "run" }), { icon: "play", primary: true, off: Boolean(request) }),
      button(say("work.stop"), () => send({ type: "stop" }), { off: !request }),
    ),
    help: said.help,
    more: buttons(
      button(say("code.reset"), () => send({ type: "reset" }), { off: code === starter }),
      button(say("code.restore"), () => send({ type: "restore" }), { off: stashed === undefined }),
    ),
  };
}
