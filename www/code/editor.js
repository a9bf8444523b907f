// The box that a program is written in.

import { html, render } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { createEditor } from "prism-code-editor";
import { addEditorHotkey, indentSelectedLines } from "prism-code-editor/commands";
import "prism-code-editor/prism/languages/javascript";
import "prism-code-editor/prism/languages/python";
import { getLineBefore, insertText } from "prism-code-editor/utils";
import { button } from "../figure/controls.js";
import { LONGEST_PROGRAM } from "./limits.js";

/**
 * @typedef {object} Contents
 * @property {string} code
 * @property {import("./program.js").Language} language
 * @property {number | undefined} faultyLine
 * @property {import("../figure/words.js").Words} say
 * @property {(action: import("./program.js").Action) => void} send
 */

const INDENTS = { python: 4, javascript: 2 };

/** Tab is left to move the focus, so Enter and other keys do the indenting. */
class Editor extends Directive {
  #editor = createEditor(null, { language: "python", value: "", wordWrap: true });
  #box = document.createElement("div");
  /** @type {Contents | undefined} */
  #contents;

  /** @param {import("lit-html/directive.js").PartInfo} part */
  constructor(part) {
    super(part);
    const [editor, { textarea }] = [this.#editor, this.#editor];
    const send = (/** @type {import("./program.js").Action} */ action) => this.#contents?.send(action);
    this.#box.className = "editor";
    editor.container.translate = false;
    textarea.setAttribute("autocorrect", "off");
    textarea.addEventListener("focus", () => send({ type: "want" }));
    textarea.addEventListener("input", () => send({ type: "edit", code: textarea.value }));
    textarea.addEventListener("beforeinput", (event) => {
      const added = (event.data?.length ?? 0) - (textarea.selectionEnd - textarea.selectionStart);
      if (added <= 0 || textarea.value.length + added <= LONGEST_PROGRAM) return;
      event.preventDefault();
      send({ type: "too-long" });
    });
    addEditorHotkey(editor, "Enter", () => this.#startLine());
    addEditorHotkey(editor, "Backspace", () => this.#deleteIndent());
    addEditorHotkey(editor, "Mod+]", () => this.#indent());
    addEditorHotkey(editor, "Mod+[", () => this.#indent(true));
    for (const key of ["Ctrl+Enter", "Meta+Enter"]) addEditorHotkey(editor, key, () => send({ type: "run" }) ?? true);
  }

  #startLine() {
    const editor = this.#editor;
    const line = getLineBefore(editor.value, editor.getSelection()[0]);
    const deeper = /[:{]\s*$/.test(line) ? " ".repeat(editor.options.tabSize ?? 0) : "";
    insertText(editor, `\n${line.match(/^\s*/)?.[0]}${deeper}`);
    return true;
  }

  /** One space less would be a mistake in Python, so it goes back to the last whole indent. */
  #deleteIndent() {
    const editor = this.#editor;
    const [start, end] = editor.getSelection();
    const line = getLineBefore(editor.value, start);
    if (start !== end || !/^ +$/.test(line)) return false;
    insertText(editor, "", start - 1 - ((line.length - 1) % (editor.options.tabSize ?? 1)), start);
    return true;
  }

  /** @param {boolean} [less] */
  #indent(less) {
    const editor = this.#editor;
    const [start, end] = editor.getSelection();
    // The library's command passes over a blank line, which is where a new line begins.
    if (!less && start === end && getLineBefore(editor.value, start).trim() === "")
      insertText(editor, " ".repeat(editor.options.tabSize ?? 0));
    else indentSelectedLines(editor, less);
    return true;
  }

  /** A phone's keyboard has no Tab. @param {import("../figure/words.js").Words} say */
  #keys(say) {
    const keepFocus = (/** @type {Event} */ event) => event.preventDefault();
    const key = { iconOnly: true, repeats: true };
    return html`<div class="keys" @mousedown=${keepFocus}>
      ${button(say("code.outdent"), () => this.#indent(true), { ...key, icon: "outdent" })}
      ${button(say("code.indent"), () => this.#indent(), { ...key, icon: "indent" })}</div>`;
  }

  /** @param {Contents} contents */
  render(contents) {
    const { code, language, say, faultyLine } = contents;
    const editor = this.#editor;
    this.#contents = contents;
    const isSame = editor.value === code || editor.value.trim() + code.trim() === "";
    if (!isSame || language !== editor.options.language || editor.options.tabSize !== INDENTS[language])
      editor.setOptions({ value: code, language, tabSize: INDENTS[language] });
    editor.textarea.setAttribute("aria-label", say("code.editor"));
    // The first of its lines holds the textarea.
    for (const [number, line] of [...editor.lines].entries()) line.classList.toggle("faulty", number === faultyLine);
    render([editor.container, this.#keys(say)], this.#box);
    return this.#box;
  }
}

export const editor = directive(Editor);
