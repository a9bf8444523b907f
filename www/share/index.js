// The Share menu at the foot of every figure.

import { html, nothing } from "lit-html";
import { button, typedIn } from "../figure/controls.js";
import { folderAt, ownFolder } from "./address.js";
import { offlineScript } from "./offline.js";
import { asPng, snapshot } from "./snapshot.js";
import { frameSnippet, link, scriptSnippet, standalonePage } from "./snippets.js";

/**
 * @typedef {object} Menu
 * @property {HTMLElement} element
 * @property {import("../figure/words.js").Words} say
 * @property {string} name
 * @property {string} status
 * @property {Record<string, string>} texts the attributes
 * @property {import("../figure/types.js").Drawing["otherLink"]} otherLink
 * @property {() => void} refresh
 */

/** Typed once for all the figures on the page, and kept only until it closes. */
let typedAddress = "";
/** What came of the last press in each figure's menu. @type {WeakMap<Element, import("../figure/words.js").Key>} */
const outcomes = new WeakMap();

/**
 * @param {Menu} menu
 * @param {import("../figure/words.js").Key} outcome
 */
function report({ element, refresh }, outcome) {
  outcomes.set(element, outcome);
  refresh();
}

/**
 * @param {Menu} menu
 * @param {boolean} isWrong
 */
function addressBox({ say, element, refresh }, isWrong) {
  const typed = (/** @type {Event} */ event) => {
    typedAddress = typedIn(event);
    outcomes.delete(element);
    refresh();
  };
  return html`<p class="note">${say("share.local")}</p>
    <label class="field"><span>${say("share.address")}</span>
      <input inputmode="url" spellcheck="false" aria-invalid=${isWrong} .value=${typedAddress} @input=${typed}></label>
    ${isWrong ? html`<p class="alert" role="alert">${say("share.bad-address")}</p>` : nothing}`;
}

/**
 * @param {Menu} menu
 * @param {string} label
 * @param {string} text
 */
function copyable(menu, label, text) {
  const copy = async () => navigator.clipboard.writeText(text);
  const copied = () =>
    copy().then(
      () => report(menu, "share.copied"),
      () => report(menu, "share.not-copied"),
    );
  const selectAll = (/** @type {Event} */ event) => /** @type {HTMLTextAreaElement} */ (event.target).select();
  return html`<div class="copyable" role="group" aria-label=${label}>
    <label class="field"><span>${label}</span><textarea readonly rows="2" .value=${text} @focus=${selectAll}></textarea></label>
    ${button(menu.say("share.copy"), copied)}
  </div>`;
}

/**
 * @param {Menu} menu
 * @param {string} extension
 * @param {() => Blob | Promise<Blob>} make
 */
async function save(menu, extension, make) {
  outcomes.delete(menu.element);
  menu.refresh();
  try {
    const href = URL.createObjectURL(await make());
    Object.assign(document.createElement("a"), { href, download: `${menu.element.localName}.${extension}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  } catch (error) {
    report(menu, error instanceof Error && error.name === "NotArrived" ? "part.missing" : "share.not-saved");
  }
}

/**
 * What a picture of the figure shows.
 * @param {Element} figure
 * @returns {Element}
 */
function sceneOf(figure) {
  const inner = figure.shadowRoot?.querySelector(".scene [data-inner]");
  return inner ? sceneOf(inner) : (figure.shadowRoot?.querySelector(".scene") ?? figure);
}

/**
 * What the figure would need in a frame, with this menu closed. A narrower column makes it taller, so there is some room.
 * @param {HTMLElement} element
 */
function frameHeight({ offsetHeight, shadowRoot }) {
  const menu = shadowRoot?.querySelector(".share > div")?.clientHeight ?? 0;
  return Math.ceil((offsetHeight - menu) / 20) * 20 + 60;
}

/** @param {Menu} menu */
export function panel(menu) {
  const { element, say, name, status, texts, otherLink } = menu;
  const { language } = say;
  const inLanguage = (/** @type {typeof texts} */ state) => (language === "en" ? state : { ...state, lang: language });
  const shared = { tag: element.localName, state: inLanguage(texts), name, description: status, language };
  const own = ownFolder();
  const home = own ?? folderAt(typedAddress);
  const altText = `${name}. ${status}`;
  const picture = () => snapshot(sceneOf(element), altText);
  const file = async () =>
    new Blob([standalonePage(shared, await offlineScript(shared.tag, language))], { type: "text/html" });
  const outcome = outcomes.get(element);
  return html`<div class="stack">
    ${own ? nothing : addressBox(menu, Boolean(typedAddress.trim()) && !home)}
    ${
      home && [
        otherLink && copyable(menu, otherLink.label, link({ ...shared, state: inLanguage(otherLink.state) }, home)),
        copyable(menu, say("share.link"), link(shared, home)),
        copyable(menu, say("share.script"), scriptSnippet(shared, home)),
        copyable(menu, say("share.frame"), frameSnippet(shared, home, frameHeight(element))),
      ]
    }
    <div class="row">
      ${button(say("share.file"), () => save(menu, "html", file), { primary: !home })}
      ${button(say("share.svg"), () => save(menu, "svg", picture))}
      ${button(say("share.png"), () => save(menu, "png", () => asPng(picture())))}
    </div>
    ${copyable(menu, say("share.alt"), altText)}
    <p class="note" aria-live="polite">${outcome && say(outcome)}</p>
  </div>`;
}
