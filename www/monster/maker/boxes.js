// The boxes that the form is made of.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { tickBox, typedIn } from "../../figure/controls.js";
import { typingRun } from "../../figure/history.js";

/**
 * @param {{field: string, alert: unknown} | undefined} mistake
 * @param {(run?: string) => void} changed
 */
export function formBoxes(mistake, changed) {
  /** @type {(change: () => unknown, run?: string) => void} */
  const edit = (change, run) => {
    change();
    changed(run);
  };
  return {
    edit,
    /**
     * @template {string} Key
     * @param {string} label
     * @param {Partial<Record<Key, string>>} owner
     * @param {Key} key
     * @param {{field: string, holds: "count" | "cut" | "share" | "words"}} what
     */
    box(label, owner, key, { field, holds }) {
      const value = owner[key] ?? "";
      const typed = (/** @type {Event} */ event) =>
        edit(() => Object.assign(owner, { [key]: typedIn(event) }), typingRun(field, value, typedIn(event)));
      const isWrong = Boolean(mistake && `${field}.`.startsWith(`${mistake.field.replace(/\[\d\]$/, "")}.`));
      return html`<label class="field holds-${holds}"><span>${label}</span>
        <input inputmode=${holds === "count" || holds === "cut" ? "numeric" : "text"} aria-invalid=${isWrong}
          .value=${live(value)} @input=${typed}></label>`;
    },
    /** @type {(label: string, isOn: boolean, toggle: () => unknown) => unknown} */
    tick: (label, isOn, toggle) => tickBox(label, isOn, () => edit(toggle)),
    /** The mistake is shown in the group that has its field. @type {(legend: string, fields: string[], content: unknown) => unknown} */
    group: (legend, fields, content) =>
      html`<fieldset class="stack"><legend>${legend}</legend><div class="row fields">${content}</div>
        ${fields.some((field) => mistake?.field.startsWith(field)) ? mistake?.alert : nothing}</fieldset>`,
  };
}
