// What a teacher adds to a shared figure. The figure on the page stays as it is.

import { html, nothing } from "lit-html";
import { chunks } from "page";
import { choices, labelled, select, tickBox, typedIn } from "../figure/controls.js";
import { isSame, only } from "../figure/saved.js";
import { hiddenBy, LONGEST_INSTRUCTION } from "../figure/schema.js";

/** @typedef {import("./index.js").Menu} Menu */

/** What each tick-box hides. */
const HIDDEN = { hints: ["hints"], solutions: ["solution", "verdict"] };

/** @typedef {{lang?: string, hide?: string, instruction?: string, isFromStart?: boolean}} Choices */

/** What the sender has chosen, for each figure. @type {WeakMap<Element, Choices>} */
const chosen = new WeakMap();

/** @type {(menu: Menu, change: Choices) => void} */
function choose({ element, refresh }, change) {
  chosen.set(element, { ...chosen.get(element), ...change });
  refresh();
}

/**
 * With no `lang`, a link follows its reader's browser.
 * @param {Menu} menu
 * @param {Record<string, string>} [other] a state to share in place of the figure's
 * @returns {Record<string, string>}
 */
export function assigned({ element, say, attempt, link = (shared) => shared }, other) {
  const { isFromStart, ...added } = chosen.get(element) ?? {};
  const own = { lang: say.language === "en" ? "" : say.language, hide: attempt.attributes.hide ?? "", ...added };
  const texts = other ?? link(attempt.shared({ hide: own.hide, isFromStart }));
  return only({ ...texts, ...own }, (name, text) => text || !(name in own));
}

/**
 * It is offered once there is any work to leave out.
 * @param {Menu} menu
 */
export function startingPoint(menu) {
  const { element, say, attempt } = menu;
  if (isSame(attempt.shared(), attempt.shared({ isFromStart: true }))) return nothing;
  const options = labelled(/** @type {const} */ (["now", "start"]), (point) => say(`share.from.${point}`));
  const point = chosen.get(element)?.isFromStart ? "start" : "now";
  return choices(say("share.from"), point, options, (point) => choose(menu, { isFromStart: point === "start" }));
}

/** @param {Menu} menu */
export function assignmentBoxes(menu) {
  const { say, attempt } = menu;
  const { lang = "", instruction = "", hide = "" } = assigned(menu);
  const change = (/** @type {Choices} */ change) => choose(menu, change);
  const hidden = hiddenBy(hide);
  // What was hidden from this reader is not theirs to show.
  const fixed = hiddenBy(attempt.attributes.hide);
  const hiding = (/** @type {keyof typeof HIDDEN} */ what) => {
    const [main = ""] = HIDDEN[what];
    const isOn = hidden.includes(main);
    const others = hidden.filter((name) => !HIDDEN[what].includes(name) || fixed.includes(name));
    const toggle = () => change({ hide: [...new Set([...others, ...(isOn ? [] : HIDDEN[what])])].join() });
    return tickBox(say(`share.hide.${what}`), isOn, fixed.includes(main) ? undefined : toggle);
  };
  /** @type {Record<string, string>} */
  const names = { "": say("share.language.any"), [say.language]: say.language, ...chunks.manifest.languages };
  const languages = labelled(Object.keys(names), (tag) => names[tag] ?? tag);
  const typed = (/** @type {Event} */ event) => change({ instruction: typedIn(event) });
  return html`<label class="field"><span>${say("share.instruction")}</span>
      <input maxlength=${LONGEST_INSTRUCTION} .value=${instruction} @input=${typed}></label>
    <div class="row fields">${select(say("share.language"), lang, languages, (lang) => change({ lang }))}
      ${hiding("hints")}${hiding("solutions")}</div>`;
}
