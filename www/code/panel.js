// What is drawn for any program: the editor, Run, faults, and what it printed.

import { html, nothing } from "lit-html";
import layout from "prism-code-editor/layout.css";
import { button } from "../figure/controls.js";
import { typingRun } from "../figure/history.js";
import { sentences } from "../figure/words.js";
import { editor } from "./editor.js";
import { WRONG_VALUES } from "./fault.js";
import { LONGEST_PROGRAM, MOST_MEGABYTES, SECONDS } from "./limits.js";
import styles from "./panel.css";

export const panelStyles = [layout, styles];
export const NAMES = { python: "Python", javascript: "JavaScript" };

/**
 * @param {import("../figure/words.js").Words} say
 * @param {import("./fault.js").Fault} fault
 * @param {import("../figure/words.js").Values} values
 */
function faultInWords(say, { kind, line, origin, call = "", message = "" }, values) {
  const limits = { seconds: SECONDS, max: LONGEST_PROGRAM, megabytes: MOST_MEGABYTES };
  return sentences(
    line !== undefined && say("code.line", { line: `${line}` }),
    say(`code.fault.${kind}`, { ...values, ...limits, message, call, cell: origin?.cell ?? 0 }),
    origin?.line !== undefined && say("code.origin", { cell: origin.cell, line: `${origin.line}` }),
    call !== "" && !WRONG_VALUES.some((wrong) => wrong === kind) && say("code.during", { call }),
  );
}

/**
 * @template Result
 * @param {import("./program.js").Program<Result>} program
 * @param {Pick<import("../figure/types.js").Ui<{}, import("./program.js").Action>, "say" | "send">} ui
 * @param {import("../figure/words.js").Values} [values] for the wording of a fault
 */
export function programParts(
  { language, code, request, outcome, progress, canRun, isStale },
  { say, send },
  values = {},
) {
  const { fault, printed = [] } = outcome ?? {};
  const faultyLine = outcome?.code === code ? fault?.line : undefined;
  const fetching = say("code.fetching", { language: NAMES[language] });
  const bar = progress === undefined ? nothing : html`<progress aria-label=${fetching} .value=${progress}></progress>`;
  const typed = (/** @type {import("./program.js").Action} */ action) =>
    send(action, { run: action.type === "edit" ? typingRun("code", code, action.code) : undefined });
  return {
    editor: html`<div class="program">${editor({ code, language, faultyLine, say, send: typed })}${bar}</div>`,
    buttons: [
      button(say("code.run"), () => send({ type: "run" }), { icon: "play", primary: true, off: !canRun }),
      button(say("work.stop"), () => send({ type: "stop" }), { off: !request }),
    ],
    waiting: request && (progress === undefined ? say("code.running") : fetching),
    stale: isStale ? say("code.stale") : undefined,
    fault: fault && faultInWords(say, fault, values),
    output:
      printed.length > 0
        ? html`<pre class="printed ${isStale ? "stale" : ""}" role="log" tabindex="0" translate="no" aria-label=${say("code.printed")}>${printed.join("\n")}</pre>`
        : nothing,
  };
}
