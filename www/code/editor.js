// The box that a program is written in.

import { Directive, directive } from "lit-html/directive.js";
import { createEditor } from "prism-code-editor";
import "prism-code-editor/prism/languages/javascript";
import "prism-code-editor/prism/languages/python";
import { getLineBefore, insertText } from "prism-code-editor/utils";

/** @typedef {{code: string, language: string, label: string, faultyLine?: number, edit(code: string): void}} Contents */

/** Tab is left to move the focus, so Enter does the indenting. */
class Editor extends Directive {
  #editor = createEditor(null, { language: "python", value: "", wordWrap: true });
  /** @type {Contents | undefined} */
  #contents;

  /** @param {import("lit-html/directive.js").PartInfo} part */
  constructor(part) {
    super(part);
    const editor = this.#editor;
    editor.textarea.setAttribute("autocorrect", "off");
    editor.textarea.addEventListener("input", () => this.#contents?.edit(editor.textarea.value));
    editor.keyCommandMap.Enter = (_, [start], value) => {
      const line = getLineBefore(value, start);
      const deeper = /:\s*$/.test(line) ? "    " : /\{\s*$/.test(line) ? "  " : "";
      insertText(editor, `\n${line.match(/^\s*/)?.[0]}${deeper}`);
      return true;
    };
  }

  /** @param {Contents} contents */
  render(contents) {
    const { code, language, label, faultyLine = 0 } = contents;
    const editor = this.#editor;
    const isSame = editor.value === code || editor.value.trim() + code.trim() === "";
    if (!isSame || language !== editor.options.language) editor.setOptions({ value: code, language });
    editor.textarea.setAttribute("aria-label", label);

    // The first of its lines holds the textarea.
    const lines = [...editor.lines];
    for (const [number, line] of lines.entries()) line.classList.toggle("faulty", number > 0 && number === faultyLine);
    if (faultyLine && faultyLine !== this.#contents?.faultyLine)
      editor.container.scrollTop = (lines[faultyLine]?.offsetTop ?? 0) - 40;
    this.#contents = contents;
    return editor.container;
  }
}

export const editor = directive(Editor);
