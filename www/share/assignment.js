// What a teacher adds to a shared figure. The figure on the page stays as it is.

import { html } from "lit-html";
import { hiddenBy, sharedWithout } from "../figure/aid.js";
import { labelled, select, tickBox, typedIn } from "../figure/controls.js";
import { LONGEST_INSTRUCTION } from "../figure/schema.js";

/** @typedef {import("./index.js").Menu} Menu */

const NAMES = { en: "English", es: "Español", de: "Deutsch" };
/** What each tick-box hides. */
const HIDDEN = { hints: ["hints"], solutions: ["solution", "verdict"] };

/** Attributes that are shared in place of each figure's own. @type {WeakMap<Element, Record<string, string>>} */
const changes = new WeakMap();

/**
 * With no `lang`, a link follows its reader's browser.
 * @param {Menu} menu
 * @param {Record<string, string>} [other] a state to share in place of the figure's
 * @returns {Record<string, string>}
 */
export function assigned({ element, say, attributes, link }, other) {
  const own = {
    lang: say.language === "en" ? "" : say.language,
    hide: attributes.texts.hide ?? "",
    ...changes.get(element),
  };
  const texts = other ?? { ...sharedWithout(attributes, own.hide), ...link };
  return Object.fromEntries(Object.entries({ ...texts, ...own }).filter(([name, text]) => text || !(name in own)));
}

/** @param {Menu} menu */
export function assignmentBoxes(menu) {
  const { element, say, attributes, refresh } = menu;
  const { lang = "", instruction = "", hide = "" } = assigned(menu);
  const change = (/** @type {Record<string, string>} */ change) => {
    changes.set(element, { ...changes.get(element), ...change });
    refresh();
  };
  const hidden = hiddenBy(hide);
  // What was hidden from this reader is not theirs to show.
  const fixed = hiddenBy(attributes.texts.hide);
  const hiding = (/** @type {keyof typeof HIDDEN} */ what) => {
    const [main = ""] = HIDDEN[what];
    const isOn = hidden.includes(main);
    const others = hidden.filter((name) => !HIDDEN[what].includes(name) || fixed.includes(name));
    const toggle = () => change({ hide: [...new Set([...others, ...(isOn ? [] : HIDDEN[what])])].join() });
    return tickBox(say(`share.hide.${what}`), isOn, fixed.includes(main) ? undefined : toggle);
  };
  /** @type {Record<string, string>} */
  const names = { "": say("share.language.any"), [say.language]: say.language, ...NAMES };
  const languages = labelled(Object.keys(names), (tag) => names[tag] ?? tag);
  const typed = (/** @type {Event} */ event) => change({ instruction: typedIn(event) });
  return html`<label class="field"><span>${say("share.instruction")}</span>
      <input maxlength=${LONGEST_INSTRUCTION} .value=${instruction} @input=${typed}></label>
    <div class="row fields">${select(say("share.language"), lang, languages, (lang) => change({ lang }))}
      ${hiding("hints")}${hiding("solutions")}</div>`;
}
